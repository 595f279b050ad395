//! A chance as so many people in a round number. The words and the picture both come from it.

use metrics::Probability;
use words::t;

/// Keeps binary rounding from turning exactly 1 in 100 into fewer.
const SLACK: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bound {
    /// Nobody or everybody.
    Exactly,
    About,
    FewerThan,
    MoreThan,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Portion {
    pub bound: Bound,
    pub count: u64,
    pub size: u64,
}

impl Portion {
    /// Only a certainty is ever nobody or everybody.
    pub fn of(size: u64, chance: Probability) -> Self {
        let expected = chance.get() * size as f64;
        let (bound, count) = if chance.is_certain() {
            (Bound::Exactly, expected as u64)
        } else if expected < 1.0 - SLACK {
            (Bound::FewerThan, 1)
        } else if expected > (size - 1) as f64 + SLACK {
            (Bound::MoreThan, size - 1)
        } else {
            (Bound::About, (expected + SLACK).round() as u64)
        };
        Self { bound, count, size }
    }

    /// Everyone else.
    pub fn rest(self) -> Self {
        let bound = match self.bound {
            Bound::FewerThan => Bound::MoreThan,
            Bound::MoreThan => Bound::FewerThan,
            same => same,
        };
        Self { bound, count: self.size - self.count, ..self }
    }

    pub fn whole_people(self) -> u64 {
        self.count - u64::from(self.bound == Bound::FewerThan)
    }

    /// Whether part of a person is left over.
    pub fn has_part(self) -> bool {
        matches!(self.bound, Bound::FewerThan | Bound::MoreThan)
    }

    /// The word that messages select on.
    pub fn bound_key(self) -> &'static str {
        match self.bound {
            Bound::Exactly => "exactly",
            Bound::About => "about",
            Bound::FewerThan => "fewer",
            Bound::MoreThan => "more",
        }
    }

    /// As in "about 4 in 100".
    pub fn in_words(self) -> String {
        t!("sheet-portion", bound = self.bound_key(), count = self.count, size = self.size)
    }
}
