//! Results that were neither positive nor negative, handled in the four ways of Schuetz (2012).

use crate::{Confidence, Counts, Estimate, Group, Undefined, Unit};

/// The people whose result was indeterminate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Indeterminate {
    /// Those with the disease.
    pub diseased: u64,
    /// Those without it.
    pub healthy: u64,
}

/// What an indeterminate result counts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handling {
    /// Nothing.
    LeftOut,
    /// A miss with the disease, and a false alarm without it: intention to diagnose.
    AsWrong,
    /// A positive result.
    AsPositive,
    /// A negative result.
    AsNegative,
}

impl Handling {
    /// In the order shown.
    pub const ALL: [Self; 4] = [Self::LeftOut, Self::AsWrong, Self::AsPositive, Self::AsNegative];

    /// Its class in page hooks.
    pub fn slug(self) -> &'static str {
        ["left_out", "as_wrong", "as_positive", "as_negative"][self as usize]
    }
}

impl Indeterminate {
    /// Both groups together.
    pub fn people(self) -> u64 {
        self.diseased + self.healthy
    }

    /// The table of definite results, with these people added.
    pub fn counted(self, definite: Counts, handling: Handling) -> Counts {
        let Self { diseased, healthy } = self;
        let added = match handling {
            Handling::LeftOut => Counts::new(0, 0, 0, 0),
            Handling::AsWrong => Counts::new(0, healthy, diseased, 0),
            Handling::AsPositive => Counts::new(diseased, healthy, 0, 0),
            Handling::AsNegative => Counts::new(0, 0, diseased, healthy),
        };
        Counts::pooled([definite, added].into_iter())
    }

    /// The yield: the share of everyone tested who got a definite result.
    pub fn definite_share(self, definite: Counts, confidence: Confidence) -> Estimate {
        let part = definite.people(Group::EVERYONE) as f64;
        let whole = part + self.people() as f64;
        let value = if whole > 0.0 { Ok(part / whole) } else { Err(Undefined(Group::EVERYONE)) };
        Estimate::new(value, confidence.proportion(part, whole), Unit::Percent)
    }
}
