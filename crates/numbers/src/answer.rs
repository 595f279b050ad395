//! Numbers as a learner gives them, with the words and signs that come naturally in an answer.

use crate::numeral::{hundredth, plain};
use crate::{Form, Language, Refusal, Written, read};

const BEFORE: [&str; 8] = ["about", "around", "roughly", "~", "≈", "=", "x", "×"];
const AFTER: [&str; 8] = [".", "people", "patients", "times", "fold", "-", "x", "×"];

/// Each fraction that an answer in percent could mean, with the percentage first. A slip can give more
/// than 100%, so there is no upper limit.
///
/// ```
/// use posttest_numbers::english::answer::percentage;
/// assert_eq!(percentage("0,25"), Ok(vec![0.0025, 0.25]));
/// for text in ["25%", "about 1 in 4 people", "50 ÷ 200", "50 of 200"] {
///     assert_eq!(percentage(text), Ok(vec![0.25]));
/// }
/// ```
///
/// # Errors
/// Anything but a number from 0 up, or a frequency.
pub fn percentage(text: &str, language: Language) -> Result<Vec<f64>, Refusal> {
    let text = bare(text);
    match measured(&text) {
        Some(Written { numeral, .. }) if numeral.value < 0.0 => Err(Refusal::RateOutOfRange),
        Some(Written { numeral, is_percent: true, .. }) => Ok(vec![hundredth(numeral.value)]),
        Some(Written { numeral, .. }) => Ok(vec![hundredth(numeral.value), numeral.value]),
        None => Ok(vec![read::rate(&text, language)?.get()]),
    }
}

/// A number, a percentage, or one of those over another.
///
/// ```
/// use posttest_numbers::english::answer::quotient;
/// for text in ["18", "18 times", "18x", "×18", "18-fold", "90/5", "90% ÷ 5%", "0.9/0.05", "18:1", "18 to 1"] {
///     assert_eq!(quotient(text), Some(18.0), "{text}");
/// }
/// assert_eq!(["41%", "1/0", "many"].map(quotient), [Some(0.41), None, None]);
/// ```
pub fn quotient(text: &str, language: Language) -> Option<f64> {
    let number = |text: &str| {
        let Written { numeral, is_percent, .. } = measured(text)?;
        Some(if is_percent { hundredth(numeral.value) } else { numeral.settled(language, |_| true) })
    };
    let text = bare(text);
    let value = match ["/", ":", " to "].iter().find_map(|sign| text.split_once(sign)) {
        Some((above, below)) => number(above)? / number(below)?,
        None => number(&text)?,
    };
    value.is_finite().then_some(value)
}

/// A whole number of people.
///
/// ```
/// assert_eq!(posttest_numbers::english::answer::people("about 6,915 people"), Ok(6915));
/// ```
///
/// # Errors
/// As for [`read::count`].
pub fn people(text: &str, language: Language) -> Result<u64, Refusal> {
    read::count(&bare(text), language)
}

fn measured(text: &str) -> Option<Written> {
    Written::parse(text).filter(|written| written.form == Form::Measured)
}

fn bare(text: &str) -> String {
    let text = plain(text).replace('÷', "/");
    let text = BEFORE.iter().fold(&*text, |text, word| text.strip_prefix(word).unwrap_or(text).trim());
    AFTER.iter().fold(text, |text, word| text.strip_suffix(word).unwrap_or(text).trim()).into()
}
