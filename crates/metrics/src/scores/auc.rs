//! The area under the ROC curve, with DeLong's variance.

use super::{Cut, Sample, Sweep};
use crate::{Estimate, Interval, Level, Method, Unit, normal};
use serde::{Deserialize, Serialize};

/// An area, or a difference of two, with its standard error.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Auc {
    /// The chance that a case outscores a non-case, with ties counted as half.
    pub value: f64,
    /// There is none with fewer than two in either group, or with no variance.
    pub standard_error: Option<f64>,
}

impl Auc {
    /// With DeLong's interval, cut to the range of an area.
    pub fn estimate(self, level: Level) -> Estimate {
        self.within(0.0, level)
    }

    fn within(self, least: f64, level: Level) -> Estimate {
        let interval = self.standard_error.map(|error| Interval {
            low: (self.value - level.z() * error).max(least),
            high: (self.value + level.z() * error).min(1.0),
            method: Method::DeLong,
        });
        Estimate::new(Ok(self.value), interval, Unit::Score)
    }

    /// From each straight step of a ROC curve: the true and false positives before it, and after it.
    pub(crate) fn of_steps(
        steps: impl Iterator<Item = [[f64; 2]; 2]> + Clone,
        [diseased, healthy]: [f64; 2],
    ) -> Self {
        let twice: f64 =
            steps.clone().map(|[[last_tp, last_fp], [tp, fp]]| (fp - last_fp) * (tp + last_tp)).sum();
        let area = twice / (2.0 * diseased * healthy);
        let (mut case_squares, mut control_squares) = (0.0, 0.0);
        for [[last_tp, last_fp], [tp, fp]] in steps {
            let (beaten, beating) =
                (1.0 - (fp + last_fp) / (2.0 * healthy), (tp + last_tp) / (2.0 * diseased));
            case_squares += (tp - last_tp) * (beaten - area) * (beaten - area);
            control_squares += (fp - last_fp) * (beating - area) * (beating - area);
        }
        Self::new(area, [(diseased, case_squares), (healthy, control_squares)])
    }

    /// From each group's size and its placements' sum of squared deviations.
    fn new(value: f64, groups: [(f64, f64); 2]) -> Self {
        let variance: f64 = groups.iter().map(|(size, squares)| squares / (size - 1.0) / size).sum();
        Self { value, standard_error: (variance.is_finite() && variance > 1e-30).then(|| variance.sqrt()) }
    }
}

impl Sweep {
    /// Each cut with the one before it.
    pub(super) fn steps(&self) -> impl Iterator<Item = (Cut, Cut)> + Clone {
        [Cut::NOBODY].into_iter().chain(self.cuts().iter().copied()).zip(self.cuts().iter().copied())
    }

    /// The area under the empirical ROC curve. Both groups must have somebody in them.
    #[inline(never)]
    pub fn auc(&self) -> Auc {
        let people = |cut: Cut| [cut.tp, cut.fp].map(f64::from);
        Auc::of_steps(self.steps().map(|(last, cut)| [people(last), people(cut)]), people(self.everybody()))
    }

    /// The precision at each case's score, averaged: the step sum, not a trapezoid.
    #[inline(never)]
    pub fn average_precision(&self) -> f64 {
        let sum: f64 = self
            .steps()
            .map(|(last, cut)| f64::from(cut.tp - last.tp) * f64::from(cut.tp) / f64::from(cut.tp + cut.fp))
            .sum();
        sum / f64::from(self.everybody().tp)
    }
}

/// DeLong's paired test of two scores on the same people.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    /// Each score's area.
    pub areas: [f64; 2],
    /// The first minus the second.
    pub difference: Auc,
}

impl Comparison {
    /// Takes each person's two scores. Gives `None` if either group is empty.
    pub fn of(diseased: &[[f64; 2]], healthy: &[[f64; 2]]) -> Option<Self> {
        diseased.first().and(healthy.first())?;
        let samples = [0, 1].map(|score| {
            let [diseased, healthy] =
                [diseased, healthy].map(|group| group.iter().map(|pair| pair[score]).collect());
            Sample::new(diseased, healthy)
        });
        let areas = [0, 1].map(|score| samples[score].sweep().auc().value);
        let difference = areas[0] - areas[1];
        // The share of a sorted group that is above a score, with ties counted as half.
        let above = |group: &[f64], score: f64| {
            let higher = group.partition_point(|&other| other > score);
            let tied = if group.get(higher) == Some(&score) {
                group[higher..].partition_point(|&other| other == score)
            } else {
                0
            };
            (higher as f64 + tied as f64 / 2.0) / group.len() as f64
        };
        let squares = |people: &[[f64; 2]], others: [&[f64]; 2], sign: f64| {
            let deviation =
                |pair: &[f64; 2]| sign * (above(others[0], pair[0]) - above(others[1], pair[1])) - difference;
            (people.len() as f64, people.iter().map(|pair| deviation(pair).powi(2)).sum())
        };
        let [first, second] = &samples;
        let groups = [
            squares(diseased, [&first.healthy, &second.healthy], -1.0),
            squares(healthy, [&first.diseased, &second.diseased], 1.0),
        ];
        Some(Self { areas, difference: Auc::new(difference, groups) })
    }

    /// The difference with its interval.
    pub fn estimate(self, level: Level) -> Estimate {
        self.difference.within(-1.0, level)
    }

    /// Two-sided. There is none where the difference has no variance.
    pub fn p_value(self) -> Option<f64> {
        self.difference.standard_error.map(|error| 2.0 * normal::cdf(-(self.difference.value / error).abs()))
    }
}
