use crate::numeral::plain;
use crate::{Form, Language, Refusal, Written, print};
use std::fmt;

/// More would overflow the 64-bit products of a search for the tables that fit.
const MOST_DECIMALS: i32 = 3;

/// A percentage with the digits that a paper printed: 41.0 says more than 41, and 0.4 says less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Printed {
    units: i64,
    /// Of the percentage. It is −1 for a fraction such as 0.9.
    decimals: i32,
}

impl Printed {
    /// Reads a percentage, with or without its sign. `9e1` is 90% to the nearest ten.
    ///
    /// # Errors
    /// Anything else.
    pub fn percent(text: &str) -> Result<Self, Refusal> {
        Self::read(text, 0)
    }

    /// Reads a figure as a paper prints it. With no % sign, a number up to 1 is a fraction. Also
    /// gives whether it was one.
    ///
    /// ```
    /// # use posttest_numbers::Printed;
    /// let read = |text| Printed::as_in_a_paper(text).unwrap().0.to_string();
    /// assert_eq!(["0.410", "41,0 %", ".87", "0.87%", "0.9", "1.0", "1", "0"].map(read), ["41.0", "41.0", "87", "0.87", "9e1", "10e1", "100", "0"]);
    /// assert_eq!(read("0.918 (95% CI 0.872–0.949)"), "91.8");
    /// ```
    ///
    /// # Errors
    /// Anything else.
    pub fn as_in_a_paper(text: &str) -> Result<(Self, bool), Refusal> {
        // An interval in brackets is often copied with its figure.
        let text = text.split(['(', '[']).next().unwrap_or_default();
        let is_fraction =
            Written::parse(text).and_then(Written::bare).is_some_and(|number| number.value <= 1.0);
        Ok((Self::read(text, if is_fraction { 2 } else { 0 })?, is_fraction))
    }

    /// The figure as a fraction.
    pub fn fraction(self) -> f64 {
        self.units as f64 / self.units_in_all() as f64
    }

    /// The figure in units of its last digit.
    pub fn units(self) -> i64 {
        self.units
    }

    /// The units in 100%.
    pub fn units_in_all(self) -> i64 {
        10_i64.pow((2 + self.decimals) as u32)
    }

    /// As it would be typed again: "41.0%", or "0.9".
    pub fn in_words(self, language: Language) -> String {
        match u32::try_from(self.decimals) {
            Ok(decimals) => print::fixed(100.0 * self.fraction(), decimals, language) + "%",
            Err(_) => print::fixed(self.fraction(), 1, language),
        }
    }

    /// Moves the decimal point `shift` places to the right.
    fn read(text: &str, shift: i32) -> Result<Self, Refusal> {
        let written = Written::parse(text)
            .filter(|written| written.form == Form::Measured)
            .ok_or(Refusal::NotAFigure)?;
        let text = plain(text);
        let shown = text
            .split_once(['.', ','])
            .map_or(0, |(_, rest)| rest.bytes().take_while(u8::is_ascii_digit).count());
        let exponent = text.split_once('e').and_then(|(_, power)| power.parse::<i8>().ok()).unwrap_or(0);
        let decimals = match shown.min(99) as i32 - i32::from(exponent) - shift {
            // A bare 1 or 0 means all or none, not "more or less than half".
            ..=-2 => 0,
            decimals @ ..=MOST_DECIMALS => decimals,
            _ => return Err(Refusal::TooManyDecimals(MOST_DECIMALS)),
        };
        let figure =
            Self { units: (written.numeral.value * 10_f64.powi(decimals + shift)).round() as i64, decimals };
        if (0..=figure.units_in_all()).contains(&figure.units) {
            Ok(figure)
        } else {
            Err(Refusal::RateOutOfRange)
        }
    }
}

/// The percentage as a link holds it.
impl fmt::Display for Printed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.decimals < 0 {
            write!(out, "{}e1", self.units)
        } else {
            out.write_str(self.in_words(Language::OF_LINKS).trim_end_matches('%'))
        }
    }
}
