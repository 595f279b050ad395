//! A settled reading: what became of each row, and its scores.

use super::Note;
use crate::file::{Column, Table};
use std::rc::Rc;

/// What became of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// With more than two classes, every row that has one.
    Diseased,
    Healthy,
    DiseasedForTuning,
    HealthyForTuning,
    NoTruth,
    LabelLeftOut,
    /// Neither a test row nor a tuning row.
    OtherSet,
    /// Joined to an earlier row of the same person.
    Repeat,
    Summary,
}

impl Fate {
    /// There is no answer for a row that is not used.
    #[inline]
    pub fn is_diseased(self) -> Option<bool> {
        (self as u8 <= Self::HealthyForTuning as u8).then_some(self as u8 & 1 == 0)
    }

    #[inline]
    pub fn is_tested(self) -> bool {
        matches!(self, Self::Diseased | Self::Healthy)
    }
}

/// A test's column, as scores.
#[derive(Debug, Default)]
pub struct Marker {
    pub column: String,
    /// There are none where the column's own values are the scores.
    pub(super) own_scores: Option<Vec<f64>>,
    pub is_lower: bool,
    pub is_risk: bool,
    /// The scores are then 1 and 0.
    pub is_yes_or_no: bool,
    /// Each rank with its name, where the scores are ranks.
    pub grades: Vec<(usize, String)>,
    pub unit: String,
    /// The scores that stand for a grade, a word or a limit, each with its text.
    pub stand_ins: Vec<(f64, String)>,
    /// The scores of what was ranked above and below every measurement.
    pub ranked_ends: [Option<f64>; 2],
    /// The labels, words and codes that mean an indeterminate result.
    pub(super) indeterminate_names: Vec<String>,
    /// For each row, unless no result is.
    pub is_indeterminate: Vec<bool>,
}

/// A reader, or one of two yes/no tests.
#[derive(Debug)]
pub struct YesNoTest {
    pub column: String,
    /// For each row, whether it is positive.
    pub results: Vec<Option<bool>>,
}

impl Marker {
    /// One for each row, with NaN where it has none.
    pub fn scores<'a>(&'a self, table: &'a Table) -> &'a [f64] {
        self.own_scores
            .as_ref()
            .or(table.column(&self.column).map(|column| &column.values))
            .map_or(&[], Vec::as_slice)
    }

    /// Notes the labels of a column that the user called indeterminate.
    pub(super) fn set_indeterminate(&mut self, column: &Column, names: Vec<String>) {
        if !names.is_empty() {
            let labels = column.label_list();
            self.is_indeterminate =
                column.by_label(|label| label.is_some_and(|label| names.contains(&labels[label].name)));
            self.indeterminate_names = names;
        }
    }

    /// Turns a score so that higher is more positive, or back.
    pub fn sign(&self) -> f64 {
        if self.is_lower { -1.0 } else { 1.0 }
    }
}

#[derive(Debug, Default)]
pub struct Dataset {
    /// The file's own table, or the one that its layout comes to.
    pub table: Rc<Table>,
    pub truth: String,
    pub fates: Vec<Fate>,
    /// The people in each row, unless it is one.
    pub counts: Option<Vec<u64>>,
    /// The test, and then those it is compared with.
    pub markers: Vec<Marker>,
    /// The readers beside a score, or a yes/no test and the one it is paired with.
    pub yes_no_tests: Vec<YesNoTest>,
    /// The places of the two of those that are paired.
    pub pair: Option<[usize; 2]>,
    /// The labels with the disease, and those without.
    pub sides: [Vec<String>; 2],
    /// The names of the classes, where there are more than two.
    pub classes: Option<Vec<String>>,
    pub test_rows: Option<String>,
    pub tuning_rows: Option<String>,
    pub notes: Vec<Note>,
}

impl Dataset {
    #[inline]
    pub fn people_in(&self, row: usize) -> u64 {
        self.counts.as_ref().map_or(1, |counts| counts[row])
    }

    /// The label of a row that was left out for it.
    pub fn truth_of(&self, row: usize) -> String {
        let label = self
            .table
            .column(&self.truth)
            .and_then(|column| Some(&column.label_list()[column.label_of(row)?]));
        label.map(|label| label.name.clone()).unwrap_or_default()
    }

    /// What a row has in place of a score, unless it is blank.
    pub fn oddity_of(&self, row: usize) -> Option<String> {
        let column = self.table.column(&self.markers[0].column)?;
        let (value, kind) = column.cell(row);
        match kind.shape {
            _ if column.labels.is_some() => Some(column.label_list()[column.label_of(row)?].name.clone()),
            crate::file::cell::Shape::Missing => None,
            _ if kind.is_number() => Some(numbers::english::print::observed(value)),
            _ => Some(column.text(row)),
        }
    }
}
