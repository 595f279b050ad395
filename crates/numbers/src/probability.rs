/// A number from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, serde::Serialize, serde::Deserialize)]
pub struct Probability(f64);

/// The number was not from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfRange;

/// An `f64` holds this many decimal places of a probability faithfully.
const DECIMAL_GRID: f64 = 1e15;

impl Probability {
    /// Never.
    pub const ZERO: Self = Self(0.0);
    /// As likely as not.
    pub const HALF: Self = Self(0.5);
    /// Always.
    pub const ONE: Self = Self(1.0);

    /// The probability nearest to `fraction`. NaN gives 0.
    pub const fn nearest(fraction: f64) -> Self {
        // Negative zero would print as "-0%".
        Self(if fraction > 0.0 { fraction.min(1.0) } else { 0.0 })
    }

    /// The probability nearest to a percentage of up to 13 decimal places.
    ///
    /// ```
    /// # use posttest_numbers::Probability;
    /// assert_eq!(Probability::percent(86.9).get(), 0.869); // 86.9 / 100.0 is not
    /// ```
    pub const fn percent(percent: f64) -> Self {
        Self::nearest((percent * 1e13 + 0.5) as u64 as f64 / DECIMAL_GRID)
    }

    /// The probability as a fraction.
    pub const fn get(self) -> f64 {
        self.0
    }

    /// One minus the probability, as decimal arithmetic gives it.
    ///
    /// ```
    /// # use posttest_numbers::Probability;
    /// assert_eq!(Probability::percent(70.0).complement().get(), 0.3); // 1.0 - 0.7 is not
    /// ```
    pub fn complement(self) -> Self {
        let rest = 1.0 - self.0;
        let decimal = (rest * DECIMAL_GRID).round() / DECIMAL_GRID;
        Self(if decimal > 0.0 { decimal } else { rest })
    }

    /// The odds, which are infinite for a certainty.
    pub fn odds(self) -> f64 {
        self.0 / self.complement().0
    }

    /// The probability after a result with this likelihood ratio. There is none where the result
    /// contradicts a certainty.
    ///
    /// ```
    /// # use posttest_numbers::Probability;
    /// assert_eq!(Probability::HALF.after(3.0), Some(Probability::percent(75.0)));
    /// assert_eq!(Probability::ONE.after(0.0), None);
    /// ```
    pub fn after(self, likelihood_ratio: f64) -> Option<Self> {
        Self::from_odds(self.odds() * likelihood_ratio)
    }

    /// The probability with these odds. It is 1 only for infinite odds, and there is none for NaN.
    pub fn from_odds(odds: f64) -> Option<Self> {
        let fraction =
            if odds == f64::INFINITY { 1.0 } else { (odds / (1.0 + odds)).min(1.0_f64.next_down()) };
        (!odds.is_nan()).then(|| Self::nearest(fraction))
    }

    /// Whether this is at or above a threshold. Odds arithmetic can land a hair below one that it should meet.
    pub fn reaches(self, threshold: Self) -> bool {
        self.0 >= threshold.0 * (1.0 - 1e-12)
    }

    /// Whether this is exactly 0 or 1.
    pub fn is_certain(self) -> bool {
        self == Self::ZERO || self == Self::ONE
    }
}

impl TryFrom<f64> for Probability {
    type Error = OutOfRange;

    fn try_from(fraction: f64) -> Result<Self, OutOfRange> {
        (0.0..=1.0).contains(&fraction).then(|| Self::nearest(fraction)).ok_or(OutOfRange)
    }
}
