//! What each metric is and how it is worked out.

mod definitions;
mod terms;
mod working;

pub use terms::{Term, Terms};

use crate::{Cells, Group, Table};
use numbers::english::print;

/// A figure that describes a 2×2 table. Its [`Definition`] says what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is documented by its definition")]
pub enum Metric {
    Sensitivity,
    Specificity,
    Ppv,
    Npv,
    LrPositive,
    LrNegative,
    Accuracy,
    Fpr,
    Fnr,
    Fdr,
    FalseOmissionRate,
    BalancedAccuracy,
    F1,
    Mcc,
    FowlkesMallows,
    YoudenJ,
    Kappa,
    Dor,
    PrevalenceThreshold,
    Prevalence,
}

/// A metric's value, which may be infinite, or why it has none.
pub type Outcome = Result<f64, Undefined>;

/// The metric is 0/0 because this group is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Undefined(pub Group);

/// Everything that is known about a metric.
#[derive(Debug)]
pub struct Definition {
    /// Its key in links and page hooks.
    pub slug: &'static str,
    /// Its full name.
    pub name: &'static str,
    /// Its name inside a formula or a narrow column.
    pub short_name: &'static str,
    /// What else it is called.
    pub aliases: &'static [&'static str],
    /// How its value is printed.
    pub unit: Unit,
    /// Whether it changes with prevalence when the test stays the same.
    pub moves_with_prevalence: bool,
    /// The people above and below the line of its formula.
    pub fraction: Fraction,
    /// A plain sentence, in which `{condition}` stands for the condition's name.
    meaning: &'static str,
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

impl Unit {
    /// A value as a table shows it.
    pub fn print(self, value: f64) -> String {
        match self {
            Self::Percent => print::percent(value),
            Self::Ratio => print::ratio(value),
            Self::Score => print::score(value),
        }
    }

    /// A value, or words in its place.
    pub fn print_outcome(self, outcome: Outcome) -> String {
        outcome.map_or("not defined".into(), |value| self.print(value))
    }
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
    /// The numerator's share of the denominator.
    Share,
    Compound {
        /// The formula in print, with the slugs of cells and metrics in braces.
        written: &'static str,
        /// NaN where undefined.
        value: fn(Cells<f64>) -> f64,
        /// The groups that can be to blame for a NaN.
        needs: &'static [Group],
    },
}

impl Metric {
    /// The metrics that describe a test, the clinical ones first.
    pub const OF_A_TEST: [Self; 19] = [
        Self::Sensitivity,
        Self::Specificity,
        Self::Ppv,
        Self::Npv,
        Self::LrPositive,
        Self::LrNegative,
        Self::Accuracy,
        Self::Fpr,
        Self::Fnr,
        Self::Fdr,
        Self::FalseOmissionRate,
        Self::BalancedAccuracy,
        Self::F1,
        Self::Mcc,
        Self::FowlkesMallows,
        Self::YoudenJ,
        Self::Kappa,
        Self::Dor,
        Self::PrevalenceThreshold,
    ];

    /// The metric with this slug.
    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::OF_A_TEST.into_iter().chain([Self::Prevalence]).find(|metric| metric.definition().slug == slug)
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

    /// A value of this metric as a table shows it.
    pub fn print(self, value: f64) -> String {
        self.definition().unit.print(value)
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
