//! A question with a known answer.

use crate::slips::{self, share_of};
use crate::{Quantity, Slip};
use metrics::{Cells, Fraction, Metric, Table};
use serde::{Deserialize, Serialize};
use words::{Text, metric, t};

#[derive(Clone, Debug, PartialEq)]
pub struct Quiz {
    pub scene: Text,
    pub ask: String,
    pub expected: Expected,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expected {
    Number {
        answer: Quantity,
        /// The likeliest first.
        slips: Vec<Slip>,
        working: Option<Working>,
        /// Whether a usual slip happens to give the answer itself.
        is_lucky: bool,
    },
    /// `right` counts from 0.
    Choice {
        options: Vec<String>,
        right: usize,
        /// Why each option is right or wrong. There may be none, and any may be empty.
        reasons: Vec<String>,
    },
    Tree(Cells<u64>),
}

/// Where an answer is in the 2×2 table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Working {
    /// A count has the same group above and below the line.
    pub cells: Fraction,
    pub people: Option<Cells<u64>>,
}

impl Expected {
    /// A number with no usual slips.
    pub fn plain(answer: Quantity) -> Self {
        Self::number(answer, Vec::new(), None)
    }

    /// A slip that lands on the answer is no slip, and rounded people may not give the answer.
    pub(crate) fn number(answer: Quantity, mut slips: Vec<Slip>, mut working: Option<Working>) -> Self {
        let differs = |value: f64| (value - answer.value).abs() > 1e-9 * answer.value.abs() + 1e-15;
        let is_lucky = slips.iter().any(|slip| slip.value.is_finite() && !differs(slip.value));
        slips.retain(|slip| slip.value.is_finite() && differs(slip.value));
        if let Some(Working { cells, people }) = working.as_mut().filter(|_| answer.unit().is_some()) {
            people.take_if(|people| {
                let share = people.sum(cells.numerator) as f64 / people.sum(cells.denominator) as f64;
                share.is_nan() || answer.with(share).to_string() != answer.to_string()
            });
        }
        Self::Number { answer, slips, working, is_lucky }
    }

    /// A metric of a table that the question gives in full, by the rates in `printed` or by its people.
    pub(crate) fn metric(
        metric: Metric,
        answer: Quantity,
        (table, people): (Table, Cells<u64>),
        printed: &[Metric],
    ) -> Self {
        let printed: Vec<_> = printed.iter().filter_map(|&metric| share_of(metric)).collect();
        let slips = slips::of_metric(metric, slips::share_in(table), |_| true, &printed);
        Self::number(answer, slips, share_of(metric).map(|cells| Working { cells, people: Some(people) }))
    }
}

/// What a question prints when it gives a test by its rates.
pub(crate) const RATES: [Metric; 3] = [Metric::Sensitivity, Metric::Specificity, Metric::Prevalence];

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub enum Guess {
    Number(f64),
    Choice(usize),
    /// The people in each of [`Branch::ALL`](crate::Branch::ALL).
    Tree([u64; 6]),
    Skipped,
}

/// Asks for a metric as a patient would, where a patient would ask.
pub(crate) fn ask_plainly(metric: Metric, condition: &str) -> String {
    match metric {
        Metric::Ppv | Metric::Fdr => {
            t!("quiz-ask-after-positive", has_it = metric == Metric::Ppv, condition = condition)
        }
        Metric::Npv | Metric::FalseOmissionRate => {
            t!("quiz-ask-after-negative", has_it = metric != Metric::Npv, condition = condition)
        }
        _ => ask_by_name(metric),
    }
}

pub(crate) fn ask_by_name(metric: Metric) -> String {
    t!("quiz-ask-metric", metric = metric.definition().slug, name = metric::short_name(metric))
}
