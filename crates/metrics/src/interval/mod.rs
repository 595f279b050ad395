//! Confidence intervals. Each names its method, contains its estimate and has some width.
//! docs/methods.md gives the sources.

mod of_metrics;
mod proportion;

pub(crate) use of_metrics::IntervalMethod;
pub use proportion::{clopper_pearson, wilson};

use crate::{Outcome, Unit, normal};

/// How sure an interval is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Level {
    /// 90%.
    Ninety,
    /// 95%.
    #[default]
    NinetyFive,
    /// 99%.
    NinetyNine,
}

impl Level {
    /// From the least sure.
    pub const ALL: [Self; 3] = [Self::Ninety, Self::NinetyFive, Self::NinetyNine];

    /// The level as a bare percentage.
    pub fn name(self) -> &'static str {
        ["90", "95", "99"][self as usize]
    }

    /// The probability left out on each side.
    pub fn tail(self) -> f64 {
        [0.05, 0.025, 0.005][self as usize]
    }

    /// Whether a two-sided p-value rules out chance at this level.
    pub fn is_significant(self, p_value: f64) -> bool {
        p_value < 2.0 * self.tail()
    }

    /// The number of standard errors to each side.
    pub fn z(self) -> f64 {
        -normal::quantile(self.tail())
    }
}

/// The user's choice of intervals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Confidence {
    /// How sure they are.
    pub level: Level,
    /// Whether proportions take Clopper-Pearson in place of Wilson.
    pub is_exact: bool,
}

impl Confidence {
    /// The interval for `part` of `whole`, unless the whole is empty.
    pub fn proportion(self, part: f64, whole: f64) -> Option<Interval> {
        (whole > 0.0).then(|| self.limits(part, whole))
    }

    fn limits(self, part: f64, whole: f64) -> Interval {
        if self.is_exact { clopper_pearson(part, whole, self.level) } else { wilson(part, whole, self.level) }
    }
}

/// How an interval was worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[expect(missing_docs, reason = "each is documented by its name")]
pub enum Method {
    Wilson,
    ClopperPearson,
    Log,
    CorrectedLog,
    FromRatio,
    FromCorrectedRatio,
    Newcombe,
    NewcombePaired,
    TransformedWilson,
    Delta,
    DeLong,
}

/// Two limits and how they were found.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Interval {
    /// The lower limit.
    pub low: f64,
    /// The upper limit, which may be infinite.
    pub high: f64,
    /// How they were worked out.
    pub method: Method,
}

impl Interval {
    /// The interval of a quantity that only rises, or only falls, with this one.
    pub fn map(self, change: impl Fn(f64) -> f64) -> Self {
        let (first, second) = (change(self.low), change(self.high));
        Self { low: first.min(second), high: first.max(second), ..self }
    }

    /// Opened out, if need be, to reach a value.
    pub fn reaching(self, value: f64) -> Self {
        Self { low: self.low.min(value), high: self.high.max(value), ..self }
    }
}

/// A value from observed counts, with its interval where one applies.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Estimate {
    /// The value, or why there is none.
    pub value: Outcome,
    /// There is none for an undefined value.
    pub interval: Option<Interval>,
    /// How all three numbers are printed.
    pub unit: Unit,
}

impl Estimate {
    /// Keeps the interval only if the value is defined and the limits differ.
    pub fn new(value: Outcome, interval: Option<Interval>, unit: Unit) -> Self {
        let interval = value.ok().zip(interval).map(|(value, interval)| interval.reaching(value));
        Self { value, interval: interval.filter(|interval| interval.low < interval.high), unit }
    }
}
