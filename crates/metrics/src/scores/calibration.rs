//! For scores that are probabilities.

use super::Sweep;
use crate::{Cell, Counts, Group};

/// The people whose scores fall in one tenth of the range of risks.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Bin {
    /// How many there are.
    pub people: u32,
    /// How many have the disease.
    pub diseased: u32,
    /// How many their scores predict.
    pub predicted: f64,
}

impl Sweep {
    /// The mean squared difference between score and outcome.
    pub fn brier(&self) -> f64 {
        let errors = self.steps().map(|(last, cut)| {
            f64::from(cut.tp - last.tp) * (1.0 - cut.threshold).powi(2)
                + f64::from(cut.fp - last.fp) * cut.threshold.powi(2)
        });
        errors.sum::<f64>() / f64::from(self.everybody().tp + self.everybody().fp)
    }

    /// The largest of 1, 2, 5, 10… 10,000 for which every risk is at most 1 in that many. The
    /// highest 1% are passed over where they would crowd all the rest into one bin.
    pub fn rarity(&self) -> u32 {
        let without_highest = |outliers: u32| {
            let highest = self.cuts().iter().find(|cut| cut.tp + cut.fp > outliers);
            let highest = highest.map_or(1.0, |cut| cut.threshold);
            let rarities = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000];
            rarities.into_iter().rfind(|&rarity| highest <= 1.0 / f64::from(rarity)).unwrap_or(1)
        };
        let [of_all, of_most] = [0, (self.everybody().tp + self.everybody().fp) / 100].map(without_highest);
        if of_most >= 10 * of_all { of_most } else { of_all }
    }

    /// Ten equal bins from 0 to a risk of 1 in [`Self::rarity`], each with its upper edge. The last
    /// also has the few risks above that.
    pub fn calibration(&self) -> [Bin; 10] {
        let (mut bins, parts) = ([Bin::default(); 10], f64::from(10 * self.rarity()));
        let edges: [f64; 9] = std::array::from_fn(|edge| (edge + 1) as f64 / parts);
        for (last, cut) in self.steps() {
            let bin = &mut bins[edges.partition_point(|&edge| edge < cut.threshold)];
            let people = cut.tp + cut.fp - last.tp - last.fp;
            *bin = Bin {
                people: bin.people + people,
                diseased: bin.diseased + cut.tp - last.tp,
                predicted: bin.predicted + f64::from(people) * cut.threshold,
            };
        }
        bins
    }
}

/// The net benefit of treating a table's positives, where treatment is worthwhile from this risk.
///
/// # Formula
/// TP / n − FP / n × risk / (1 − risk)
pub fn net_benefit(counts: Counts, risk: f64) -> f64 {
    (counts.0[Cell::TruePositive] as f64 - counts.0[Cell::FalsePositive] as f64 * risk / (1.0 - risk))
        / counts.people(Group::EVERYONE) as f64
}

#[test]
fn small_risks_fill_every_bin() {
    let healthy = (1..=1000).map(|risk| f64::from(risk) / 20_000.0).collect();
    let sweep = super::Sample::new(vec![0.05], healthy).sweep();
    assert_eq!(sweep.rarity(), 20);
    assert_eq!(sweep.calibration().map(|bin| bin.people), [100, 100, 100, 100, 100, 100, 100, 100, 100, 101]);
}

#[test]
fn one_high_risk_does_not_crowd_the_rest_into_one_bin() {
    let healthy = (1..=1000).map(|risk| f64::from(risk) / 20_000.0).collect();
    let sweep = super::Sample::new(vec![0.9], healthy).sweep();
    assert_eq!(sweep.calibration().map(|bin| bin.people), [100, 100, 100, 100, 100, 100, 100, 100, 100, 101]);
}
