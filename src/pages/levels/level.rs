//! One level of a test's result, and the chance of disease that it leaves.

use metrics::bedside::Zone;
use metrics::levels::LevelCounts;
use metrics::{Estimate, Probability};
use words::bedside::{self, Thresholds};
use words::{read, t};

pub const LARGEST_RATIO: f64 = 1_000_000.0;

/// It keeps both its counts and its given ratio, so that neither is lost while the other is in use.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Level {
    pub name: String,
    pub counts: LevelCounts,
    pub ratio: Option<f64>,
}

/// A likelihood ratio as papers give it: "0.13", "1/16" or "∞". Blank is none.
pub fn read_ratio(text: &str) -> Result<Option<f64>, String> {
    match text.trim() {
        "" => Ok(None),
        "∞" | "inf" => Ok(Some(f64::INFINITY)),
        text => read::answer::quotient(text)
            .filter(|ratio| (0.0..=LARGEST_RATIO).contains(ratio) && !text.contains('%'))
            .map(|ratio| Some(ratio.abs()))
            .ok_or_else(|| t!("levels-not-a-ratio")),
    }
}

/// Whether a ratio would make the disease impossible or certain, which no study can show.
pub fn is_absolute(ratio: f64) -> bool {
    ratio == 0.0 || ratio.is_infinite()
}

/// The limit that a ratio of 0 or ∞ could reach, where counts give it one.
pub fn far_limit(ratio: Estimate) -> Option<f64> {
    let (value, interval) = (ratio.value.ok().filter(|&value| is_absolute(value))?, ratio.interval?);
    Some(if value == 0.0 { interval.high } else { interval.low })
}

/// The chance of disease after a result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    pub value: Probability,
    /// From the limits of the ratio.
    pub limits: Option<[Probability; 2]>,
    /// Whether it is 0% or 100% only because the ratio is 0 or ∞.
    pub is_in_doubt: bool,
}

impl Chance {
    pub fn after(pretest: Probability, ratio: Estimate) -> Option<Self> {
        let limits = ratio.interval.and_then(|it| Some([pretest.after(it.low)?, pretest.after(it.high)?]));
        let (ratio, is_open) = (ratio.value.ok()?, !pretest.is_certain());
        Some(Self {
            value: pretest.after(ratio)?,
            limits: limits.filter(|_| is_open),
            is_in_doubt: is_open && is_absolute(ratio),
        })
    }

    /// A chance in doubt has a zone only if both its limits are in it.
    pub fn zone(self, thresholds: Thresholds) -> Option<Zone> {
        let zone = Zone::of(self.value, thresholds);
        let is_shared =
            |limits: [Probability; 2]| limits.iter().all(|&limit| Zone::of(limit, thresholds) == zone);
        (thresholds != [None; 2] && (!self.is_in_doubt || self.limits.is_some_and(is_shared))).then_some(zone)
    }

    /// Empty with no thresholds.
    pub fn advice(self, thresholds: Thresholds) -> String {
        match self.zone(thresholds) {
            Some(zone) => bedside::zone_name(zone, thresholds),
            None if thresholds == [None; 2] => String::new(),
            None => t!("levels-zone-unsure"),
        }
    }

    /// A chance in doubt is given as its whole interval.
    pub fn printed(self, thresholds: Thresholds) -> String {
        let percent = |chance| bedside::percent(chance, thresholds);
        let limits = self.limits.filter(|_| self.is_in_doubt).map(|limits| limits.map(Probability::get));
        match limits.map(|limits| words::print::ends_alike(limits, percent)) {
            Some([low, high]) => t!("range", low = low, high = high),
            None => percent(self.value.get()),
        }
    }
}
