//! A numeral with the signs that people put around it.

use crate::Numeral;
use crate::numeral::plain;

/// How a number was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// As itself.
    Measured,
    /// As in <0.01. The numeral is the limit.
    Below,
    /// As in >50.
    Above,
    /// As in 1:80. The numeral is the dilution.
    Titre,
}

/// A number as it was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Written {
    /// Never scaled: 6.5% is 6.5.
    pub numeral: Numeral,
    /// How it was given.
    pub form: Form,
    /// Whether it has a % sign.
    pub is_percent: bool,
}

impl Written {
    /// Gives `None` for anything but one finite number.
    ///
    /// ```
    /// # use posttest_numbers::{Form, Written};
    /// let read = |text| Written::parse(text).map(|it| (it.numeral.value, it.form, it.is_percent));
    /// assert_eq!(read("< 0,01"), Some((0.01, Form::Below, false)));
    /// assert_eq!(read("6.5 %"), Some((6.5, Form::Measured, true)));
    /// assert_eq!(read("1:160"), Some((160.0, Form::Titre, false)));
    /// assert_eq!(read("1 374.5 H"), Some((1374.5, Form::Measured, false)));
    /// assert_eq!(["NaN", "inf", "4a", "1+", "43\t118"].map(read), [None; 5]);
    /// ```
    pub fn parse(text: &str) -> Option<Self> {
        let text = plain(text);
        // Analysers flag results outside the normal range, and those are the rows that matter most.
        let unflagged =
            [" h", " l", " hh", " ll"].iter().find_map(|flag| text.strip_suffix(flag)).unwrap_or(&text);
        let text = unflagged.trim_end_matches(['*', '↑', '↓', '†', ' ']);
        let limits = [(['<', '≤'], Form::Below), (['>', '≥'], Form::Above)];
        let limit = limits.into_iter().find_map(|(signs, form)| Some((text.strip_prefix(signs)?, form)));
        let text = limit.map_or(text, |(rest, _)| rest.trim_start_matches(['=', ' ']));
        let titre = text.strip_prefix("1:").filter(|dilution| !dilution.starts_with('0'));
        let percent = ["%", "percent", "per cent"].iter().find_map(|sign| text.strip_suffix(sign));
        let percent = percent.or(text.strip_prefix('%'));
        let form = limit.map(|(_, form)| form).or(titre.map(|_| Form::Titre)).unwrap_or(Form::Measured);
        Some(Self {
            numeral: Numeral::parse(titre.or(percent).unwrap_or(text))?,
            form,
            is_percent: percent.is_some(),
        })
    }

    /// The numeral, if it has no sign around it.
    pub fn bare(self) -> Option<Numeral> {
        (self.form == Form::Measured && !self.is_percent).then_some(self.numeral)
    }
}
