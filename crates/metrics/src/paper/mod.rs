//! Finds the whole-number tables that fit the figures printed in a paper.
//!
//! For a given number with the disease, each figure confines the true positives and true negatives
//! between two straight lines. The tables that fit are the whole-number points of that polygon.

mod lattice;

use crate::{Cells, Counts, Metric};
use futures_lite::future::yield_now;
use lattice::{Bound, Polygon};
use numbers::Printed;
use std::ops::RangeInclusive;

/// The largest study, or group, that is searched.
pub const LARGEST_STUDY: u64 = 1_000_000;

/// The metrics that can be checked.
pub const CHECKED: [Metric; 6] =
    [Metric::Sensitivity, Metric::Specificity, Metric::Ppv, Metric::Npv, Metric::Accuracy, Metric::F1];

/// What a paper says.
#[derive(Clone, Debug, PartialEq)]
pub struct Claims {
    /// Each metric is one of [`CHECKED`].
    pub figures: Vec<(Metric, Printed)>,
    /// The number of people in the study.
    pub total: u64,
    /// The number with the disease, as far as it is known. At most the total.
    pub diseased: RangeInclusive<u64>,
}

/// How a paper came to the digits that it prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounding {
    /// To the nearest, with halves going either way.
    Nearest,
    /// The later digits were dropped.
    CutShort,
    /// One way for some figures, and the other for the rest.
    Mixed,
}

impl Rounding {
    /// How far below and above a figure its true value may be, in half units of its last digit.
    fn reach(self) -> [i64; 2] {
        match self {
            Self::Nearest => [-1, 1],
            Self::CutShort => [0, 2],
            Self::Mixed => [-1, 2],
        }
    }

    /// The least and the most that a figure may stand for.
    pub fn range(self, figure: Printed) -> [f64; 2] {
        self.reach().map(|halves| {
            ((2 * figure.units() + halves) as f64 / (2 * figure.units_in_all()) as f64).clamp(0.0, 1.0)
        })
    }
}

/// The tables that fit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fits {
    /// How many there are.
    pub tables: u64,
    /// The least that each cell holds in any of them. If one table fits, this is it.
    pub least: Counts,
    /// The most that each cell holds in any of them.
    pub most: Counts,
    /// The fewest and the most people with the disease in any of them, and the same without it.
    pub groups: [[u64; 2]; 2],
    /// The likeliest way of rounding under which any table fits.
    pub rounding: Rounding,
}

/// The result of a check.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// At least one table fits.
    Fit(Fits),
    /// No table fits these figures together, though one does if any of them is left out.
    Conflict(Vec<Metric>),
}

impl Claims {
    /// Searches every table. It pauses often, so that a page can stay responsive.
    pub async fn check(mut self) -> Finding {
        for rounding in [Rounding::Nearest, Rounding::CutShort, Rounding::Mixed] {
            if let Some(fits) = self.search(rounding, u64::MAX).await {
                return Finding::Fit(fits);
            }
        }
        for position in (0..self.figures.len()).rev() {
            let figure = self.figures.remove(position);
            if self.search(Rounding::Mixed, 1).await.is_some() {
                self.figures.insert(position, figure);
            }
        }
        Finding::Conflict(self.figures.iter().map(|&(metric, _)| metric).collect())
    }

    async fn search(&self, rounding: Rounding, enough: u64) -> Option<Fits> {
        let [least, most] = [u64::MAX, 0].map(|people| Counts(Cells([people; 4])));
        let mut fits = Fits { tables: 0, least, most, groups: [[u64::MAX, 0]; 2], rounding };
        let mut bounds = Vec::new();
        for diseased in self.diseased.clone() {
            if diseased % 128 == 127 {
                yield_now().await;
            }
            let (diseased, healthy) = (diseased as i64, (self.total - diseased) as i64);
            self.confine(&mut bounds, rounding, diseased, healthy);
            let polygon = Polygon::new(&bounds);
            let Some((tables, found)) = Some(polygon.points())
                .filter(|&tables| tables > 0)
                .and_then(|tables| Some((tables, polygon.extent()?)))
            else {
                continue;
            };
            bounds.iter_mut().for_each(|bound| *bound = bound.mirrored());
            let cleared = Polygon::new(&bounds).extent()?;
            for (tp, tn) in [(found.0, cleared.0), (found.1, cleared.1)] {
                for (cell, people) in [tp, healthy - tn, diseased - tp, tn].into_iter().enumerate() {
                    fits.least.0.0[cell] = fits.least.0.0[cell].min(people as u64);
                    fits.most.0.0[cell] = fits.most.0.0[cell].max(people as u64);
                }
            }
            for ([fewest, most], people) in fits.groups.iter_mut().zip([diseased as u64, healthy as u64]) {
                (*fewest, *most) = (people.min(*fewest), people.max(*most));
            }
            fits.tables += tables;
            if fits.tables >= enough {
                break;
            }
        }
        (fits.tables > 0).then_some(fits)
    }

    /// The bounds on x, the true positives, and y, the true negatives.
    fn confine(&self, bounds: &mut Vec<Bound>, rounding: Rounding, diseased: i64, healthy: i64) {
        let at_most = |[tp, fp, fn_, tn]: [i64; 4], limit: i64| Bound {
            across: tp - fn_,
            up: tn - fp,
            limit: limit - fn_ * diseased - fp * healthy,
        };
        bounds.clear();
        bounds.extend((0..4).map(|cell| at_most(std::array::from_fn(|other| -i64::from(other == cell)), 0)));
        for &(metric, figure) in &self.figures {
            let fraction = metric.definition().fraction;
            let [above, below] = [fraction.numerator, fraction.denominator].map(|group| {
                let mut weights = crate::Cell::ALL.map(|cell| i64::from(group.includes(cell.into())));
                weights[0] *= 1 + i64::from(metric == Metric::F1);
                weights
            });
            for (side, halves) in [-1, 1].into_iter().zip(rounding.reach()) {
                let weight = |cell: usize| {
                    side * (2 * figure.units_in_all() * above[cell]
                        - (2 * figure.units() + halves) * below[cell])
                };
                // Papers round halves in both directions, but a whole unit more would have been printed.
                // R and Python print 19 of 20 as 0.9, so "1.0" stands for it only if nothing else fits.
                let is_just_all = rounding == Rounding::Nearest
                    && halves < 0
                    && [figure.units(), figure.units_in_all()] == [10, 10];
                bounds.push(at_most(std::array::from_fn(weight), -i64::from(halves == 2 || is_just_all)));
            }
            bounds.push(at_most(below.map(|weight| -weight), -1));
        }
    }
}
