//! Seeded problems with worked solutions. A set's number and a problem's number decide everything.
//!
//! Teachers hand set numbers out, so the order of the draws and the lists they pick from must not change.

use crate::quiz::{ask_by_name, ask_plainly};
use crate::{Expected, Quantity, Quiz};
use metrics::{Cohort, Confidence, Counts, Metric, Probability, Rates};
use words::{estimates, metric, odds, print, t, text, worked_example};

/// The people that a problem about predictive values has the learner think of.
pub const COHORT_SIZE: u64 = 10_000;

/// Made-up settings, each with prevalences that it might have.
const SETTINGS: [(&str, [f64; 4]); 5] = [
    ("screening", [0.5, 1.0, 2.0, 3.0]),
    ("general-practice", [2.0, 4.0, 5.0, 10.0]),
    ("emergency", [5.0, 10.0, 15.0, 20.0]),
    ("specialist", [20.0, 25.0, 30.0, 40.0]),
    ("ward", [5.0, 8.0, 10.0, 25.0]),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Predictive,
    Table,
    Ratios,
    Interval,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Predictive, Self::Table, Self::Ratios, Self::Interval];

    /// Its name in links.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Predictive => "predictive",
            Self::Table => "table",
            Self::Ratios => "ratios",
            Self::Interval => "interval",
        }
    }

    pub fn name(self) -> String {
        t!("practice-kind", kind = self.slug())
    }
}

/// What a learner is given to work in, or from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aid {
    /// Blank on a worksheet, and filled in with the solution.
    Tree(Rates),
    Table(Counts),
    BlankTable,
    None,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub quiz: Quiz,
    pub aid: Aid,
    pub solution: Vec<String>,
}

/// An endless run of problems.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ProblemSet {
    pub seed: u64,
    /// Where there is none, the kinds take turns.
    pub kind: Option<Kind>,
}

impl ProblemSet {
    pub const FIRST: Self = Self { seed: 1, kind: None };

    /// `number` counts from 1.
    pub fn problem(self, number: u64) -> Problem {
        let seed = (self.seed << 32 | number).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut dice = Dice(fastrand::Rng::with_seed(seed));
        let (setting, prevalences) = dice.pick(&SETTINGS);
        let setting = t!("practice-setting", setting = setting);
        let percentages = [
            dice.pick(&[70.0, 80.0, 90.0, 92.0, 96.0, 98.0]),
            dice.pick(&[80.0, 90.0, 92.0, 94.0, 96.0, 98.0]),
            dice.pick(&prevalences),
        ];
        let [sensitivity, specificity, prevalence] = percentages.map(Probability::percent);
        let rates = Rates { sensitivity, specificity, prevalence };
        let turn = number.saturating_sub(1) as usize % Kind::ALL.len();
        match self.kind.unwrap_or(Kind::ALL[turn]) {
            Kind::Predictive => {
                let metric = if number.is_multiple_of(3) { Metric::Npv } else { Metric::Ppv };
                predictive(&setting, rates, metric, number % 2 == 1 && number % 8 != 5)
            }
            Kind::Table => from_table(&setting, rates, &mut dice),
            Kind::Ratios => bedside(&setting, rates, dice.pick(&[true, true, false])),
            Kind::Interval => interval(rates, &mut dice),
        }
    }

    /// The first `count` problems.
    pub fn problems(self, count: u64) -> Vec<Problem> {
        (1..=count).map(|number| self.problem(number)).collect()
    }
}

struct Dice(fastrand::Rng);

impl Dice {
    /// Draws a `u32`, so that the browser and the tests agree.
    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.0.u32(..options.len() as u32) as usize]
    }
}

fn predictive(setting: &str, rates: Rates, metric: Metric, has_tree: bool) -> Problem {
    let condition = t!("the-disease");
    let scene = text!(
        "practice-predictive-scene",
        setting = setting,
        prevalence = print::rate(rates.prevalence),
        sensitivity = print::rate(rates.sensitivity),
        specificity = print::rate(rates.specificity),
        people = COHORT_SIZE,
    );
    let expected = Expected::metric(metric, metric.of(rates).unwrap_or_default(), rates.into());
    let [people, cases, others, positives, negatives] =
        worked_example::steps(rates, COHORT_SIZE, &condition, print::percent).map(|step| step.to_string());
    Problem {
        quiz: Quiz { scene, ask: ask_plainly(metric, &condition), expected },
        aid: if has_tree { Aid::Tree(rates) } else { Aid::BlankTable },
        solution: vec![people, cases, others, if metric == Metric::Ppv { positives } else { negatives }],
    }
}

fn from_table(setting: &str, rates: Rates, dice: &mut Dice) -> Problem {
    let size = (f64::from(dice.0.u32(40..160)) / rates.prevalence.get()) as u64;
    let counts = Counts(Cohort::new(rates, size).cells().map(|people| people + u64::from(dice.0.u32(1..5))));
    let metric = dice.pick(&[Metric::Sensitivity, Metric::Specificity, Metric::Ppv, Metric::Npv]);
    let value = metric.of(counts).unwrap_or_default();
    let sum = t!(
        "practice-table-sum",
        formula = metric::formula(metric),
        sum = metric::working(metric, &counts.into()).unwrap_or_default(),
        value = metric::value(metric, Ok(value)),
    );
    let quiz = Quiz {
        scene: text!("practice-table-scene", setting = setting),
        ask: ask_by_name(metric),
        expected: Expected::metric(metric, value, counts.into()),
    };
    Problem {
        quiz,
        aid: Aid::Table(counts),
        solution: vec![metric::meaning(metric, &t!("the-disease")), sum],
    }
}

fn bedside(setting: &str, rates: Rates, is_positive: bool) -> Problem {
    let metric = if is_positive { Metric::LrPositive } else { Metric::LrNegative };
    let (ratio, before) = (print::to_two_digits(metric.of(rates).unwrap_or(1.0)), rates.prevalence);
    let after = before.after(ratio).unwrap_or(before).get();
    let scene = text!(
        "practice-ratios-scene",
        setting = setting,
        chance = print::rate(before),
        is_positive = is_positive,
        ratio = print::number(ratio),
    );
    let expected = Expected::Number { answer: Quantity::new("posttest", after), others: Vec::new() };
    let odds = [before.odds(), before.odds() * ratio];
    let working = odds::working(before, &[(is_positive, ratio)], &odds, &print::percent);
    Problem {
        quiz: Quiz { scene, ask: t!("practice-ratios-ask"), expected },
        aid: Aid::None,
        solution: working.into_iter().map(|line| t!("practice-ratios-line", line = line)).collect(),
    }
}

fn interval(rates: Rates, dice: &mut Dice) -> Problem {
    let cases: u64 = dice.pick(&[20, 25, 40, 50, 100, 200, 400, 800]);
    let found = (cases as f64 * rates.sensitivity.get()).round() as u64;
    let estimate =
        Metric::Sensitivity.estimate(Counts::new(found, 0, cases - found, 0), Confidence::default());
    let (low, high) = estimate.interval.map_or((0.0, 1.0), |interval| (interval.low, interval.high));
    // A need that is within rounding of a limit could not be judged from the printed figures.
    let needs: Vec<f64> = [0.7, 0.75, 0.8, 0.85, 0.9, 0.95]
        .into_iter()
        .filter(|need| (need - low).abs().min((need - high).abs()) > 0.002)
        .collect();
    let need = dice.pick(&needs);
    let (right, reason) = if low > need {
        (0, t!("practice-interval-above"))
    } else if high < need {
        (1, t!("practice-interval-below"))
    } else {
        (2, t!("practice-interval-across"))
    };
    let [value, low, high] = estimates::printed(estimate);
    let scene = text!(
        "practice-interval-scene",
        found = found,
        cases = cases,
        value = value,
        low = low,
        high = high,
        need = print::percent(need),
    );
    let options = vec![
        t!("practice-interval-good"),
        t!("practice-interval-not-good"),
        t!("practice-interval-cannot-tell"),
    ];
    Problem {
        quiz: Quiz { scene, ask: t!("practice-interval-ask"), expected: Expected::Choice { options, right } },
        aid: Aid::None,
        solution: vec![t!("practice-interval-compare"), reason],
    }
}
