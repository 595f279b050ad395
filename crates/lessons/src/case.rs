//! The numbers of practice problems. A set's number and a problem's number decide them.
//!
//! Teachers hand set numbers out, so the order of the draws and the lists they pick from must not change.

use crate::practice::{COHORT_SIZE, Kind, Levels, ProblemSet, Readers, Rounds};
use crate::quiz::RATES;
use crate::{Expected, Quantity, slips};
use metrics::{Cohort, Confidence, Counts, Estimate, Metric, Probability, Rates};
use words::print;

/// Made-up settings, each with prevalences that it might have.
const SETTINGS: [(&str, [f64; 4]); 5] = [
    ("screening", [0.5, 1.0, 2.0, 3.0]),
    ("general-practice", [2.0, 4.0, 5.0, 10.0]),
    ("emergency", [5.0, 10.0, 15.0, 20.0]),
    ("specialist", [20.0, 25.0, 30.0, 40.0]),
    ("ward", [5.0, 8.0, 10.0, 25.0]),
];

/// No problem repeats within each run of this many, which is the longest worksheet.
pub(crate) const RUN: u64 = 50;

/// Far more than any problem needs.
const MOST_DRAWS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Case {
    Predictive { rates: Rates, metric: Metric },
    Table { counts: Counts, metric: Metric },
    Ratios { before: Probability, is_positive: bool, ratio: f64 },
    Interval { found: u64, cases: u64, need: f64 },
    Levels(Levels),
    Rounds(Rounds),
    Readers(Readers),
}

/// The setting and the numbers of each problem from the start of `last`'s run up to `last`.
pub(crate) fn run_up_to(set: ProblemSet, last: u64) -> Vec<(&'static str, Case)> {
    let mut run: Vec<(&str, Case)> = Vec::new();
    for number in last.saturating_sub(1) / RUN * RUN + 1..=last {
        let seed = (set.seed << 32 | number).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut dice = Dice(fastrand::Rng::with_seed(seed));
        let mut drawn = dice.draw(set.kind_of(number), number);
        for _ in 0..MOST_DRAWS {
            let is_new = run.iter().all(|(_, earlier)| *earlier != drawn.1);
            if is_new && drawn.1.expected().is_none_or(|expected| expected.keeps_slips_apart()) {
                break;
            }
            drawn = dice.redraw(drawn.1, set.kind_of(number), number);
        }
        run.push(drawn);
    }
    run
}

impl Case {
    /// The answer and its slips, where that is a number.
    pub fn expected(self) -> Option<Expected> {
        let answer = |metric: Metric, value: f64| Quantity::new(metric.definition().slug, value);
        match self {
            Self::Predictive { rates, metric } => {
                let table = (rates.into(), Cohort::new(rates, COHORT_SIZE).cells());
                Some(Expected::metric(metric, answer(metric, metric.of(rates).ok()?), table, &RATES))
            }
            Self::Table { counts, metric } => Some(Expected::metric(
                metric,
                answer(metric, metric.of(counts).ok()?),
                (counts.into(), counts.0),
                &[],
            )),
            Self::Ratios { before, ratio, .. } => {
                let answer = Quantity::new("posttest", before.after(ratio)?.get());
                Some(Expected::number(answer, slips::of_posttest(before, ratio, None), None))
            }
            Self::Interval { .. } => None,
            Self::Levels(levels) => levels.expected(),
            Self::Rounds(rounds) => Some(rounds.expected()),
            Self::Readers(readers) => Some(readers.expected()),
        }
    }
}

/// A study's sensitivity, and the limits of its interval.
pub(crate) fn sensitivity(found: u64, cases: u64) -> (Estimate, [f64; 2]) {
    let estimate =
        Metric::Sensitivity.estimate(Counts::new(found, 0, cases - found, 0), Confidence::default());
    (estimate, estimate.interval.map_or([0.0, 1.0], |interval| [interval.low, interval.high]))
}

pub(crate) struct Dice(fastrand::Rng);

impl Dice {
    /// Draws a `u32`, so that the browser and the tests agree.
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.0.u32(..options.len() as u32) as usize]
    }

    fn rates(&mut self, prevalences: &[f64]) -> Rates {
        let percentages = [
            self.pick(&[70.0, 80.0, 90.0, 92.0, 96.0, 98.0]),
            self.pick(&[80.0, 90.0, 92.0, 94.0, 96.0, 98.0]),
            self.pick(prevalences),
        ];
        let [sensitivity, specificity, prevalence] = percentages.map(Probability::percent);
        Rates { sensitivity, specificity, prevalence }
    }

    fn draw(&mut self, kind: Kind, number: u64) -> (&'static str, Case) {
        let (setting, prevalences) = self.pick(&SETTINGS);
        let rates = self.rates(&prevalences);
        let case = match kind {
            Kind::Predictive => Case::Predictive {
                rates,
                metric: if number.is_multiple_of(3) { Metric::Npv } else { Metric::Ppv },
            },
            Kind::Table => self.table(rates),
            Kind::Ratios => ratios(rates, self.pick(&[true, true, false])),
            Kind::Interval => self.interval(rates),
            Kind::Levels => {
                // A small chance is nearly its own odds, which would hide that slip.
                let before = Probability::percent(self.pick(&[20.0, 25.0, 30.0, 40.0, 50.0, 60.0]));
                let setting = self.pick(&["emergency", "specialist", "ward"]);
                return (setting, Case::Levels(Levels::draw(self, before)));
            }
            Kind::Rounds => Case::Rounds(Rounds::draw(self)),
            Kind::Readers => Case::Readers(Readers::draw(self)),
        };
        (setting, case)
    }

    /// A small chance is nearly its own odds, so a negative result shows slips only in a likely case.
    fn redraw(&mut self, refused: Case, kind: Kind, number: u64) -> (&'static str, Case) {
        match refused {
            Case::Ratios { is_positive: false, .. } => {
                let setting = self.pick(&["emergency", "specialist", "ward"]);
                (setting, ratios(self.rates(&[40.0, 50.0, 60.0, 70.0, 75.0, 80.0]), false))
            }
            _ => self.draw(kind, number),
        }
    }

    fn table(&mut self, rates: Rates) -> Case {
        let size = (f64::from(self.0.u32(40..160)) / rates.prevalence.get()) as u64;
        let counts =
            Counts(Cohort::new(rates, size).cells().map(|people| people + u64::from(self.0.u32(1..5))));
        Case::Table {
            counts,
            metric: self.pick(&[Metric::Sensitivity, Metric::Specificity, Metric::Ppv, Metric::Npv]),
        }
    }

    fn interval(&mut self, rates: Rates) -> Case {
        let cases: u64 = self.pick(&[20, 25, 40, 50, 100, 200, 400, 800]);
        let found = (cases as f64 * rates.sensitivity.get()).round() as u64;
        let (_, [low, high]) = sensitivity(found, cases);
        // A need that is within rounding of a limit could not be judged from the printed figures.
        let needs: Vec<f64> = [0.7, 0.75, 0.8, 0.85, 0.9, 0.95]
            .into_iter()
            .filter(|need| (need - low).abs().min((need - high).abs()) > 0.002)
            .collect();
        Case::Interval { found, cases, need: self.pick(&needs) }
    }
}

fn ratios(rates: Rates, is_positive: bool) -> Case {
    let metric = if is_positive { Metric::LrPositive } else { Metric::LrNegative };
    Case::Ratios {
        before: rates.prevalence,
        is_positive,
        ratio: print::to_two_digits(metric.of(rates).unwrap_or(1.0)),
    }
}
