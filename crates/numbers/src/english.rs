//! The grammar in English, which is the only language of the pages.

/// Each function of a module, with the language filled in.
macro_rules! in_english {
    ($module:ident: $($name:ident($($argument:ident: $kind:ty),*) -> $result:ty;)*) => {$(
        #[doc = concat!("[`crate::", stringify!($module), "::", stringify!($name), "`] in English.")]
        pub fn $name($($argument: $kind),*) -> $result {
            crate::$module::$name($($argument,)* crate::Language::ENGLISH)
        }
    )*};
}

/// Numbers as English writes them.
pub mod print {
    use crate::Probability;
    pub use crate::print::{link_percent, to_two_digits};

    in_english! { print:
        count(people: u64) -> String;
        amount(people: f64) -> String;
        headline_percent(fraction: f64) -> String;
        percent_beside(fraction: f64, thresholds: &[Probability]) -> String;
        percent(fraction: f64) -> String;
        score(value: f64) -> String;
        ratio(value: f64) -> String;
        rate(rate: Probability) -> String;
        to_resolve(value: f64, step: f64) -> String;
        number(value: f64) -> String;
        observed(score: f64) -> String;
        tick(value: f64, step: f64) -> String;
    }

    /// A rate as a frequency in small whole numbers.
    ///
    /// ```
    /// # use posttest_numbers::{Probability, english::print::frequency};
    /// let rates = [2.0, 0.59, 40.0, 99.9].map(Probability::percent);
    /// assert_eq!(rates.map(frequency), ["1 in 50", "about 1 in 169", "2 in 5", "999 in 1,000"]);
    /// ```
    pub fn frequency(rate: Probability) -> String {
        let ([part, whole], is_exact) = crate::print::frequency(rate, crate::Language::ENGLISH);
        format!("{}{part} in {whole}", if is_exact { "" } else { "about " })
    }

    /// Several things in a sentence.
    ///
    /// ```
    /// assert_eq!(posttest_numbers::english::print::list(&["a", "b", "c"].map(String::from)), "a, b and c");
    /// ```
    pub fn list(items: &[String]) -> String {
        match items {
            [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
            _ => items.concat(),
        }
    }

    /// A user's text in quotation marks, cut short if it is long.
    pub fn quoted(text: &str) -> String {
        match text.char_indices().nth(60) {
            Some((cut, _)) => format!("“{}…”", &text[..cut]),
            None => format!("“{text}”"),
        }
    }

    /// As in “a”, “b” and “c”.
    pub fn quoted_list(names: &[String]) -> String {
        list(&names.iter().map(|name| quoted(name)).collect::<Vec<_>>())
    }
}

/// Numbers as English speakers type them.
pub mod read {
    pub use crate::read::{ScoreScale, as_fraction};
    use crate::{Probability, Refusal};

    in_english! { read:
        rate(text: &str) -> Result<Probability, Refusal>;
        count(text: &str) -> Result<u64, Refusal>;
        count_between(text: &str, least: u64, most: u64) -> Result<u64, Refusal>;
        threshold(text: &str, scale: ScoreScale) -> Result<f64, Refusal>;
        number_between(text: &str, least: f64, most: f64) -> Result<f64, Refusal>;
    }

    /// Says how a bare number below 1 was read, since its writer may have meant a fraction.
    pub fn rate_remark(text: &str) -> Option<String> {
        let [taken, meant] = [rate(text).ok()?, as_fraction(text)?].map(super::print::rate);
        Some(format!("Read as {taken}, not {meant}."))
    }

    /// Says that a mark was taken for thousands, since its writer may have meant decimals.
    pub fn thousands_remark(text: &str, taken: f64) -> Option<String> {
        Some(format!("Read as {taken}, not {}.", crate::read::as_decimal(text, taken)?))
    }
}
