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
        percent_with_limits(fractions: [f64; 3]) -> [String; 3];
        score_with_limits(scores: [f64; 3]) -> [String; 3];
        ratio_with_limits(ratios: [f64; 3]) -> [String; 3];
        rate(rate: Probability) -> String;
        to_resolve(value: f64, step: f64) -> String;
        number(value: f64) -> String;
        observed(score: f64) -> String;
        tick(value: f64, step: f64) -> String;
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
}

/// Answers as English speakers give them.
pub mod answer {
    use crate::Refusal;

    in_english! { answer:
        percentage(text: &str) -> Result<Vec<f64>, Refusal>;
        quotient(text: &str) -> Option<f64>;
        people(text: &str) -> Result<u64, Refusal>;
    }
}
