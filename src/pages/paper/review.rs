use super::Paper;
use super::inputs::Obstacle;
use super::real_use::{self, Chance};
use crate::browser::work::{in_slices, within};
use crate::state::State;
use crate::state::study::Study;
use leptos::prelude::*;
use metrics::paper::{Finding, Fits};
use metrics::{Confidence, Counts, Estimate, Interval, Metric, Unit};
use words::estimates::printed;
use words::{Hook, print, t};

pub const RATES: [Metric; 2] = [Metric::Sensitivity, Metric::Specificity];

/// The search pauses at every 128 group sizes, so this covers a paper of 10,000 that gives neither.
const MOST_PAUSES: usize = 80;

/// The paper, and what the search for its table has found.
#[derive(Clone, PartialEq)]
pub struct Review {
    pub paper: Paper,
    /// There is none until a search has ended.
    pub finding: Option<Finding>,
}

/// How closely the study pins down its sensitivity or its specificity.
pub struct Precision {
    pub interval: Interval,
    /// The rate and its two limits.
    pub printed: [String; 3],
    /// The fewest and the most people in its group.
    pub people: [u64; 2],
    /// Whether it comes from counts, and not from the printed figure.
    pub is_exact: bool,
}

/// As in "49 to 50", or one number where both ends are the same.
pub fn span<T>(ends: [T; 2], print: fn(T) -> String) -> String {
    let [low, high] = ends.map(print);
    if low == high { low } else { t!("range", low = low, high = high) }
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

    /// For a lesson or a host page, which cannot wait. A search that is too long finds nothing.
    pub fn at_once(paper: &Paper) -> Self {
        let finding = paper.search().ok().and_then(|search| within(MOST_PAUSES, search.claims.check()));
        Self { paper: paper.clone(), finding }
    }

    pub fn results(&self) -> Vec<Hook> {
        let tables = self.whole_fits().map(|fits| fits.tables).or(self.has_conflict().then_some(0));
        let study = self.only_table().map(|counts| (self.study(), counts));
        let of_table = study.into_iter().flat_map(|(study, counts)| {
            let metrics = study.metrics().into_iter().flat_map(move |metric| study.report(metric).hooks());
            metrics.chain(Hook::cells(counts.0))
        });
        let in_use = real_use::chances(self).into_iter().flat_map(|(_, chances)| chances);
        let in_use = in_use
            .filter_map(|chance| if let Chance::Counted(it) = chance { Some(it.hooks()) } else { None });
        let tables = tables.map(|tables| Hook::count("tables_fitting", tables));
        tables.into_iter().chain(of_table).chain(in_use.flatten()).collect()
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
            || matches!(self.paper.search(), Err(Obstacle::SizesDisagree { .. }))
    }

    /// The tables that fit, where both groups are known.
    pub fn whole_fits(&self) -> Option<Fits> {
        self.fits().filter(|_| self.paper.search().is_ok_and(|search| search.only.is_none()))
    }

    pub fn only_table(&self) -> Option<Counts> {
        self.whole_fits().filter(|fits| fits.tables == 1).map(|fits| fits.least)
    }

    /// The fewest and the most people with the disease, and without: as printed, or as the search has found them.
    pub fn groups(&self) -> [Option<[u64; 2]>; 2] {
        // Within a quarter, the size that is taken changes an interval's width by about a tenth.
        let is_narrow = |&[fewest, most]: &[u64; 2]| 4 * most <= 5 * fewest;
        let (printed, fits) = (self.paper.groups(), self.whole_fits());
        [0, 1].map(|group| {
            printed[group].map(|people| [people; 2]).or(fits.map(|fits| fits.groups[group]).filter(is_narrow))
        })
    }

    /// There is none without the size of the rate's group.
    pub fn precision(&self, metric: Metric) -> Option<Precision> {
        self.exact(metric).or_else(|| self.rough(metric))
    }

    /// Where every table that fits has the same counts for the rate.
    fn exact(&self, metric: Metric) -> Option<Precision> {
        let (fits, group) = (self.fits()?, metric.definition().fraction.denominator);
        let is_pinned = group.cells().all(|cell| fits.least.0[cell] == fits.most.0[cell]);
        let estimate = metric.estimate(fits.least, Confidence::default());
        let (interval, people) = (estimate.interval.filter(|_| is_pinned)?, [fits.least.people(group); 2]);
        Some(Precision { interval, printed: printed(estimate), people, is_exact: true })
    }

    /// The interval that the printed figure would have in the smallest group that fits.
    fn rough(&self, metric: Metric) -> Option<Precision> {
        let people = self.groups()[usize::from(metric == Metric::Specificity)]?;
        let (rate, size) = (self.paper.figure(metric)?.fraction(), people[0] as f64);
        let interval = Confidence::default().proportion(rate * size, size)?;
        // Whole percentages would hide a narrow interval.
        let [low, high] = if interval.high - interval.low > 0.05 {
            print::ends_alike([interval.low, interval.high], print::headline_percent)
        } else {
            let [_, low, high] = printed(Estimate::new(Ok(rate), Some(interval), Unit::Percent));
            [low, high]
        };
        Some(Precision {
            interval,
            printed: [self.paper.printed(metric)?, low, high],
            people,
            is_exact: false,
        })
    }

    /// It is empty unless just one table fits.
    pub fn study(&self) -> Study {
        self.paper.as_study(self.only_table())
    }
}
