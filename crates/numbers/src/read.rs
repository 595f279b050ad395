//! Numbers as people type them in a field, a link or an answer.

use crate::numeral::{hundredth, plain};
use crate::{Form, LARGEST_COUNT, Language, Numeral, Probability, Refusal, Written};

/// No rate but 0% and 100% may be closer to either than this.
const FINEST_RATE: f64 = 1e-9;

/// Reads a percentage, with or without its sign, or a frequency such as "1 in 2,500".
///
/// ```
/// use posttest_numbers::{Language, read::rate};
/// for text in ["12,5", "12.5 %", "1 in 8", "1/8", "125 per 1,000"] {
///     assert_eq!(rate(text, Language::ENGLISH).map(|rate| rate.get()), Ok(0.125));
/// }
/// ```
///
/// # Errors
/// Anything that is not one clear rate from 0% to 100%.
pub fn rate(text: &str, language: Language) -> Result<Probability, Refusal> {
    let text = plain(text);
    if text.split_once(':').is_some_and(|(part, _)| Numeral::parse(part).is_some()) {
        return Err(Refusal::OddsOrRisk);
    }
    let fraction = match Written::parse(&text).filter(|written| written.form == Form::Measured) {
        // No percentage has thousands.
        Some(percent) => hundredth(percent.numeral.value),
        None => {
            let words = ["/", "in every", "in", "out of", "of", "per"];
            let (part, whole) =
                words.iter().find_map(|word| text.split_once(word)).ok_or(Refusal::NotARate)?;
            let people =
                |text| without_doubt(Numeral::parse(text).ok_or(Refusal::NotARate)?, language, |_| true);
            let (part, whole) = (people(part)?, people(whole)?.max(0.0));
            if part > whole {
                return Err(Refusal::PartAboveWhole);
            }
            part / whole
        }
    };
    let rate = Probability::try_from(fraction).map_err(|_| Refusal::RateOutOfRange)?;
    let is_too_fine = !rate.is_certain() && rate.get().min(rate.complement().get()) < FINEST_RATE;
    if is_too_fine { Err(Refusal::RateTooFine) } else { Ok(rate) }
}

/// What a bare number below 1 would be as a fraction, which its writer may have meant.
///
/// ```
/// use posttest_numbers::read::as_fraction;
/// assert_eq!(["0.9", "0.9%", "9"].map(|text| as_fraction(text).map(|rate| rate.get())), [Some(0.9), None, None]);
/// ```
pub fn as_fraction(text: &str) -> Option<Probability> {
    let number = Written::parse(text)?.bare()?.value;
    (number > 0.0 && number < 1.0).then(|| Probability::nearest(number))
}

/// Reads a whole number of people, up to [`LARGEST_COUNT`].
///
/// ```
/// use posttest_numbers::{Language, read::count};
/// assert_eq!(["9,310", "9 310", "9310.0", "9.310"].map(|text| count(text, Language::ENGLISH)), [Ok(9310); 4]);
/// ```
///
/// # Errors
/// Anything that is not one clear whole number in range.
pub fn count(text: &str, language: Language) -> Result<u64, Refusal> {
    count_between(text, 0, LARGEST_COUNT, language)
}

/// Reads a whole number of people from `least` to `most`.
///
/// # Errors
/// As for [`count`].
pub fn count_between(text: &str, least: u64, most: u64, language: Language) -> Result<u64, Refusal> {
    let written = Written::parse(text).ok_or(Refusal::NotACount)?;
    let numeral = written.bare().ok_or(if written.is_percent {
        Refusal::PercentForCount
    } else {
        Refusal::NotACount
    })?;
    match without_doubt(numeral, language, |people| people.fract() == 0.0)? {
        people if people < 0.0 => Err(Refusal::NegativeCount),
        people if people.fract() != 0.0 => Err(Refusal::FractionalCount),
        people if people < least as f64 || people > most as f64 => Err(Refusal::CountOutOfRange(least, most)),
        people => Ok(people as u64),
    }
}

/// What is known of the scores that a threshold is for.
#[derive(Clone, Copy, Debug)]
pub struct ScoreScale<'a> {
    /// The ≥ or ≤ in force.
    pub sign: char,
    /// The lowest and the highest.
    pub range: (f64, f64),
    /// What follows each, if anything.
    pub unit: &'a str,
}

/// Reads a threshold, to the same `f64` that a file would give.
///
/// ```
/// use posttest_numbers::{Language, read::{ScoreScale, threshold}};
/// let read = |text| threshold(text, ScoreScale { sign: '≥', range: (0.2, 2400.0), unit: "ng/L" }, Language::ENGLISH);
/// assert_eq!([">= 0,5", "1:160", "1,000", "8,125", "7 ng/l"].map(read), [0.5, 160.0, 1000.0, 8.125, 7.0].map(Ok));
/// assert!([">80", "<80", "≤80", "80%"].into_iter().all(|text| read(text).is_err()));
/// ```
///
/// # Errors
/// Anything but one finite number, with the scores' own sign and unit or none.
pub fn threshold(text: &str, scale: ScoreScale, language: Language) -> Result<f64, Refusal> {
    let text = plain(text).replace(">=", "≥").replace("<=", "≤");
    let text = text.trim_start_matches([scale.sign, '=']);
    let written =
        Written::parse(text.strip_suffix(&plain(scale.unit)).unwrap_or(text)).ok_or(Refusal::NotAScore)?;
    match written.form {
        Form::Below | Form::Above => Err(Refusal::OtherSign(scale.sign)),
        _ if written.is_percent => Err(Refusal::PercentForScore),
        _ => Ok(written.numeral.settled(language, |score| (scale.range.0..=scale.range.1).contains(&score))),
    }
}

/// Reads a plain number from `least` to `most`.
///
/// # Errors
/// Anything else.
pub fn number_between(text: &str, least: f64, most: f64, language: Language) -> Result<f64, Refusal> {
    let is_in_range = |number: f64| (least..=most).contains(&number);
    let numeral = Written::parse(text).and_then(Written::bare);
    let number = numeral.map(|numeral| numeral.settled(language, is_in_range));
    number.filter(|&number| is_in_range(number)).ok_or(Refusal::NotBetween(least, most))
}

/// The decimal that some text could also have meant, where its mark was taken for thousands.
pub fn as_decimal(text: &str, taken: f64) -> Option<f64> {
    let numeral = Written::parse(text.trim_start_matches(['≥', '≤', '=']))?.numeral;
    (numeral.as_thousands() == Some(taken)).then_some(numeral.value)
}

/// Nobody writes a number of people with three decimals, so the language's decimal mark cannot settle one.
fn without_doubt(
    numeral: Numeral,
    language: Language,
    can_hold: impl Fn(f64) -> bool,
) -> Result<f64, Refusal> {
    match numeral.as_thousands() {
        Some(thousands) if numeral.has_decimal_mark_of(language) && can_hold(numeral.value) => {
            Err(Refusal::AmbiguousMark(thousands, numeral.value))
        }
        thousands => Ok(thousands.unwrap_or(numeral.value)),
    }
}
