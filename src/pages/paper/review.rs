use super::Paper;
use crate::browser::work::in_slices;
use crate::state::State;
use crate::state::study::Study;
use leptos::prelude::*;
use metrics::paper::{Finding, Fits};
use metrics::{Confidence, Counts, Estimate, Interval, Metric};

/// The paper, and what the search for its table has found.
#[derive(Clone, PartialEq)]
pub struct Review {
    pub paper: Paper,
    /// There is none until a search has ended.
    pub finding: Option<Finding>,
}

impl Review {
    /// Searches again whenever the figures or sizes change.
    pub fn provide(paper: State<Paper>) -> Memo<Self> {
        let claims = Memo::new(move |_| paper.read().search().ok().map(|search| search.claims));
        let finding = in_slices(move || Some(Box::pin(claims.get()?.check())));
        let review = Memo::new(move |_| Self { paper: paper.read().clone(), finding: finding.get() });
        provide_context(review);
        review
    }

    pub fn get() -> Memo<Self> {
        expect_context()
    }

    pub fn fits(&self) -> Option<Fits> {
        match self.finding {
            Some(Finding::Fit(fits)) => Some(fits),
            _ => None,
        }
    }

    /// Whether no table fits, so that no figure can be built on.
    pub fn has_conflict(&self) -> bool {
        matches!(self.finding, Some(Finding::Conflict(_)))
    }

    /// The tables that fit, where both groups are known.
    pub fn whole_fits(&self) -> Option<Fits> {
        self.fits().filter(|_| self.paper.search().is_ok_and(|search| search.only.is_none()))
    }

    pub fn only_table(&self) -> Option<Counts> {
        self.whole_fits().filter(|fits| fits.tables == 1).map(|fits| fits.least)
    }

    /// A rate with its interval and its group's size, where every table that fits has the same counts for it.
    pub fn exact(&self, metric: Metric) -> Option<(Estimate, u64)> {
        let (fits, group) = (self.fits()?, metric.definition().fraction.denominator);
        let is_pinned = group.cells().all(|cell| fits.least.0[cell] == fits.most.0[cell]);
        let estimate = metric.estimate(fits.least, Confidence::default());
        (is_pinned && estimate.interval.is_some()).then(|| (estimate, fits.least.people(group)))
    }

    /// The interval that a printed sensitivity or specificity would have, and its group's size.
    pub fn rough(&self, metric: Metric) -> Option<(Interval, u64)> {
        let people = match (metric, self.paper.groups()) {
            (Metric::Sensitivity, [people, _]) | (Metric::Specificity, [_, people]) => people?,
            _ => return None,
        };
        let rate = self.paper.figure(metric)?.fraction();
        Some((Confidence::default().proportion(rate * people as f64, people as f64)?, people))
    }

    /// It is empty unless just one table fits.
    pub fn study(&self) -> Study {
        self.paper.as_study(self.only_table())
    }
}
