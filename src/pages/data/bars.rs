//! The histogram of each group's scores.

use analysis::{Histogram, Summary};
use metrics::scores::Cut;

/// For each group, a line along the tops of its bars.
pub fn outlines(summary: &Summary, cut: Cut) -> [Vec<(f64, f64)>; 2] {
    let point = cut.point(summary.everybody());
    let below = [point.sensitivity, point.fpr]
        .map(|positive| if summary.is_lower { positive } else { 1.0 - positive });
    let Histogram { edges, shares, .. } = split(summary.histogram.clone(), cut.threshold, below);
    let [first, last] = [edges.first(), edges.last()].map(|edge| edge.map(|&edge| (edge, 0.0)));
    [0, 1].map(|group| {
        let bars = edges.array_windows::<2>().zip(&shares);
        let tops = bars.flat_map(|(edges, shares)| edges.map(|edge| (edge, shares[group])));
        first.into_iter().chain(tops).chain(last).collect()
    })
}

/// Moves the nearest inner edge to the threshold, so that the area on each side of it is the people there.
/// `below` is the share of each group on its left.
fn split(mut histogram: Histogram, threshold: f64, below: [f64; 2]) -> Histogram {
    let Histogram { ref mut edges, ref mut shares, is_log, is_rating } = histogram;
    let along = |score: f64| if is_log { score.ln() } else { score };
    if let [lowest, _, .., highest] = edges[..]
        && !is_rating
        && (lowest..=highest).contains(&threshold)
    {
        let place =
            shares.len() as f64 * (along(threshold) - along(lowest)) / (along(highest) - along(lowest));
        let edge = (place.round() as usize).clamp(1, shares.len() - 1);
        let shift = place - edge as f64;
        edges[edge] = threshold;
        for (group, below) in below.into_iter().enumerate() {
            let left = below - shares[..edge - 1].iter().map(|shares| shares[group]).sum::<f64>();
            let right = shares[edge - 1][group] + shares[edge][group] - left;
            // A sliver at either end of the scores would otherwise tower over the rest.
            shares[edge - 1][group] = left.max(0.0) / (1.0 + shift).max(0.5);
            shares[edge][group] = right.max(0.0) / (1.0 - shift).max(0.5);
        }
    }
    histogram
}

#[test]
fn a_threshold_splits_its_bar_by_people() {
    let (edges, shares) = (vec![0.0, 4.0, 8.0, 12.0], vec![[0.0, 0.75], [0.5, 0.25], [0.5, 0.0]]);
    // No case is below 7, and nobody healthy is above it.
    let bars = split(Histogram { edges, shares, is_log: false, is_rating: false }, 7.0, [0.0, 1.0]);
    assert_eq!(bars.edges, [0.0, 4.0, 7.0, 12.0]);
    assert_eq!(bars.shares, [[0.0, 0.75], [0.0, 0.25 / 0.75], [1.0 / 1.25, 0.0]]);
}
