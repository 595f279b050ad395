use crate::{Cells, Counts, Group, Probability, Rates, Undefined};

/// The unrounded 2×2 table that metrics are worked out from. Make one from [`Rates`] or [`Counts`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Table {
    /// The people tested.
    pub(crate) people: Cells<f64>,
    /// The same test with any number of diseased and healthy people. An assumed sensitivity is
    /// known even at 0% prevalence, where `people` could only give 0/0.
    pub(crate) test: Cells<f64>,
}

impl Table {
    /// The table expected when `people` are tested.
    pub fn expected(rates: Rates, people: u64) -> Self {
        Self { people: rates.expected(people as f64), test: rates.split(1.0, 1.0) }
    }

    /// The unrounded number of people in a group.
    pub fn people(&self, group: impl Into<Group>) -> f64 {
        self.people.sum(group)
    }

    /// The same test at another prevalence.
    ///
    /// # Errors
    /// Where the sensitivity or the specificity is undefined.
    pub fn at(self, prevalence: Probability) -> Result<Self, Undefined> {
        let mut people = self.test;
        for (group, share) in [(Group::DISEASED, prevalence), (Group::HEALTHY, prevalence.complement())] {
            let size = Some(self.test.sum(group)).filter(|&size| size > 0.0).ok_or(Undefined(group))?;
            group.cells().for_each(|cell| people[cell] *= share.get() / size);
        }
        Ok(Self { people, ..self })
    }

    /// The accuracy of ignoring the test and giving everyone the commoner answer, and whether that
    /// answer is "positive".
    ///
    /// ```
    /// # use posttest_metrics::{Counts, Table};
    /// assert_eq!(Table::from(Counts::new(180, 490, 20, 9310)).best_guess(), Some((0.98, false)));
    /// ```
    pub fn best_guess(&self) -> Option<(f64, bool)> {
        let (diseased, healthy) = (self.people.sum(Group::DISEASED), self.people.sum(Group::HEALTHY));
        let everyone = diseased + healthy;
        (everyone > 0.0).then(|| (diseased.max(healthy) / everyone, diseased > healthy))
    }
}

impl From<Rates> for Table {
    fn from(rates: Rates) -> Self {
        Self::expected(rates, 1)
    }
}

impl From<Counts> for Table {
    fn from(counts: Counts) -> Self {
        let people = counts.0.map(|count| count as f64);
        Self { people, test: people }
    }
}
