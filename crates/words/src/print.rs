//! Numbers, lists and quotations as the user's language writes them.

use crate::t;
use metrics::{Outcome, Probability, Unit};
use numbers::Language;
pub use numbers::english::print::*;

/// A value as a table shows it.
pub fn in_unit(unit: Unit, value: f64) -> String {
    match unit {
        Unit::Percent => percent(value),
        Unit::Ratio => ratio(value),
        Unit::Score => score(value),
    }
}

/// A value, or words in its place.
pub fn outcome(unit: Unit, outcome: Outcome) -> String {
    outcome.map_or_else(|_| t!("not-defined"), |value| in_unit(unit, value))
}

/// Two ends of a range of percentages, each with the decimals that `print` gives the finer of them.
///
/// ```
/// # use posttest_words::print::{ends_alike, headline_percent};
/// assert_eq!(ends_alike([0.894, 0.9962], headline_percent), ["89.4%", "99.6%"]);
/// assert_eq!(ends_alike([0.472, 1.0], headline_percent), ["47%", "100%"]);
/// ```
pub fn ends_alike(fractions: [f64; 2], print: impl Fn(f64) -> String) -> [String; 2] {
    let places = |text: &str| {
        let decimals = text.split_once('.').filter(|_| !text.starts_with(['<', '>']));
        decimals.map_or(0, |(_, decimals)| decimals.trim_end_matches('%').len())
    };
    let most = fractions.iter().map(|&end| places(&print(end))).max().unwrap_or(0);
    fractions.map(|end| {
        let usual = print(end);
        let is_kept = places(&usual) == most || usual.starts_with(['<', '>']) || end == 0.0 || end == 1.0;
        if is_kept { usual } else { to_resolve(end * 100.0, 10_f64.powi(1 - most as i32)) + "%" }
    })
}

/// A rate as a frequency in small whole numbers.
///
/// ```
/// # use posttest_words::print::frequency;
/// let rates = [2.0, 0.59, 40.0, 99.9].map(metrics::Probability::percent);
/// assert_eq!(rates.map(frequency), ["1 in 50", "about 1 in 169", "2 in 5", "999 in 1,000"]);
/// ```
pub fn frequency(rate: Probability) -> String {
    let ([part, whole], is_exact) = numbers::print::frequency(rate, Language::ENGLISH);
    t!("frequency", part = part, whole = whole, is_exact = is_exact)
}

/// Several things in a sentence.
///
/// ```
/// assert_eq!(posttest_words::print::list(&["a", "b", "c"].map(String::from)), "a, b and c");
/// ```
pub fn list(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => t!("list-and", most = most.join(", "), last = last),
        _ => items.concat(),
    }
}

/// A user's text in quotation marks, cut short if it is long.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((cut, _)) => t!("quoted", text = format!("{}…", &text[..cut])),
        None => t!("quoted", text = text),
    }
}

/// As in “a”, “b” and “c”.
pub fn quoted_list(names: &[String]) -> String {
    list(&names.iter().map(|name| quoted(name)).collect::<Vec<_>>())
}

/// As in “a” or “b” or “c”.
pub fn quoted_alternatives(names: &[String]) -> String {
    let names = names.iter().map(|name| quoted(name));
    names.reduce(|first, second| t!("list-or", first = first, second = second)).unwrap_or_default()
}
