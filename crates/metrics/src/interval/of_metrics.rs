//! The ways to put an interval around a metric.

use super::{Confidence, Estimate, Interval, Level, Method, wilson};
use crate::metric::f_score;
use crate::{Cells, Counts, Fraction, Group, Metric, Probability, Table, Unit};

/// A metric's definition chooses one of these.
#[derive(Clone, Copy, Debug)]
pub(crate) enum IntervalMethod {
    /// The user's choice of Wilson or Clopper-Pearson, for the metric's fraction.
    Proportion,
    /// Wilson's limits for the metric's fraction, put through a function.
    TransformedWilson(fn(f64) -> f64),
    /// For a ratio whose logarithm has this variance.
    Log(fn(Cells<f64>) -> f64),
    /// For sensitivity + specificity − 1.
    Newcombe,
    /// For any smooth score from `least` to 1.
    Delta { least: f64 },
    /// Another metric's limits, put through a function that only rises or only falls.
    From(Metric, fn(f64) -> f64),
}

impl Metric {
    /// The metric's value in a study, with its interval.
    pub fn estimate(self, counts: Counts, confidence: Confidence) -> Estimate {
        let value = self.of(counts);
        let interval = value.is_ok().then(|| self.interval(Table::from(counts).people, confidence));
        Estimate::new(value, interval, self.definition().unit)
    }

    fn interval(self, cells: Cells<f64>, confidence: Confidence) -> Interval {
        let Fraction { numerator, denominator } = self.definition().fraction;
        let (part, whole, level) = (cells.sum(numerator), cells.sum(denominator), confidence.level);
        match self.interval_method() {
            IntervalMethod::Proportion => confidence.limits(part, whole),
            IntervalMethod::TransformedWilson(change) => {
                Interval { method: Method::TransformedWilson, ..wilson(part, whole, level).map(change) }
            }
            IntervalMethod::Log(variance) => ratio(self, variance, cells, level),
            IntervalMethod::Newcombe => youden(cells, level),
            IntervalMethod::Delta { least } => {
                delta(cells, level, least, &|cells| self.of_cells(cells).unwrap_or(0.0))
            }
            IntervalMethod::From(other, change) => other.interval(cells, confidence).map(change),
        }
    }
}

impl Counts {
    /// The F-score with a weight, and its interval. At a weight of 1 it is F1.
    pub fn f_beta(self, beta: f64, confidence: Confidence) -> Estimate {
        if beta == 1.0 {
            return Metric::F1.estimate(self, confidence);
        }
        let table = Table::from(self);
        let interval = delta(table.people, confidence.level, 0.0, &|cells| f_score(cells, beta));
        Estimate::new(table.f_beta(beta), Some(interval), Unit::Score)
    }

    /// PPV or NPV at another prevalence, which is taken as known.
    pub fn predictive_value(self, metric: Metric, prevalence: Probability, level: Level) -> Estimate {
        let is_positive = metric == Metric::Ppv;
        let likelihood_ratio = if is_positive { Metric::LrPositive } else { Metric::LrNegative };
        let interval = self.predictive_ratio(likelihood_ratio, level).map(|ratio| {
            let odds = ratio * prevalence.get() / prevalence.complement().get();
            1.0 / (1.0 + if is_positive { 1.0 / odds } else { odds })
        });
        let method =
            if interval.method == Method::Log { Method::FromRatio } else { Method::FromCorrectedRatio };
        let interval = Interval { method, ..interval };
        let value = Table::from(self).at(prevalence).and_then(|table| metric.of(table));
        Estimate::new(value, (!prevalence.is_certain()).then_some(interval), Unit::Percent)
    }

    /// The limits of a likelihood ratio that give the limits of its predictive value at any prevalence.
    pub fn predictive_ratio(self, metric: Metric, level: Level) -> Interval {
        let interval = metric.interval(Table::from(self).people, Confidence { level, is_exact: false });
        metric.of(self).map_or(interval, |value| interval.reaching(value))
    }
}

fn ratio(metric: Metric, variance: fn(Cells<f64>) -> f64, cells: Cells<f64>, level: Level) -> Interval {
    let limits = |cells, method| {
        let value = metric.of_cells(cells).unwrap_or(f64::NAN);
        let factor = (level.z() * variance(cells).sqrt()).exp();
        Interval { low: value / factor, high: value * factor, method }
    };
    let plain = limits(cells, Method::Log);
    if plain.low > 0.0 && plain.low < plain.high && plain.high.is_finite() {
        plain
    } else {
        limits(cells.map(|count| count + 0.5), Method::CorrectedLog)
    }
}

/// J is a difference of two independent proportions, so their Wilson limits are squared and added.
fn youden(cells: Cells<f64>, level: Level) -> Interval {
    let [tp, fp, fn_, tn] = cells.0;
    let [first, second] = [(tp, tp + fn_), (tn, tn + fp)].map(|(part, whole)| {
        let (rate, interval) = (part / whole, wilson(part, whole, level));
        (rate, rate - interval.low, interval.high - rate)
    });
    let j = first.0 + second.0 - 1.0;
    let (low, high) = (j - first.1.hypot(second.1), j + first.2.hypot(second.2));
    Interval { low: low.max(-1.0), high: high.min(1.0), method: Method::Newcombe }
}

/// The delta method for a score from `least` to 1, on the logit of its place in that range.
/// Half a person in each cell keeps that finite, and keeps the coverage near the ends.
fn delta(cells: Cells<f64>, level: Level, least: f64, score: &dyn Fn(Cells<f64>) -> f64) -> Interval {
    const NUDGE: f64 = 1e-3;
    let cells = cells.map(|count| count + 0.5);
    let logit = |cells| ((score(cells) - least) / (1.0 - score(cells))).ln();
    let variance_from = |cell| {
        let [more, less] = [1.0 + NUDGE, 1.0 - NUDGE].map(|factor| {
            let mut nudged = cells;
            nudged[cell] *= factor;
            logit(nudged)
        });
        ((more - less) / (2.0 * NUDGE)).powi(2) / cells[cell]
    };
    let reach = level.z() * Group::EVERYONE.cells().map(variance_from).sum::<f64>().sqrt();
    let logits = Interval { low: logit(cells) - reach, high: logit(cells) + reach, method: Method::Delta };
    logits.map(|logit| least + (1.0 - least) / (1.0 + (-logit).exp()))
}
