//! A 2×2 study: four observed counts, and what follows from them.

mod indeterminate;
mod link;
mod names;
mod planning;
mod results;

use super::Inputs;
use super::link::{Link, Reader};
use metrics::{Cell, Cells, Confidence, Counts, Group, Metric, Probability, Rates};
use words::{print, read};

pub const MOST_SUBGROUPS: usize = 60;
pub const BETA_RANGE: (f64, f64) = (0.01, 100.0);
pub const PRECISION_RANGE: (f64, f64) = (0.1, 40.0);
pub const USUAL_SURVEY: [u64; 2] = [100, 1000];

#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    /// The counts that the user entered. With none, the subgroups are added up. Any that is still
    /// missing is the example's.
    pub entered: [Option<u64>; 4],
    pub counts: Counts,
    /// Indeterminate results with and without the disease. They are in neither the counts nor any subgroup.
    pub entered_indeterminate: [Option<u64>; 2],
    pub confidence: Confidence,
    /// Where the test will be used, if the user has said.
    pub prevalence: Option<Probability>,
    /// Whether the comparator is just another test.
    pub is_agreement: bool,
    pub beta: f64,
    /// The size of an imagined study, as a multiple of this one.
    pub multiple: f64,
    /// The wanted half width, in percentage points.
    pub precision: f64,
    /// The sensitivity and specificity that a planned study expects, where they are not this one's.
    pub expected: [Option<Probability>; 2],
    /// The true sensitivity and specificity of a test, and then of its reference.
    pub known_rates: [Probability; 4],
    /// How many tested positive in a survey, and how many were tested.
    pub survey: [u64; 2],
    pub subgroups: Vec<(String, Counts)>,
}

impl Study {
    pub fn of(counts: Counts, confidence: Confidence) -> Self {
        Self {
            counts,
            entered: counts.0.0.map(Some),
            confidence,
            ..Self::read(&mut Reader::new(&Link::default()))
        }
    }

    #[cfg(test)]
    pub fn from_keys(keys: &str) -> Self {
        Self::read(&mut Reader::new(&Link::parse(&format!("#/study?{keys}"))))
    }

    pub fn set_counts(&mut self, counts: Counts) {
        (self.counts, self.entered) = (counts, counts.0.0.map(Some));
    }

    pub fn enter(&mut self, cell: Cell, count: u64) {
        if self.is_pooled() {
            self.set_counts(self.counts);
        }
        (self.counts.0[cell], self.entered[cell as usize]) = (count, Some(count));
    }

    /// Moves the counts of every table to other cells.
    pub fn rearrange(&mut self, order: [usize; 4]) {
        let moved = |counts: Counts| Counts(Cells(order.map(|cell| counts.0.0[cell])));
        if !self.is_pooled() {
            self.set_counts(moved(self.counts));
        }
        self.subgroups.iter_mut().for_each(|(_, counts)| *counts = moved(*counts));
    }

    pub fn pooled(&self) -> Counts {
        Counts::pooled(self.subgroups.iter().map(|&(_, counts)| counts))
    }

    /// Whether the main table is only the subgroups added up.
    pub fn is_pooled(&self) -> bool {
        self.entered == [None; 4] && self.pooled().people(Group::EVERYONE) > 0
    }

    /// Whether the subgroups add up to the main table, however that was entered.
    pub fn matches_subgroups(&self) -> bool {
        self.pooled() == self.counts
    }

    pub fn is_example(&self) -> bool {
        self.entered == [None; 4] && self.entered_indeterminate == [None; 2] && !self.is_pooled()
    }

    /// Whether some counts are the user's, and some still the example's.
    pub fn is_mixed(&self) -> bool {
        self.entered.contains(&None) && !self.is_example() && !self.is_pooled()
    }

    /// Whether the what-if of an imperfect reference still has the example's rates.
    pub fn has_usual_known_rates(&self) -> bool {
        self.known_rates == link::KNOWN_RATES.map(|(_, usual)| Probability::percent(usual))
    }

    /// The user's prevalence, or else the study's own.
    pub fn prevalence_in_use(&self) -> Probability {
        self.prevalence
            .filter(|_| !self.is_agreement)
            .unwrap_or(Probability::nearest(Metric::Prevalence.of(self.counts).unwrap_or(0.0)))
    }

    /// For its field, which must show the digits that the sentences do.
    pub fn prevalence_as_shown(&self) -> Probability {
        let own = self.prevalence_in_use();
        self.prevalence.or(read::rate(&print::percent(own.get())).ok()).unwrap_or(own)
    }

    pub fn rates_in_use(&self) -> Option<Rates> {
        Some(self.counts.rates()?.at(self.prevalence_in_use()))
    }
}
