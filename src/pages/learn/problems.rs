//! Seeded problems with worked solutions. A set's number and a problem's number decide everything.

use super::inputs::Set;
use super::quiz::{Expected, Figure, Quiz};
use crate::components::table;
use crate::content::two_by_two::two_by_two;
use crate::content::{Hook, Text, odds};
use crate::pages::explore::{self, Explore};
use crate::view::El;
use metrics::{Cells, Cohort, Confidence, Counts, Group, Metric, Probability, Rates, Table};
use numbers::english::print;
use std::rc::Rc;

pub const KINDS: [(&str, &str); 4] = [
    ("predictive", "PPV and NPV"),
    ("table", "Reading a table"),
    ("ratios", "Likelihood ratios"),
    ("interval", "Judging an interval"),
];

/// Made-up settings, each with prevalences that it might have.
const SETTINGS: [(&str, [f64; 4]); 5] = [
    ("a screening programme", [0.5, 1.0, 2.0, 3.0]),
    ("general practice", [2.0, 4.0, 5.0, 10.0]),
    ("an emergency department", [5.0, 10.0, 15.0, 20.0]),
    ("a specialist clinic", [20.0, 25.0, 30.0, 40.0]),
    ("a hospital ward", [5.0, 8.0, 10.0, 25.0]),
];

/// What a learner is given to work in, or from.
#[derive(Clone, Debug, PartialEq)]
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

struct Dice(fastrand::Rng);

impl Dice {
    /// Draws a `u32`, so that the browser and the tests agree.
    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.0.u32(..options.len() as u32) as usize]
    }
}

impl Set {
    pub fn problem(self, number: u64) -> Problem {
        let mut dice =
            Dice(fastrand::Rng::with_seed((self.seed << 32 | number).wrapping_mul(0x9e37_79b9_7f4a_7c15)));
        let (setting, prevalences) = dice.pick(&SETTINGS);
        let percentages = [
            dice.pick(&[70.0, 80.0, 90.0, 92.0, 96.0, 98.0]),
            dice.pick(&[80.0, 90.0, 92.0, 94.0, 96.0, 98.0]),
            dice.pick(&prevalences),
        ];
        let [sensitivity, specificity, prevalence] = percentages.map(Probability::percent);
        let rates = Rates { sensitivity, specificity, prevalence };
        match self.kind.unwrap_or((number as usize - 1) % KINDS.len()) {
            0 => predictive(
                setting,
                rates,
                if number.is_multiple_of(3) { Metric::Npv } else { Metric::Ppv },
                number % 2 == 1 && number % 8 != 5,
            ),

            1 => from_table(setting, rates, &mut dice),
            2 => bedside(setting, rates, dice.pick(&[true, true, false])),
            _ => interval(rates, &mut dice),
        }
    }
}

pub fn words_for(metric: Metric, condition: &str) -> String {
    match metric {
        Metric::Ppv => format!("Someone tests positive. What is the chance that they have {condition}?"),
        Metric::Npv => {
            format!("Someone tests negative. What is the chance that they do not have {condition}?")
        }
        _ => format!("What is the {}?", metric.definition().short_name),
    }
}

/// A 2×2 table, which is blank without counts.
pub fn table_of(people: Option<Cells<u64>>) -> El {
    let mut grid = two_by_two(people.unwrap_or(Cells([0; 4])), false, None);
    for cell in grid.0.iter_mut().skip(1).flat_map(|row| row.iter_mut().skip(1)) {
        cell.aside = "";
        cell.text = if people.is_some() { Text::new(cell.text.to_string()) } else { Text::default() };
    }
    table("table.two-by-two.given", "People by test result and disease", Rc::new(move || grid.clone()))
}

fn number(slug: &str, value: f64, table: Table) -> Expected {
    Expected::Number { answer: Figure { slug: slug.into(), value }, others: Hook::all_metrics(table) }
}

fn the_test(rates: Rates) -> String {
    format!(
        "A test has a sensitivity of {} and a specificity of {}.",
        print::rate(rates.sensitivity),
        print::rate(rates.specificity)
    )
}

fn predictive(setting: &str, rates: Rates, metric: Metric, has_tree: bool) -> Problem {
    let scene = Text::new(format!(
        "In {setting}, {} of those tested have a disease. {} Think of 10,000 people.",
        print::rate(rates.prevalence),
        the_test(rates)
    ));
    let expected = number(metric.definition().slug, metric.of(rates).unwrap_or_default(), rates.into());
    let [people, cases, others, positives, negatives] =
        explore::steps(&Explore { rates, ..Explore::default() }, print::percent).map(|step| step.to_string());
    let solution = vec![people, cases, others, if metric == Metric::Ppv { positives } else { negatives }];
    Problem {
        quiz: Quiz { scene, ask: words_for(metric, "the disease"), expected },
        aid: if has_tree { Aid::Tree(rates) } else { Aid::BlankTable },
        solution,
    }
}

fn from_table(setting: &str, rates: Rates, dice: &mut Dice) -> Problem {
    let size = (f64::from(dice.0.u32(40..160)) / rates.prevalence.get()) as u64;
    let counts = Counts(Cohort::new(rates, size).cells().map(|people| people + u64::from(dice.0.u32(1..5))));
    let metric = dice.pick(&[Metric::Sensitivity, Metric::Specificity, Metric::Ppv, Metric::Npv]);
    let (definition, value) = (metric.definition(), metric.of(counts).unwrap_or_default());
    let sum = format!(
        "{} = {} = {}.",
        metric.formula(),
        metric.working(&counts.into()).unwrap_or_default(),
        metric.print(value)
    );
    let quiz = Quiz {
        scene: Text::new(format!("A study in {setting} gives this table.")),
        ask: format!("What is the {}?", definition.short_name),
        expected: number(definition.slug, value, counts.into()),
    };
    Problem { quiz, aid: Aid::Table(counts), solution: vec![metric.meaning("the disease"), sum] }
}

fn bedside(setting: &str, rates: Rates, is_positive: bool) -> Problem {
    let (metric, result) =
        if is_positive { (Metric::LrPositive, "positive") } else { (Metric::LrNegative, "negative") };
    let (ratio, before, name) = (
        print::to_two_digits(metric.of(rates).unwrap_or(1.0)),
        rates.prevalence,
        metric.definition().short_name,
    );
    let after = before.after(ratio).unwrap_or(before).get();
    let scene = Text::new(format!(
        "In {setting}, you put a patient’s chance of a disease at {}. The test is {result}, and its {name} is {}.",
        print::rate(before),
        print::number(ratio)
    ));
    let working = odds::working(
        before,
        &[(is_positive, ratio)],
        &[before.odds(), before.odds() * ratio],
        &print::percent,
    );
    let solution = working.iter().map(|line| format!("{line}.")).collect();
    let expected =
        Expected::Number { answer: Figure { slug: "posttest".into(), value: after }, others: Vec::new() };
    Problem {
        quiz: Quiz { scene, ask: "What is the chance now?".into(), expected },
        aid: Aid::None,
        solution,
    }
}

fn interval(rates: Rates, dice: &mut Dice) -> Problem {
    let cases = dice.pick(&[20, 25, 40, 50, 100, 200, 400, 800]);
    let found = (cases as f64 * rates.sensitivity.get()).round() as u64;
    let counts = Counts::new(found, 0, cases - found, 0);
    let estimate = Metric::Sensitivity.estimate(counts, Confidence::default());
    let (low, high) = estimate.interval.map_or((0.0, 1.0), |interval| (interval.low, interval.high));
    // A need that is within rounding of a limit could not be judged from the printed figures.
    let needs: Vec<f64> = [0.7, 0.75, 0.8, 0.85, 0.9, 0.95]
        .into_iter()
        .filter(|need| (need - low).abs().min((need - high).abs()) > 0.002)
        .collect();
    let need = dice.pick(&needs);
    let (right, reason) = match () {
        () if low > need => (0, "The whole interval is above what you need."),
        () if high < need => (1, "The whole interval is below what you need."),
        () => (2, "The interval has values on both sides of what you need, so a larger study is needed."),
    };
    let [value, from, to] = estimate.printed();
    let scene = format!(
        "A test finds {found} of {} cases: a sensitivity of {value} (95% CI {from} to {to}). You need at least {}.",
        counts.people(Group::DISEASED),
        print::percent(need)
    );
    let options =
        ["It is good enough", "It is not good enough", "This study cannot tell"].map(String::from).into();
    let quiz = Quiz {
        scene: Text::new(scene),
        ask: "What does the study show?".into(),
        expected: Expected::Choice { options, right },
    };
    Problem {
        quiz,
        aid: Aid::None,
        solution: vec![
            "Compare what you need with both limits, not with the estimate.".into(),
            reason.into(),
        ],
    }
}

#[test]
fn each_answer_follows_from_the_numbers_in_its_question() {
    let mut seen = std::collections::HashSet::new();
    for (seed, number) in (0..40).flat_map(|seed| (1..=12).map(move |number| (seed, number))) {
        let Problem { quiz, aid, .. } = Set { seed, kind: None }.problem(number);
        let scene = quiz.scene.to_string();
        let given: Vec<f64> =
            scene.split([' ', '%', ')']).filter_map(|word| word.trim_end_matches('.').parse().ok()).collect();
        let expected = match (&given[..], &aid, quiz.ask.as_str()) {
            (&[prevalence, sensitivity, specificity], _, ask) if ask.contains("positive") => {
                1.0 / (1.0 + (100.0 - prevalence) * (100.0 - specificity) / (prevalence * sensitivity))
            }
            (&[prevalence, sensitivity, specificity], ..) => {
                1.0 / (1.0 + prevalence * (100.0 - sensitivity) / ((100.0 - prevalence) * specificity))
            }
            (&[before, ratio], ..) => before * ratio / (before * ratio + 100.0 - before),
            (&[.., low, high, need], ..) => {
                if low > need {
                    0.0
                } else if high < need {
                    1.0
                } else {
                    2.0
                }
            }
            (_, Aid::Table(Counts(Cells([tp, fp, fn_, tn]))), ask) => {
                let pairs =
                    [("sensitivity", tp, fn_), ("specificity", tn, fp), ("PPV", tp, fp), ("NPV", tn, fn_)];
                pairs
                    .iter()
                    .find(|(name, ..)| ask.contains(name))
                    .map(|&(_, part, rest)| *part as f64 / (part + rest) as f64)
                    .unwrap()
            }
            _ => panic!("{scene}"),
        };
        let ours = match quiz.expected {
            Expected::Number { answer, .. } => answer.value,
            Expected::Choice { right, .. } => right as f64,
            Expected::Tree(_) => f64::NAN,
        };
        assert!((ours - expected).abs() < 1e-9, "{scene}");
        seen.insert(format!("{scene}{aid:?}"));
    }
    assert!(seen.len() > 400);
}
