use crate::{Cells, Group, Metric, Probability, Rates};

/// People counted in a study.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Counts(pub Cells<u64>);

impl Counts {
    /// The largest count that one cell may hold.
    pub const LARGEST: u64 = numbers::LARGEST_COUNT;

    /// A table from its four cells.
    pub const fn new(true_pos: u64, false_pos: u64, false_neg: u64, true_neg: u64) -> Self {
        Self(Cells([true_pos, false_pos, false_neg, true_neg]))
    }

    /// The number of people in a group.
    pub fn people(self, group: impl Into<Group>) -> u64 {
        self.0.sum(group)
    }

    /// The observed rates, if there were people both with and without the disease.
    pub fn rates(self) -> Option<Rates> {
        let rate = |metric: Metric| metric.of(self).ok().map(Probability::nearest);
        Some(Rates {
            sensitivity: rate(Metric::Sensitivity)?,
            specificity: rate(Metric::Specificity)?,
            prevalence: rate(Metric::Prevalence)?,
        })
    }

    /// Several tables added cell by cell.
    pub fn pooled(tables: impl Iterator<Item = Self>) -> Self {
        tables.fold(Self::new(0, 0, 0, 0), |sum, next| {
            Self(Cells(std::array::from_fn(|cell| sum.0.0[cell] + next.0.0[cell])))
        })
    }
}
