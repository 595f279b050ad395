//! Two yes/no tests given to the same people.

use crate::interval::wilson;
use crate::{Counts, Estimate, Group, Interval, Level, Method, Undefined, Unit};
use special::Beta;

/// One group of people, by which of the two tests were positive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Pairs {
    /// Positive on both tests.
    pub both: u64,
    /// Positive on the first alone.
    pub first_only: u64,
    /// Positive on the second alone.
    pub second_only: u64,
    /// Negative on both.
    pub neither: u64,
}

impl Pairs {
    /// Everyone in the group.
    pub fn people(self) -> u64 {
        self.both + self.discordant() + self.neither
    }

    /// Those on whom the tests disagree.
    pub fn discordant(self) -> u64 {
        self.first_only + self.second_only
    }

    /// McNemar's exact test: twice the smaller binomial tail. There is none for an empty group.
    pub fn p_value(self) -> Option<f64> {
        let fewer = self.first_only.min(self.second_only) as f64;
        let more = self.first_only.max(self.second_only) as f64;
        // statrs stops its continued fraction too soon near the middle of a large binomial.
        let tail = || 0.5.inc_beta(more, fewer + 1.0, more.ln_beta(fewer + 1.0));
        (self.people() > 0).then(|| if more - fewer <= 1.0 { 1.0 } else { (2.0 * tail()).min(1.0) })
    }

    /// The positives of the first test, and of the second.
    fn positives(self) -> [u64; 2] {
        [self.both + self.first_only, self.both + self.second_only]
    }

    /// The same people, by which tests were negative.
    fn negated(self) -> Self {
        let Self { both, first_only, second_only, neither } = self;
        Self { both: neither, first_only: second_only, second_only: first_only, neither: both }
    }

    /// The phi coefficient, with Newcombe's continuity correction where it is positive.
    fn correlation(self) -> f64 {
        let [both, first, second, neither] =
            [self.both, self.first_only, self.second_only, self.neither].map(|count| count as f64);
        let margins = (both + first) * (second + neither) * (both + second) * (first + neither);
        let cross = both * neither - first * second;
        let corrected = if cross > 0.0 { (cross - self.people() as f64 / 2.0).max(0.0) } else { cross };
        if margins > 0.0 { corrected / margins.sqrt() } else { 0.0 }
    }

    /// The first test's share of positives minus the second's, with Newcombe's (1998) method 10.
    fn difference(self, group: Group, level: Level) -> Difference {
        let people = self.people() as f64;
        let value = (self.first_only as f64 - self.second_only as f64) / people;
        let [(first_down, first_up), (second_down, second_up)] = self.positives().map(|positives| {
            let (rate, limits) = (positives as f64 / people, wilson(positives as f64, people, level));
            (rate - limits.low, limits.high - rate)
        });
        let reach = |a: f64, b: f64| (a * a - 2.0 * self.correlation() * a * b + b * b).max(0.0).sqrt();
        let interval = Interval {
            low: (value - reach(first_down, second_up)).max(-1.0),
            high: (value + reach(first_up, second_down)).min(1.0),
            method: Method::NewcombePaired,
        };
        let value = if self.people() > 0 { Ok(value) } else { Err(Undefined(group)) };
        let (estimate, p_value) = (Estimate::new(value, Some(interval), Unit::Score), self.p_value());
        let is_clear = estimate.interval.is_some_and(|limits| limits.low > 0.0 || limits.high < 0.0)
            && p_value.is_some_and(|p_value| level.is_significant(p_value));
        Difference { estimate, p_value, is_clear }
    }
}

/// The first test's rate minus the second's.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Difference {
    /// From −1 to 1.
    pub estimate: Estimate,
    /// McNemar's, unless the group is empty.
    pub p_value: Option<f64>,
    /// Whether the interval and the test both rule out chance. With few discordant people they can disagree.
    pub is_clear: bool,
}

/// Everyone who had both tests.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct PairedTests {
    /// Those with the disease.
    pub diseased: Pairs,
    /// Those without it.
    pub healthy: Pairs,
}

impl PairedTests {
    /// Each test's own table.
    pub fn counts(self) -> [Counts; 2] {
        [0, 1].map(|test| {
            let (found, alarms) = (self.diseased.positives()[test], self.healthy.positives()[test]);
            Counts::new(found, alarms, self.diseased.people() - found, self.healthy.people() - alarms)
        })
    }

    /// The difference in sensitivity.
    pub fn sensitivity(self, level: Level) -> Difference {
        self.diseased.difference(Group::DISEASED, level)
    }

    /// The difference in specificity.
    pub fn specificity(self, level: Level) -> Difference {
        self.healthy.negated().difference(Group::HEALTHY, level)
    }
}
