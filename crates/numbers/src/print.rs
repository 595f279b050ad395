//! Numbers as people read them. Nothing prints as 0%, 100%, 0 or 1 unless it is exactly that.

use crate::{Language, Probability};

/// A whole number with thousands marks.
///
/// ```
/// assert_eq!(posttest_numbers::english::print::count(9310), "9,310");
/// ```
pub fn count(people: u64, language: Language) -> String {
    let mut text = people.to_string();
    let mut mark = text.len();
    while mark > 3 {
        mark -= 3;
        text.insert(mark, language.thousands_mark);
    }
    text
}

/// An unrounded number of people, with enough digits to redo a sum by hand.
///
/// ```
/// assert_eq!([180.0, 0.18, 9.981].map(posttest_numbers::english::print::amount), ["180", "0.18", "9.98"]);
/// ```
pub fn amount(people: f64, language: Language) -> String {
    // Beside 9,971, the three decimals of 9.981 would look like thousands.
    let digits = if (1.0..10.0).contains(&people) { 3 } else { 4 };
    trimmed(fixed(people, places_for(people, digits).max(1), language), language)
}

/// A percentage to say aloud.
///
/// ```
/// use posttest_numbers::english::print::headline_percent;
/// assert_eq!([0.2687, 0.0441, 0.99786, 1e-7].map(headline_percent), ["27%", "4.4%", "99.8%", "<0.001%"]);
/// ```
pub fn headline_percent(fraction: f64, language: Language) -> String {
    bounded(fraction * 100.0, 100.0, 0, 1, language) + "%"
}

/// A percentage to say aloud, with the digits that put it on the right side of each threshold.
///
/// ```
/// use posttest_numbers::{Probability, english::print::percent_beside};
/// let print = |fraction| percent_beside(fraction, &[10.0, 80.0].map(Probability::percent));
/// assert_eq!([0.7994, 0.79999, 0.8, 0.803, 0.69].map(print), ["79.9%", "79.999%", "80%", "80%", "69%"]);
/// ```
pub fn percent_beside(fraction: f64, thresholds: &[Probability], language: Language) -> String {
    let agrees = |text: &String| {
        let same_side = |shown: Probability| {
            thresholds.iter().all(|&threshold| {
                shown.reaches(threshold) == Probability::nearest(fraction).reaches(threshold)
            })
        };
        crate::read::rate(text, language).map_or(true, same_side)
    };
    let finer = (1..=10).map(|places| fixed(fraction * 100.0, places, language) + "%");
    let usual = headline_percent(fraction, language);
    [usual.clone()].into_iter().chain(finer).find(agrees).unwrap_or(usual)
}

/// A percentage for a table.
///
/// ```
/// use posttest_numbers::english::print::percent;
/// assert_eq!([0.9, 0.2687, 0.99786, 0.30001].map(percent), ["90%", "26.9%", "99.79%", "30.0%"]);
/// ```
pub fn percent(fraction: f64, language: Language) -> String {
    bounded(fraction * 100.0, 100.0, 1, 2, language) + "%"
}

/// A score from −1 to 1, such as kappa or an AUC.
///
/// ```
/// use posttest_numbers::english::print::score;
/// assert_eq!([0.4759, -0.5, 0.9996].map(score), ["0.48", "−0.5", "0.9996"]);
/// ```
pub fn score(value: f64, language: Language) -> String {
    let size = bounded(value.abs(), 1.0, 2, 1, language);
    match size.strip_prefix(['<', '>']) {
        _ if value >= 0.0 => size,
        Some(limit) if size.starts_with('<') => format!(">−{limit}"),
        Some(limit) => format!("<−{limit}"),
        None => format!("−{size}"),
    }
}

/// A ratio from 0 to infinity, such as a likelihood ratio.
///
/// ```
/// use posttest_numbers::english::print::ratio;
/// assert_eq!([18.0, 0.10526, 3.5652, f64::INFINITY].map(ratio), ["18", "0.11", "3.57", "∞"]);
/// ```
pub fn ratio(value: f64, language: Language) -> String {
    if value == f64::INFINITY {
        "∞".into()
    } else if value > 1e9 {
        format!(">{}", count(1_000_000_000, language))
    } else if value > 0.0 && value < 1e-5 {
        format!("<{}", fixed(1e-5, 5, language))
    } else {
        rounded(value, places_for(value, if value < 1.0 { 2 } else { 3 }), language)
    }
}

/// A percentage and its two limits, all with the same decimals.
///
/// ```
/// use posttest_numbers::english::print::percent_with_limits as print;
/// assert_eq!(print([0.98616, 0.97596, 0.99207]), ["98.6%", "97.6%", "99.2%"]);
/// assert_eq!(print([0.98, 0.8950, 0.99965]), ["98.00%", "89.50%", "99.97%"]);
/// assert_eq!(print([1.0, 0.9143, 1.0]), ["100%", "91.4%", "100%"]);
/// ```
pub fn percent_with_limits(fractions: [f64; 3], language: Language) -> [String; 3] {
    let percents = fractions.map(|fraction| fraction * 100.0);
    let usual = percents.map(|percent| bounded(percent, 100.0, 1, 2, language));
    alike(percents, usual, 1, Some(100.0), language).map(|number| number + "%")
}

/// A score and its two limits, all with the same decimals.
///
/// ```
/// use posttest_numbers::english::print::score_with_limits as print;
/// assert_eq!(print([0.2, -0.0412, 0.44]), ["0.20", "−0.04", "0.44"]);
/// ```
pub fn score_with_limits(scores: [f64; 3], language: Language) -> [String; 3] {
    alike(scores, scores.map(|value| score(value, language)), 2, Some(1.0), language)
}

/// A ratio and its two limits, all with the same decimals.
///
/// ```
/// use posttest_numbers::english::print::ratio_with_limits as print;
/// assert_eq!(print([0.1263, 0.0743, 0.2148]), ["0.13", "0.07", "0.21"]);
/// assert_eq!(print([1.0, 0.85, 1.21]), ["1.00", "0.85", "1.21"]);
/// assert_eq!(print([1.5, 1.002, 2.246]), ["1.500", "1.002", "2.246"]);
/// assert_eq!(print([f64::INFINITY, 3.84, f64::INFINITY]), ["∞", "3.8", "∞"]);
/// ```
pub fn ratio_with_limits(ratios: [f64; 3], language: Language) -> [String; 3] {
    let [value, low, high] = ratios;
    let wanted = [(value, if value < 1.0 { 2 } else { 3 }), (low.max(0.1), 2), (high, 2)];
    let wanted = wanted.into_iter().filter(|&(ratio, _)| (1e-5..=1e9).contains(&ratio));
    let places = wanted.map(|(ratio, digits)| places_for(ratio, digits)).max().unwrap_or(0);
    alike(ratios, ratios.map(|value| ratio(value, language)), places, None, language)
}

/// A value and its limits with the decimals of the value's `usual` form, or more where a number would look
/// like 0, the `top` of its scale or a ratio of 1, or the limits like each other. An end of the scale and a
/// bound such as "<0.001" have no decimals to match.
fn alike(
    numbers: [f64; 3],
    usual: [String; 3],
    least: u32,
    top: Option<f64>,
    language: Language,
) -> [String; 3] {
    let [value, low, high] = numbers;
    let is_landmark = |number: f64| number == 0.0 || number.abs() == top.unwrap_or(1.0);
    let is_an_end = |number: f64| number == 0.0 || Some(number.abs()) == top;
    let keeps_bounds = usual[1] != usual[2];
    let is_kept = |number: f64, usual: &str| {
        !number.is_finite() || is_an_end(number) || (keeps_bounds && usual.starts_with(['<', '>']))
    };
    let at = |number: f64, places: u32| {
        let unit = 10_f64.powi(places as i32);
        (number * unit * (1.0 + 4.0 * f64::EPSILON)).round() / unit
    };
    let decimals = usual[0].split_once(language.decimal_mark).filter(|_| !is_kept(value, &usual[0]));
    let mut places = decimals.map_or(0, |(_, decimals)| decimals.len() as u32).max(least);
    let misleads = |places| {
        let mut shown = numbers.iter().zip(&usual).filter(|&(&number, usual)| !is_kept(number, usual));
        shown.any(|(&number, _)| !is_landmark(number) && is_landmark(at(number, places)))
    };
    while places < 12 && misleads(places) {
        places += 1;
    }
    if at(low, places) == at(high, places) {
        let step =
            [value - low, high - value].into_iter().filter(|&gap| gap > 0.0).fold(high - low, f64::min);
        places = places.max(places_for(step, 2));
    }
    let mut usual = usual.into_iter();
    numbers.map(|number| {
        let kept = usual.next().filter(|usual| is_kept(number, usual));
        kept.unwrap_or_else(|| signed(number, places, language))
    })
}

/// A rate that someone chose, with the digits they gave it, up to six that matter.
///
/// ```
/// # use posttest_numbers::{Probability, english::print::rate};
/// assert_eq!([86.9, 99.9999, 100.0 / 3.0].map(Probability::percent).map(rate), ["86.9%", "99.9999%", "33.33%"]);
/// ```
pub fn rate(rate: Probability, language: Language) -> String {
    let percent = rate.get() * 100.0;
    let from_end = percent.min(100.0 - percent);
    let as_given = places_for(from_end, 6).min(places_for(percent, 12));
    let places = if is_exact(percent, as_given) { as_given } else { places_for(from_end, 4) };
    trimmed(fixed(percent, places, language), language) + "%"
}

/// A rate as a bare percentage that reads back as the same rate, for links.
pub fn link_percent(rate: Probability) -> String {
    let (percent, language) = (rate.get() * 100.0, Language::OF_LINKS);
    trimmed(fixed(percent, places_for(percent, 14), language), language)
}

/// A rate as a part and a whole that are small whole numbers, and whether they give it exactly.
pub fn frequency(rate: Probability, language: Language) -> ([String; 2], bool) {
    let fraction = rate.get();
    let rarer = fraction.min(rate.complement().get());
    let one_in = if rarer > 0.0 { (1.0 / rarer).round() } else { 100.0 };
    let fits = |whole: &f64| is_exact(fraction * whole, 0);
    let exact = [one_in, 5.0, 10.0, 20.0, 100.0].into_iter().find(fits);
    let whole = exact.unwrap_or(if rarer < 0.1 { one_in } else { 100.0 });
    ([fixed(fraction * whole, 0, language), fixed(whole, 0, language)], exact.is_some())
}

/// Any number, with the decimals that give two digits of a difference of `step`.
///
/// ```
/// assert_eq!(posttest_numbers::english::print::to_resolve(-1234.5678, 0.5), "−1,234.57");
/// ```
pub fn to_resolve(value: f64, step: f64, language: Language) -> String {
    signed(value, places_for(step, 2), language)
}

fn signed(value: f64, places: u32, language: Language) -> String {
    let size = fixed(value.abs(), places, language);
    if value < 0.0 && size.contains(|digit| ('1'..='9').contains(&digit)) {
        format!("−{size}")
    } else {
        size
    }
}

/// Any number to four significant digits, or to the unit, with no trailing zeros.
///
/// ```
/// assert_eq!([0.30000000000000004, -2.5, 12345.6, 0.0].map(posttest_numbers::english::print::number), ["0.3", "−2.5", "12,346", "0"]);
/// ```
pub fn number(value: f64, language: Language) -> String {
    tick(value, value.abs() / 10.0, language)
}

/// An observed score, with every digit that it needs to be typed back.
///
/// ```
/// assert_eq!([0.1424, -3.0, 7.5e-11].map(posttest_numbers::english::print::observed), ["0.1424", "−3", "7.5e-11"]);
/// ```
pub fn observed(score: f64, language: Language) -> String {
    let size = if score == 0.0 || (1e-5..1e15).contains(&score.abs()) {
        score.abs().to_string()
    } else {
        format!("{:e}", score.abs())
    };
    let size = size.replace('.', &language.decimal_mark.to_string());
    if score < 0.0 { format!("−{size}") } else { size }
}

/// The nearest number with two significant digits, for a value that was dragged and not typed.
pub fn to_two_digits(value: f64) -> f64 {
    let unit = 10_f64.powi(places_for(value, 2) as i32);
    (value * unit).round() / unit
}

/// One of a row of round numbers that are `step` apart.
pub fn tick(value: f64, step: f64, language: Language) -> String {
    if value.is_normal() && !(1e-6..1e12).contains(&value.abs()) {
        let power = (value.abs().log10() + 1e-9).floor();
        format!("{}e{}", number(value / 10_f64.powf(power), language), power as i32)
    } else {
        trimmed(to_resolve(value, step / 10.0, language), language)
    }
}

/// A value from 0 to `top`, with two significant digits near 0 and `top_digits` near the top.
fn bounded(value: f64, top: f64, least_places: u32, top_digits: i32, language: Language) -> String {
    let limit = top * 1e-5;
    let limit_places = places_for(limit, 1);
    // The margin keeps a value that is the limit, give or take float noise, inside it.
    let is_past_limit = |distance: f64| distance > 0.0 && distance < limit * (1.0 - 1e-9);
    if is_past_limit(value) {
        format!("<{}", fixed(limit, limit_places, language))
    } else if is_past_limit(top - value) {
        format!(">{}", fixed(top - limit, limit_places, language))
    } else {
        let places = places_for(value, 2).max(places_for(top - value, top_digits).min(limit_places));
        rounded(value, places.max(least_places), language)
    }
}

/// The decimal places that show `digits` significant digits.
fn places_for(value: f64, digits: i32) -> u32 {
    if value <= 0.0 {
        return 0;
    }
    let magnitude = (value * (1.0 + 1e-9)).log10().floor() as i32;
    (digits - 1).saturating_sub(magnitude).clamp(0, 22) as u32
}

/// Trailing zeros stay only where they say that the value was rounded.
fn rounded(value: f64, places: u32, language: Language) -> String {
    let text = fixed(value, places, language);
    if is_exact(value, places) { trimmed(text, language) } else { text }
}

fn is_exact(value: f64, places: u32) -> bool {
    let scaled = value * 10_f64.powi(places as i32);
    (scaled - scaled.round()).abs() <= scaled * 1e-13
}

/// Rounds halves up as on paper, where `format!` would round 12.5 to 12.
pub(crate) fn fixed(value: f64, places: u32, language: Language) -> String {
    let scaled = (value * 10_f64.powi(places as i32) * (1.0 + 4.0 * f64::EPSILON)).round() as u64;
    let (whole, decimals) =
        10_u64.checked_pow(places).map_or((0, scaled), |unit| (scaled / unit, scaled % unit));
    match places as usize {
        0 => count(whole, language),
        width => format!("{}{}{decimals:0width$}", count(whole, language), language.decimal_mark),
    }
}

fn trimmed(mut text: String, language: Language) -> String {
    if text.contains(language.decimal_mark) {
        text.truncate(text.trim_end_matches('0').trim_end_matches(language.decimal_mark).len());
    }
    text
}
