//! A question with a known answer.

use crate::Quantity;
use metrics::{Cell, Cells, Group, Metric, Table};
use words::{Hook, Text, metric, read, t};

#[derive(Clone, Debug, PartialEq)]
pub struct Quiz {
    pub scene: Text,
    pub ask: String,
    pub expected: Expected,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expected {
    /// `others` are the results that the question's numbers lead to, which a wrong guess may really be.
    Number {
        answer: Quantity,
        others: Vec<Hook>,
    },
    /// `right` counts from 0.
    Choice {
        options: Vec<String>,
        right: usize,
    },
    Tree(Cells<u64>),
}

impl Expected {
    /// A metric's value, which any other metric of the table may be mistaken for.
    pub(crate) fn metric(metric: Metric, value: f64, table: Table) -> Self {
        Self::Number {
            answer: Quantity::new(metric.definition().slug, value),
            others: Hook::all_metrics(table),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guess {
    Number(f64),
    Choice(usize),
    /// The people in each of [`Branch::ALL`].
    Tree([u64; 6]),
    Skipped,
}

impl Guess {
    /// Reads what was typed for each of [`Branch::ALL`].
    ///
    /// # Errors
    /// A message for the learner, which names the first branch that holds no count.
    pub fn read_tree(texts: &[String; 6]) -> Result<Self, String> {
        let mut people = [0; 6];
        for ((count, text), branch) in people.iter_mut().zip(texts).zip(Branch::ALL) {
            *count = read::count(text)
                .map_err(|advice| t!("quiz-branch-refused", branch = branch.name(), advice = advice))?;
        }
        Ok(Self::Tree(people))
    }
}

/// A group of people in a frequency tree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Branch {
    slug: &'static str,
    pub group: Group,
}

impl Branch {
    /// From the tree's second level down.
    pub const ALL: [Self; 6] = [
        Self { slug: "diseased", group: Group::DISEASED },
        Self { slug: "healthy", group: Group::HEALTHY },
        Self::leaf(Cell::TruePositive),
        Self::leaf(Cell::FalseNegative),
        Self::leaf(Cell::FalsePositive),
        Self::leaf(Cell::TrueNegative),
    ];

    const fn leaf(cell: Cell) -> Self {
        Self { slug: cell.slug(), group: Group::of(&[cell]) }
    }

    pub fn name(self) -> String {
        t!("quiz-branch", branch = self.slug)
    }
}

/// Asks for a metric as a patient would, where a patient would ask.
pub(crate) fn ask_plainly(metric: Metric, condition: &str) -> String {
    match metric {
        Metric::Ppv => t!("quiz-ask-ppv", condition = condition),
        Metric::Npv => t!("quiz-ask-npv", condition = condition),
        _ => ask_by_name(metric),
    }
}

pub(crate) fn ask_by_name(metric: Metric) -> String {
    t!("quiz-ask-metric", metric = metric::short_name(metric))
}
