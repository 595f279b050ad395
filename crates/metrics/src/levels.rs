//! A test whose results fall into several ordered levels.

use crate::scores::Auc;
use crate::{Confidence, Counts, Estimate, Metric};

/// The people whose result was at one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct LevelCounts {
    /// Those with the disease.
    pub diseased: u64,
    /// Those without it.
    pub healthy: u64,
}

/// The counts at each level, least suggestive first. They are never re-sorted.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct ResultLevels(pub Vec<LevelCounts>);

impl ResultLevels {
    /// The fewest levels offered.
    pub const FEWEST: usize = 2;
    /// The most levels offered.
    pub const MOST: usize = 12;

    /// The table in which only this level is positive.
    pub fn against_rest(&self, level: usize) -> Counts {
        self.table(|other| other == level)
    }

    /// The level's likelihood ratio, which is the LR+ of that level against the rest.
    pub fn ratio(&self, level: usize, confidence: Confidence) -> Estimate {
        Metric::LrPositive.estimate(self.against_rest(level), confidence)
    }

    /// The table in which this level and all above it are positive.
    pub fn cut(&self, positive_from: usize) -> Counts {
        self.table(|level| level >= positive_from)
    }

    /// The area under the ROC curve through every cut, if there are people in both groups.
    pub fn auc(&self) -> Option<Auc> {
        self.cut(0).rates()?;
        let at_or_above = |level| {
            let [true_pos, false_pos, ..] = self.cut(level).0.0;
            [true_pos as f64, false_pos as f64]
        };
        let steps = (0..self.0.len()).map(|level| [at_or_above(level + 1), at_or_above(level)]);
        Some(Auc::of_steps(steps, at_or_above(0)))
    }

    fn table(&self, is_positive: impl Fn(usize) -> bool) -> Counts {
        Counts::pooled(self.0.iter().enumerate().map(|(level, &LevelCounts { diseased, healthy })| {
            if is_positive(level) {
                Counts::new(diseased, healthy, 0, 0)
            } else {
                Counts::new(0, 0, diseased, healthy)
            }
        }))
    }
}

/// The first two neighbouring levels whose likelihood ratios fall. Levels with no ratio are passed over.
///
/// ```
/// # use posttest_metrics::levels::first_out_of_order;
/// assert_eq!(first_out_of_order(&[Some(0.1), Some(3.0), None, Some(2.0)]), Some([1, 3]));
/// assert_eq!(first_out_of_order(&[Some(0.1 + 0.2), Some(0.3), Some(f64::INFINITY)]), None);
/// ```
pub fn first_out_of_order(ratios: &[Option<f64>]) -> Option<[usize; 2]> {
    let known = ratios.iter().enumerate().filter_map(|(level, ratio)| Some((level, (*ratio)?)));
    // Equal ratios from different counts can differ in the last bit.
    let fall =
        known.clone().zip(known.skip(1)).find(|((_, lower), (_, upper))| *upper < lower * (1.0 - 1e-12));
    fall.map(|((lower, _), (upper, _))| [lower, upper])
}
