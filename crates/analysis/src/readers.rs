//! Yes/no columns set against the score, and against each other.

use crate::rows::{gather, scores};
use crate::summary::as_in_file;
use import::reading::{Dataset, Fate, YesNoTest};
use metrics::paired::{PairedTests, Pairs};
use metrics::scores::{Sample, Sweep};
use serde::{Deserialize, Serialize};

/// A reader and the score, on the test rows that have both.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AgainstReader {
    pub name: String,
    /// The most sensitive one with no more false positives than the reader.
    pub threshold: f64,
    /// The score at that threshold is the first, and the reader the second.
    pub tests: PairedTests,
}

/// Two yes/no columns, on the test rows that have both.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TwoTests {
    pub names: [String; 2],
    pub tests: PairedTests,
    /// The people with a truth who lack a yes or no from either.
    pub left_out: u64,
}

/// The people who have both results, and the number who do not.
fn paired(data: &Dataset, results: impl Fn(usize) -> Option<(bool, bool)>) -> (PairedTests, u64) {
    let (mut cells, mut left_out) = ([[0; 4]; 2], 0);
    for (row, fate) in data.fates.iter().enumerate().filter(|(_, fate)| fate.is_tested()) {
        let cell = results(row).map(|(first, second)| 2 * usize::from(first) + usize::from(second));
        match cell {
            Some(cell) => cells[usize::from(*fate == Fate::Healthy)][cell] += data.people_in(row),
            None => left_out += data.people_in(row),
        }
    }
    let [diseased, healthy] = cells.map(|[neither, second_only, first_only, both]| Pairs {
        both,
        first_only,
        second_only,
        neither,
    });
    (PairedTests { diseased, healthy }, left_out)
}

pub fn two_tests(data: &Dataset) -> Option<TwoTests> {
    let both @ [first, second] = data.pair?.map(|place| &data.yes_no_tests[place]);
    let (tests, left_out) = paired(data, |row| first.results[row].zip(second.results[row]));
    Some(TwoTests { names: both.map(|test| test.column.clone()), tests, left_out })
}

/// `sweep` is of every test row that has a score.
pub fn against_model(data: &Dataset, sweep: &Sweep) -> Vec<AgainstReader> {
    let (marker, everybody) = (&data.markers[0], sweep.everybody());
    let score = scores(data, marker);
    let against = |YesNoTest { column, results }: &YesNoTest| {
        let at = |threshold: f64| paired(data, |row| Some((score(row)? >= threshold, results[row]?))).0;
        let PairedTests { diseased, healthy } = at(f64::INFINITY);
        let false_positives = healthy.second_only as u32;
        let cut = if diseased.people() + healthy.people() == u64::from(everybody.tp + everybody.fp) {
            sweep.matching(false_positives)
        } else {
            let [diseased, healthy] = gather(data, true, |row| results[row].and(score(row)));
            Sample::new(diseased, healthy).sweep().matching(false_positives)
        };
        let threshold = as_in_file(cut, marker.is_lower).threshold;
        AgainstReader { name: column.clone(), threshold, tests: at(cut.threshold) }
    };
    data.yes_no_tests.iter().map(against).collect()
}
