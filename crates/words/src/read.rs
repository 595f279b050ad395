//! Numbers as the user types them. Each error is a message for whoever typed it.

use crate::{print, t};
use metrics::Probability;
use numbers::Refusal;
pub use numbers::english::answer;
use numbers::english::read;
pub use numbers::read::{ScoreScale, as_fraction};

pub fn rate(text: &str) -> Result<Probability, String> {
    read::rate(text).map_err(advice)
}

pub fn count(text: &str) -> Result<u64, String> {
    read::count(text).map_err(advice)
}

pub fn count_between(text: &str, least: u64, most: u64) -> Result<u64, String> {
    read::count_between(text, least, most).map_err(advice)
}

pub fn number_between(text: &str, least: f64, most: f64) -> Result<f64, String> {
    read::number_between(text, least, most).map_err(advice)
}

pub fn threshold(text: &str, scale: ScoreScale) -> Result<f64, String> {
    read::threshold(text, scale).map_err(advice)
}

/// Says how a bare number below 1 was read, since its writer may have meant a fraction.
pub fn rate_remark(text: &str) -> Option<String> {
    let [taken, meant] = [read::rate(text).ok()?, as_fraction(text)?].map(print::rate);
    Some(t!("number-read-as", taken = taken, meant = meant))
}

/// Says that a mark was taken for thousands, since its writer may have meant decimals.
pub fn thousands_remark(text: &str, taken: f64) -> Option<String> {
    let meant = numbers::read::as_decimal(text, taken)?;
    Some(t!("number-read-as", taken = taken.to_string(), meant = meant.to_string()))
}

pub fn advice(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotARate => t!("number-not-a-rate"),
        Refusal::RateOutOfRange => t!("number-rate-out-of-range"),
        Refusal::PartAboveWhole => t!("number-part-above-whole"),
        Refusal::RateTooFine => t!("number-rate-too-fine"),
        Refusal::OddsOrRisk => t!("number-odds-or-risk"),
        Refusal::AmbiguousMark(thousands, decimal) => {
            t!("number-ambiguous-mark", thousands = thousands.to_string(), decimal = decimal.to_string())
        }
        Refusal::NotACount => t!("number-not-a-count"),
        Refusal::PercentForCount => t!("number-percent-for-count"),
        Refusal::NegativeCount => t!("number-negative-count"),
        Refusal::FractionalCount => t!("number-fractional-count"),
        Refusal::CountOutOfRange(least, most) => t!("number-count-out-of-range", least = least, most = most),
        Refusal::NotBetween(least, most) => {
            t!("number-not-between", least = print::number(least), most = print::number(most))
        }
        Refusal::NotAScore => t!("number-not-a-score"),
        Refusal::OtherSign(sign) => t!("number-other-sign", is_at_least = sign == '≥'),
        Refusal::PercentForScore => t!("number-percent-for-score"),
        Refusal::NotAFigure => t!("number-not-a-figure"),
        Refusal::TooManyDecimals(most) => t!("number-too-many-decimals", most = most.unsigned_abs()),
    }
}
