/// Why some text was not accepted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// The text is not a rate.
    NotARate,
    /// The rate is below 0% or above 100%.
    RateOutOfRange,
    /// A frequency such as "5 in 2" or "1 in 0".
    PartAboveWhole,
    /// The rate is within one in a billion of 0% or 100%.
    RateTooFine,
    /// "1:4" is 20% as odds and 25% as a risk.
    OddsOrRisk,
    /// A mark could be for thousands or for decimals, which give these two values.
    AmbiguousMark(f64, f64),
    /// The text is not a count.
    NotACount,
    /// A percentage was given for a count.
    PercentForCount,
    /// The count is below zero.
    NegativeCount,
    /// The count has a fractional part.
    FractionalCount,
    /// The count is outside these limits.
    CountOutOfRange(u64, u64),
    /// The text is not a number within these limits.
    NotBetween(f64, f64),
    /// The text is not a score.
    NotAScore,
    /// A threshold has another sign than this one, which is in force.
    OtherSign(char),
    /// A threshold has a % sign, and its scores do not.
    PercentForScore,
    /// The text is not a figure from a paper.
    NotAFigure,
    /// A figure has more than this many decimals as a percentage.
    TooManyDecimals(i32),
}
