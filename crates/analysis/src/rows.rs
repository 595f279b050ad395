//! Sorts the rows of a settled reading into the diseased, the healthy and the skipped.

use crate::{Reason, RowsUsed, Skipped};
use import::reading::{Dataset, Fate, Marker};
use metrics::indeterminate::Indeterminate;
use metrics::scores::Sample;

const MOST_LINES: usize = 20;
const MOST_REASONS: usize = 12;

/// What `value` gives for each person with the disease and without, in the test rows or the tuning rows.
pub fn gather<T: Clone>(
    data: &Dataset,
    is_tested: bool,
    mut value: impl FnMut(usize) -> Option<T>,
) -> [Vec<T>; 2] {
    let wanted = if is_tested {
        [Fate::Diseased, Fate::Healthy]
    } else {
        [Fate::DiseasedForTuning, Fate::HealthyForTuning]
    };
    let mut groups =
        wanted.map(|wanted| Vec::with_capacity(data.fates.iter().filter(|&&fate| fate == wanted).count()));
    for (row, fate) in data.fates.iter().enumerate().filter(|(_, fate)| wanted.contains(fate)) {
        let group = &mut groups[usize::from(*fate == wanted[1])];
        match (value(row), &data.counts) {
            (Some(value), None) => group.push(value),
            (Some(value), Some(counts)) => group.extend(std::iter::repeat_n(value, counts[row] as usize)),
            (None, _) => (),
        }
    }
    groups
}

/// Each row's score, turned so that higher is more positive.
pub fn scores<'a>(data: &'a Dataset, marker: &'a Marker) -> impl Fn(usize) -> Option<f64> + 'a {
    let (scores, sign) = (marker.scores(&data.table), marker.sign());
    move |row| Some(scores[row] * sign).filter(|score| !score.is_nan())
}

#[inline(never)]
pub fn sample(data: &Dataset, is_tested: bool) -> Sample {
    let [diseased, healthy] = gather(data, is_tested, scores(data, &data.markers[0]));
    Sample::new(diseased, healthy)
}

pub fn rows_used(data: &Dataset, used: u64) -> RowsUsed {
    let (mut skipped, marker) = (Vec::<Skipped>::new(), &data.markers[0]);
    let scores = marker.scores(&data.table);
    let rows = if data.counts.is_none() && used == data.fates.len() as u64 { &[][..] } else { &data.fates };
    for (row, fate) in rows.iter().enumerate().filter(|&(row, _)| data.people_in(row) > 0) {
        let reason = match fate {
            Fate::Diseased | Fate::Healthy if scores[row].is_nan() => {
                data.oddity_of(row).map_or(Reason::NoResult, Reason::Value)
            }
            Fate::Diseased | Fate::Healthy | Fate::Summary | Fate::Repeat => continue,
            Fate::NoTruth => Reason::NoTruth,
            Fate::LabelLeftOut => Reason::Label(data.truth_of(row)),
            Fate::DiseasedForTuning | Fate::HealthyForTuning | Fate::OtherSet => Reason::OtherSet,
        };
        let is_new = |reason: &Reason| skipped.iter().all(|known| known.reason != *reason);
        let reason = if skipped.len() >= MOST_REASONS && is_new(&reason) { Reason::Other } else { reason };
        if is_new(&reason) {
            skipped.push(Skipped {
                reason: reason.clone(),
                people: 0,
                lines: Vec::new(),
                has_more_lines: false,
            });
        }
        for its in skipped.iter_mut().filter(|its| its.reason == reason) {
            its.people += data.people_in(row);
            its.has_more_lines = its.lines.len() == MOST_LINES;
            its.lines.extend((!its.has_more_lines).then(|| data.table.line(row)));
        }
    }
    RowsUsed {
        used,
        skipped,
        indeterminate: indeterminate(data),
        notes: data.notes.clone(),
        truth: data.truth.clone(),
        score: marker.column.clone(),
        sides: data.sides.clone(),
        test_rows: data.test_rows.clone(),
        tuning_rows: data.tuning_rows.clone(),
    }
}

/// A person with several rows is indeterminate only if none of them has a result.
fn indeterminate(data: &Dataset) -> Indeterminate {
    let marker = &data.markers[0];
    let score = scores(data, marker);
    let people = |wanted: Fate| -> u64 {
        let rows = marker.is_indeterminate.iter().zip(&data.fates).enumerate();
        rows.filter(|&(row, (&is_it, &fate))| is_it && fate == wanted && score(row).is_none())
            .map(|(row, _)| data.people_in(row))
            .sum()
    };
    Indeterminate { diseased: people(Fate::Diseased), healthy: people(Fate::Healthy) }
}

/// The true classes in rows, and the predicted ones in columns.
pub fn matrix(data: &Dataset, classes: usize) -> Vec<Vec<u64>> {
    let mut matrix = vec![vec![0; classes]; classes];
    let (truth, predicted) = (data.table.column(&data.truth), scores(data, &data.markers[0]));
    for row in (0..data.fates.len()).filter(|&row| data.fates[row].is_tested()) {
        if let Some((class, predicted)) = truth.and_then(|truth| truth.label_of(row)).zip(predicted(row)) {
            matrix[class][predicted as usize] += data.people_in(row);
        }
    }
    matrix
}
