use crate::english::print;
use std::fmt;

/// Why some text was not accepted. It prints as a message for whoever typed it.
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

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match *self {
            Self::NotARate => "Enter a number, such as 12.5 or 1 in 800.".into(),
            Self::RateOutOfRange => "Enter a percentage from 0 to 100.".into(),
            Self::PartAboveWhole => "The first number cannot be larger than the second.".into(),
            Self::RateTooFine => "That is within 1 in a billion of 0% or 100%. Round it.".into(),
            Self::OddsOrRisk => "A colon can mean odds or risk. Write it like 1 in 800.".into(),
            Self::AmbiguousMark(thousands, decimal) => {
                format!("That could mean {thousands} or {decimal}. Leave out thousands marks.")
            }
            Self::NotACount => "Enter a number of people, such as 120.".into(),
            Self::PercentForCount => "Enter a count of people, not a percentage.".into(),
            Self::NegativeCount => "A count cannot be negative.".into(),
            Self::FractionalCount => "A count is a whole number.".into(),
            Self::CountOutOfRange(least, most) => {
                format!("Enter a count from {} to {}.", print::count(least), print::count(most))
            }
            Self::NotBetween(least, most) => {
                format!("Enter a number from {} to {}.", print::number(least), print::number(most))
            }
            Self::NotAScore => "Enter a number, such as 0.5.".into(),
            Self::OtherSign(sign) => {
                let end = if sign == '≥' { "lowest" } else { "highest" };
                format!("This threshold takes {sign}. Enter the {end} score that counts as positive.")
            }
            Self::PercentForScore => "These scores are not percentages. Enter it as the file has it.".into(),
            Self::NotAFigure => "Enter the figure as it is printed, such as 41.2 or 0.412.".into(),
            Self::TooManyDecimals(most) => format!("Round it to a percentage with up to {most} decimals."),
        })
    }
}

impl From<Refusal> for String {
    fn from(refusal: Refusal) -> Self {
        refusal.to_string()
    }
}
