//! Boils millions of scores down to what a page draws.

use crate::{Histogram, RowsUsed, Summary, levels, readers};
use import::reading::Dataset;
use metrics::Cell;
use metrics::scores::{Cut, Sample, Sweep};

/// Up to this many, every distinct score is a stop of the slider.
const MOST_CUTS: usize = 600;

pub fn summarise(sample: &Sample, sweep: &Sweep, data: &Dataset, rows_used: RowsUsed) -> Summary {
    let marker = &data.markers[0];
    Summary {
        rows_used,
        is_lower: marker.is_lower,
        is_risk: marker.is_risk,
        is_graded: !marker.grades.is_empty(),
        unit: marker.unit.chars().take(20).collect(),
        auc: sweep.auc(),
        average_precision: sweep.average_precision(),
        distinct_scores: sweep.cuts().len() as u64,
        cuts: thinned(sweep).into_iter().map(|cut| as_in_file(cut, marker.is_lower)).collect(),
        histogram: histogram(sample, sweep, marker.sign()),
        proposed_cuts: levels::proposal(sweep, marker.sign()),
        readers: readers::against_model(data, sweep),
        two_tests: readers::two_tests(data),
        stand_ins: marker.stand_ins.clone(),
    }
}

pub fn as_in_file(cut: Cut, is_lower: bool) -> Cut {
    Cut { threshold: if is_lower { -cut.threshold } else { cut.threshold } + 0.0, ..cut }
}

/// Cuts at even steps of sensitivity, of the false positive rate, and of the score.
pub fn thinned(sweep: &Sweep) -> Vec<Cut> {
    let (cuts, all) = (sweep.cuts(), sweep.everybody());
    if cuts.len() <= MOST_CUTS {
        return cuts.into();
    }
    let (steps, highest) = (MOST_CUTS / 4, cuts[0].threshold);
    let places = (0..=steps).map(|step| step as f64 / steps as f64).flat_map(|share| {
        [
            cuts.partition_point(|cut| f64::from(cut.tp) < share * f64::from(all.tp)),
            // Squared, to open up the steep start of the curve.
            cuts.partition_point(|cut| f64::from(cut.fp) < share * share * f64::from(all.fp)),
            cuts.partition_point(|cut| cut.threshold > highest - share * (highest - all.threshold)),
        ]
    });
    let mut places: Vec<usize> = places.chain([cuts.len()]).map(|place| place.min(cuts.len() - 1)).collect();
    places.sort_unstable();
    places.dedup();
    places.into_iter().map(|place| cuts[place]).collect()
}

fn histogram(sample: &Sample, sweep: &Sweep, sign: f64) -> Histogram {
    let (cuts, all) = (sweep.cuts(), sweep.everybody());
    let [first, middle, last] = [0, cuts.len() / 2, cuts.len() - 1].map(|place| cuts[place].threshold * sign);
    let (lowest, highest) = (first.min(last), first.max(last));
    let is_rating =
        highest - lowest <= 30.0 && cuts.len() <= 31 && cuts.iter().all(|cut| cut.threshold.fract() == 0.0);
    // A marker such as troponin would otherwise crowd into the first bar.
    let is_probability = (0.5..=1.0).contains(&highest);
    let is_log =
        !is_rating && !is_probability && lowest > 1e-25 && highest / lowest > 20.0 && middle < highest / 12.0;
    let bars = (1.5 * f64::from(all.tp.min(all.fp)).sqrt()).clamp(8.0, 60.0).round();
    let edges: Vec<f64> = if is_rating || lowest == highest {
        (0..=(highest - lowest) as u32 + 1).map(|step| lowest - 0.5 + f64::from(step)).collect()
    } else {
        let edge = |share: f64| {
            if is_log {
                lowest * (highest / lowest).powf(share)
            } else {
                lowest * (1.0 - share) + highest * share
            }
        };
        (0..=bars as u32).map(|step| edge(f64::from(step) / bars)).collect()
    };
    let beyond = |place: usize| {
        let edge = if place == 0 {
            f64::NEG_INFINITY
        } else if place + 1 == edges.len() {
            f64::INFINITY
        } else {
            edges[place]
        };
        let counts = sample.counts_at(edge * sign).0;
        [
            counts[Cell::TruePositive] as f64 / f64::from(all.tp),
            counts[Cell::FalsePositive] as f64 / f64::from(all.fp),
        ]
    };
    let shares = (1..edges.len())
        .map(|place| [0, 1].map(|group| (beyond(place)[group] - beyond(place - 1)[group]).abs()))
        .collect();
    Histogram { edges, shares, is_log, is_rating }
}
