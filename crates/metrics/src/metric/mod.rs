//! What each metric is and how it is worked out.

mod definitions;
mod symbols;
mod terms;

pub use definitions::Metric;
pub use symbols::Symbol;
pub use terms::{Term, Terms};

use crate::interval::IntervalMethod;
use crate::{Cell, Cells, Group, Table};

/// A metric's value, which may be infinite, or why it has none.
pub type Outcome = Result<f64, Undefined>;

/// The metric is 0/0 because this group is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Undefined(pub Group);

/// How a metric is worked out. Its words are the message `metric-<slug>` in metrics.ftl.
#[derive(Debug)]
pub struct Definition {
    /// Its key in links and page hooks.
    pub slug: &'static str,
    /// How its value is printed.
    pub unit: Unit,
    /// Whether it changes with prevalence when the test stays the same.
    pub moves_with_prevalence: bool,
    /// The people above and below the line of its formula.
    pub fraction: Fraction,
    formula: Formula,
}

/// How a value is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Unit {
    /// From 0% to 100%.
    Percent,
    /// From 0 to infinity.
    Ratio,
    /// At most 1, and at least −1.
    Score,
}

/// The people that a formula counts above and below its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fraction {
    /// Above the line.
    pub numerator: Group,
    /// Below the line.
    pub denominator: Group,
}

#[derive(Debug)]
enum Formula {
    /// The numerator's share of the denominator. Those are its terms, and it takes a proportion's interval.
    Share,
    Compound {
        /// The formula in print, with the slugs of cells, totals and metrics in braces.
        written: &'static str,
        /// NaN where undefined.
        value: fn(Cells<f64>) -> f64,
        /// The groups that can be to blame for a NaN.
        needs: &'static [Group],
        /// What a figure lights up for it.
        terms: [Term; 2],
        interval: IntervalMethod,
    },
}

impl Metric {
    /// The metrics of a test, and then prevalence.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::OF_A_TEST.into_iter().chain([Self::Prevalence])
    }

    /// The metric with this slug.
    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::all().find(|metric| metric.definition().slug == slug)
    }

    /// The metric's value for assumed rates or observed counts.
    ///
    /// ```
    /// # use posttest_metrics::{Counts, Group, Metric, Undefined};
    /// assert_eq!(Metric::Npv.of(Counts::new(0, 0, 10, 990)), Ok(0.99));
    /// assert_eq!(Metric::Ppv.of(Counts::new(0, 0, 10, 990)), Err(Undefined(Group::POSITIVE)));
    /// assert_eq!(Metric::LrPositive.of(Counts::new(17, 0, 6, 41)), Ok(f64::INFINITY));
    /// ```
    ///
    /// # Errors
    /// Where the formula is 0/0.
    pub fn of(self, table: impl Into<Table>) -> Outcome {
        let table = table.into();
        self.of_cells(if self.definition().moves_with_prevalence { table.people } else { table.test })
    }

    /// Whether this is a rate that was assumed for a group with nobody in it.
    pub fn is_assumed_of_nobody(self, table: &Table) -> bool {
        let is_share = matches!(self.definition().formula, Formula::Share);
        is_share && self.of(*table).is_ok() && self.of_cells(table.people).is_err()
    }

    /// The empty cell that makes the metric infinite, if it is.
    pub fn infinite_for_lack_of(self, table: &Table) -> Option<Cell> {
        let mut below_the_line = self.definition().fraction.denominator.cells();
        below_the_line.find(|&cell| table.test[cell] == 0.0).filter(|_| self.of(*table) == Ok(f64::INFINITY))
    }

    pub(crate) fn interval_method(self) -> IntervalMethod {
        match self.definition().formula {
            Formula::Share => IntervalMethod::Proportion,
            Formula::Compound { interval, .. } => interval,
        }
    }

    pub(crate) fn of_cells(self, cells: Cells<f64>) -> Outcome {
        let definition = self.definition();
        let Fraction { numerator, denominator } = definition.fraction;
        let (value, needs) = match definition.formula {
            Formula::Share => {
                (share(cells.sum(numerator), cells.sum(denominator.without(numerator))), &[denominator][..])
            }
            Formula::Compound { value, needs, .. } => (value(cells), needs),
        };
        if !value.is_nan() {
            return Ok(value);
        }
        let empty = needs.iter().copied().find(|&group| cells.sum(group) == 0.0);
        Err(Undefined(empty.unwrap_or(Group::EVERYONE)))
    }
}

/// `part / (part + rest)`, which reaches 1 only when there is no rest, however small.
fn share(part: f64, rest: f64) -> f64 {
    let share = part / (part + rest);
    if share == 1.0 && rest > 0.0 { share.next_down() } else { share }
}

/// The F-score that counts a miss `beta`² times as heavily as a false alarm.
pub(crate) fn f_score(cells: Cells<f64>, beta: f64) -> f64 {
    let [true_pos, false_pos, false_neg, _] = cells.0;
    let weight = beta * beta;
    share((1.0 + weight) * true_pos, weight * false_neg + false_pos)
}

impl Table {
    /// The F-score that weighs sensitivity `beta` times as heavily as PPV.
    ///
    /// # Formula
    /// (1 + β²) TP / ((1 + β²) TP + β² FN + FP)
    ///
    /// # Errors
    /// Where every person is a true negative.
    pub fn f_beta(&self, beta: f64) -> Outcome {
        Metric::F1.of(*self).map(|_| f_score(self.people, beta))
    }
}
