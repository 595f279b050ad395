//! Our marking of a number, as the ranges that a platform's numerical question takes.

use crate::marking::Marker;
use crate::{Quantity, Slip};
use metrics::Unit;
use words::t;

/// In the units that a student types, so a percentage is out of 100.
pub struct Band {
    pub middle: f64,
    pub reach: f64,
    pub is_right: bool,
    pub feedback: String,
}

/// A platform takes the first that fits.
pub fn bands(answer: &Quantity, slips: &[Slip]) -> Vec<Band> {
    let marker = Marker { answer, slips };
    let typed = if answer.unit() == Some(Unit::Percent) { 100.0 } else { 1.0 };
    // The margin keeps a range's own ends inside it.
    let band = |value: f64, reach: f64, scale: f64, is_right: bool, feedback: String| Band {
        middle: value * typed * scale,
        reach: reach * (1.0 + 1e-6) * typed * scale,
        is_right,
        feedback,
    };
    let scaled =
        |scale, is_right, feedback| band(answer.value, marker.tolerance(), scale, is_right, feedback);

    // As in the player, 0.33 will do for 33%, and 41 for a score of 0.41.
    let (other_scale, most) = match answer.unit() {
        Some(Unit::Percent) => (Some(0.01), 100.0),
        Some(Unit::Score) => ((answer.value >= 0.02).then_some(100.0), 100.0),
        Some(Unit::Ratio) | None => (None, f64::INFINITY),
    };
    let right = [1.0].into_iter().chain(other_scale).map(|scale| scaled(scale, true, String::new()));
    let slips =
        distinct(slips).map(|slip| band(slip.value, marker.reach(slip), 1.0, false, slip.mistake.in_words()));
    // In English a platform reads 33,1 as 331. That is right where it can mean nothing else.
    let commas = [10.0, 100.0, 1000.0].into_iter().filter(|_| answer.unit().is_some()).map(|scale| {
        let is_right = (answer.value.abs() - marker.tolerance()) * typed * scale > most;
        scaled(scale, is_right, t!("export-decimal-comma", is_right = is_right))
    });
    // Moodle shows the first as the answer. Any correct rounding is right, even where a slip lies nearer.
    let as_printed =
        answer.roundings().find(|&rounding| answer.with(rounding).to_string() == answer.to_string());
    let rough = answer.roundings().filter(|rounding| (rounding - answer.value).abs() > marker.tolerance());
    let roundings = as_printed.into_iter().chain(rough).map(|it| band(it, 0.0, 1.0, true, String::new()));
    roundings.chain(right).chain(slips).chain(commas).collect()
}

/// Of two slips that give one number, the first is the likelier.
pub fn distinct(slips: &[Slip]) -> impl Iterator<Item = &Slip> {
    let is_first = |&(place, slip): &(usize, &Slip)| {
        slips[..place].iter().all(|it| (it.value - slip.value).abs() > 1e-9)
    };
    slips.iter().enumerate().filter(is_first).map(|(_, slip)| slip)
}

/// How to type the answer.
pub fn advice(answer: &Quantity) -> String {
    match answer.unit() {
        Some(Unit::Percent) => t!("export-advice-percentage"),
        Some(Unit::Score | Unit::Ratio) => t!("export-advice-number"),
        None => t!("export-advice-count"),
    }
}

/// With a decimal point in any language, and no float noise.
pub fn digits(value: f64) -> String {
    format!("{value:.9e}").parse::<f64>().unwrap_or(value).to_string()
}
