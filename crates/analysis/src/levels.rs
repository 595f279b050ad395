//! Cuts a score into ordered levels. It looks up the sorted scores, and never visits the rows.

use crate::scored::Scored;
use metrics::levels::{LevelCounts, ResultLevels};
use metrics::scores::{Cut, Sweep};
use serde::{Deserialize, Serialize};

/// A proposed level should have about this many of the smaller group.
const PEOPLE_IN_A_LEVEL: u32 = 8;
const MOST_PROPOSED_LEVELS: u32 = 5;

/// Least suggestive first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ScoreLevels {
    /// Each belongs to the level on its more suggestive side, as a threshold does.
    pub cuts: Vec<f64>,
    /// One more than the cuts.
    pub counts: Vec<LevelCounts>,
}

pub fn counted(scored: &Scored, chosen: &[f64]) -> ScoreLevels {
    let mut cuts = if chosen.is_empty() { &scored.summary.proposed_cuts[..] } else { chosen }.to_vec();
    cuts.sort_by(f64::total_cmp);
    cuts.dedup();
    if scored.summary.is_lower {
        cuts.reverse();
    }
    let mut rest = scored.sweep.everybody();
    let level = |beyond: Cut| {
        let (diseased, healthy) = (rest.tp.saturating_sub(beyond.tp), rest.fp.saturating_sub(beyond.fp));
        (rest.tp, rest.fp) = (rest.tp - diseased, rest.fp - healthy);
        LevelCounts { diseased: diseased.into(), healthy: healthy.into() }
    };
    let counts = cuts.iter().map(|&cut| scored.cut_at(cut)).chain([Cut::NOBODY]).map(level).collect();
    ScoreLevels { cuts, counts }
}

/// Each score where they are few, and otherwise round numbers that leave no level empty. `sign` turns the
/// sweep's scores back into the file's.
pub fn proposal(sweep: &Sweep, sign: f64) -> Vec<f64> {
    let Some((&all, cuts)) = sweep.cuts().split_last() else { return Vec::new() };
    let proposed = if cuts.len() < ResultLevels::MOST {
        cuts.iter().map(|cut| cut.threshold).collect()
    } else {
        round_cuts(cuts, all)
    };
    let mut proposed: Vec<f64> = proposed.into_iter().map(|cut: f64| cut * sign + 0.0).collect();
    proposed.sort_by(f64::total_cmp);
    proposed
}

/// The two groups weigh the same, so that a rare disease is not left all in the top level.
fn round_cuts(cuts: &[Cut], all: Cut) -> Vec<f64> {
    let share = |cut: &Cut| (cut.point(all).sensitivity + cut.point(all).fpr) / 2.0;
    let levels = (all.tp.min(all.fp) / PEOPLE_IN_A_LEVEL).clamp(3, MOST_PROPOSED_LEVELS);
    // Where many share the lowest score, as with "not detected", the cuts divide the others.
    let step = (1.0 / f64::from(levels)).min(cuts.last().map_or(1.0, share) / f64::from(levels - 1));
    let score_at = |wanted: f64| {
        let place = cuts.partition_point(|cut| share(cut) < wanted);
        cuts.get(place).or(cuts.last()).map_or(all.threshold, |cut| cut.threshold)
    };
    let near = |level: u32| {
        let [high, low] = [-0.4, 0.4].map(|leeway| score_at(step * (f64::from(level) + leeway)));
        roundest(low, high)
    };
    let mut proposed: Vec<f64> = (1..levels).map(near).collect();
    proposed.dedup_by_key(|score| cuts.partition_point(|cut| cut.threshold >= *score));
    proposed
}

/// The number from `low` to `high` that is a multiple of the largest 1 or 5 times a power of ten.
fn roundest(low: f64, high: f64) -> f64 {
    let (top, middle) = (low.abs().max(high.abs()).max(1e-300).log10().ceil() as i32, low / 2.0 + high / 2.0);
    let steps = (top - 15..=top).rev().flat_map(|power| [(5.0, power), (1.0, power)]);
    // Going by way of text gives 0.3, where multiplying gives 0.30000000000000004.
    let nearest = |(unit, power): (f64, i32)| {
        format!("{}e{power}", (middle / (unit * 10_f64.powi(power))).round() * unit).parse().ok()
    };
    steps.filter_map(nearest).find(|round| (low..=high).contains(round)).unwrap_or(high)
}

#[test]
fn a_round_number_has_few_digits() {
    let ranges = [(431.0, 620.0), (0.27, 0.34), (-12.5, -8.1), (-3.0, 7.0), (2.31e-9, 2.6e-9), (7.25, 7.25)];
    assert_eq!(ranges.map(|(low, high)| roundest(low, high)), [500.0, 0.3, -10.0, 0.0, 2.5e-9, 7.25]);
}
