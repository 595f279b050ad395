//! One patient's chance of disease, in people and beside the thresholds for acting on it.

use crate::{print, t};
use metrics::Probability;
use metrics::bedside::Zone;

/// The test and treat thresholds.
pub type Thresholds = [Option<Probability>; 2];

/// Their keys in a link.
pub const THRESHOLD_KEYS: [&str; 2] = ["testat", "treatat"];

/// Patients like this one who have the disease, among a round number of them.
pub struct Cases {
    /// As in "27", "about 27", "fewer than 1" or "almost all".
    pub in_words: String,
    /// What the words around them agree with.
    pub for_plural: u64,
    pub whole_people: u64,
}

impl Cases {
    pub fn among(size: u64, chance: Probability) -> Self {
        let expected = chance.get() * size as f64;
        let whole_people = (expected + 1e-9).round() as u64;
        let is_exact = chance.is_certain() || (expected - whole_people as f64).abs() < 1e-9 * rarer(chance);
        let in_words = match whole_people {
            _ if is_exact => print::count(whole_people),
            0 => t!("people-fewer-than-one"),
            _ if whole_people == size => t!("patient-almost-all"),
            _ => t!("people-about", count = whole_people),
        };
        let for_plural = if chance.is_certain() { whole_people } else { whole_people.max(1) };
        Self { in_words, for_plural, whole_people }
    }
}

fn rarer(chance: Probability) -> f64 {
    chance.get().min(1.0 - chance.get())
}

/// The fewest patients among whom the rarer outcome can be counted after testing, and seen before it.
pub fn group_size(before: Probability, after: Probability) -> u64 {
    let holds = |size: u64, chance: Probability, people: f64| {
        chance.is_certain() || rarer(chance) * size as f64 >= people - 1e-9
    };
    [100, 1000, 10_000, 100_000]
        .into_iter()
        .find(|&size| holds(size, after, 2.0) && (size > 100 || holds(size, before, 1.0)))
        .unwrap_or(1_000_000)
}

/// A probability, with the digits that agree with the advice.
pub fn percent(probability: f64, thresholds: Thresholds) -> String {
    print::percent_beside(probability, &thresholds.into_iter().flatten().collect::<Vec<_>>())
}

pub fn are_crossed(thresholds: Thresholds) -> bool {
    matches!(thresholds, [Some(test), Some(treat)] if test > treat)
}

/// As in "rule out".
pub fn zone_name(zone: Zone, thresholds: Thresholds) -> String {
    match (zone, thresholds) {
        (Zone::RuleOut, _) => t!("patient-zone-rule-out"),
        (Zone::Treat, _) => t!("patient-zone-treat"),
        (Zone::Test, [None, _]) => t!("patient-zone-do-not-treat"),
        (Zone::Test, _) => t!("patient-zone-test"),
    }
}
