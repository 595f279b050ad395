//! Rows that are not one person each: summaries, and several rows for one identifier.

use super::decision::{Choice, Decision, Evidence, Inquiry, Subject};
use super::{Dataset, Fate, Note, YesNoTest};
use crate::file::{Column, Table};
use crate::words;
use rustc_hash::{FxHashMap, FxHashSet};

/// Repeats are looked for in all of these first rows, and among one identifier in `SAMPLING` after them.
const FIRST_ROWS: usize = 20_000;
const SAMPLING: u64 = 251;

fn unused<'a>(table: &'a Table, used: [&'a Column; 2]) -> impl Iterator<Item = &'a Column> {
    table.columns.iter().filter(move |column| used.iter().all(|used| used.name != column.name))
}

pub(super) fn set_summaries_aside(
    inquiry: &mut Inquiry,
    table: &Table,
    used: [&Column; 2],
    data: &mut Dataset,
) {
    let rows = unused(table, used)
        .find_map(|column| summaries(inquiry, table, column, |row| data.fates[row].is_diseased().is_some()));
    let (rows, [truth, _]) = (rows.unwrap_or_default(), used);
    let mut set_aside = vec![0; truth.label_list().len()];
    for row in rows {
        data.fates[row] = Fate::Summary;
        truth.label_of(row).into_iter().for_each(|label| set_aside[label] += 1);
    }
    // A total that stands in the truth column is no diagnosis.
    for (label, _) in truth.label_list().iter().zip(set_aside).filter(|(label, rows)| label.rows == *rows) {
        data.sides.iter_mut().for_each(|side| side.retain(|name| *name != label.name));
    }
}

/// The rows that a column names as summaries. There is no answer where it has no odd names at all.
pub(super) fn summaries(
    inquiry: &mut Inquiry,
    table: &Table,
    column: &Column,
    could_count: impl Fn(usize) -> bool,
) -> Option<Vec<usize>> {
    let strays =
        Some(column.strays()).filter(|strays| !strays.is_empty() && 2 * strays.len() < table.rows)?;
    let mut names: Vec<(String, u64)> = Vec::new();
    for (_, name) in &strays {
        match names.iter_mut().find(|(known, _)| known == name) {
            Some((_, rows)) => *rows += 1,
            None => names.push((name.clone(), 1)),
        }
    }
    let are_named_so =
        column.is_identifier() && names.iter().all(|(name, _)| words::is_only(name, words::SUMMARY));
    let decision = Decision::new(Subject::Summaries.of(&column.name, ""), vec![Choice::Yes, Choice::No])
        .citing(Evidence::Labels(names));
    let are_summaries = inquiry
        .decide(decision.open_if(!are_named_so && strays.iter().any(|&(row, _)| could_count(row))))
        == Choice::Yes;
    Some(strays.into_iter().map(|(row, _)| row).filter(|_| are_summaries).collect())
}

/// `is_yes_or_no` is for results that have no mean.
pub(super) fn settle_repeats(
    inquiry: &mut Inquiry,
    table: &Table,
    used: [&Column; 2],
    is_yes_or_no: bool,
    data: &mut Dataset,
) {
    let identity = |column: &Column, row: usize| {
        column.identity(row).filter(|_| data.fates[row].is_diseased().is_some())
    };
    let has_repeats = |column: &&Column| {
        let mut seen = FxHashSet::default();
        (0..table.rows).any(|row| {
            identity(column, row).is_some_and(|person| {
                (row < FIRST_ROWS || person.is_multiple_of(SAMPLING)) && !seen.insert(person)
            })
        })
    };
    let Some(column) = unused(table, used)
        .filter(|column| data.counts.is_none() && column.is_identifier())
        .find(has_repeats)
    else {
        return;
    };
    // Each row with the first row of its person. Tuning rows are not joined to test rows.
    let mut firsts = FxHashMap::default();
    let rows = (0..table.rows).filter(|&row| data.fates[row].is_diseased().is_some());
    let joined: Vec<(usize, usize)> = rows
        .map(|row| {
            (
                row,
                identity(column, row).map_or(row, |person| {
                    *firsts.entry((person, data.fates[row].is_tested())).or_insert(row)
                }),
            )
        })
        .collect();
    let tested = joined.iter().filter(|&&(row, _)| data.fates[row].is_tested());
    let (rows, people) =
        (tested.clone().count() as u64, tested.filter(|(row, first)| row == first).count() as u64);
    if firsts.keys().any(|&(person, is_tested)| is_tested && firsts.contains_key(&(person, false))) {
        data.notes.push(Note::InBothSets(column.name.clone()));
    }
    if rows == people {
        return;
    }
    let mut options = vec![Choice::EveryRow, Choice::MeanOfRows, Choice::MostPositiveRow, Choice::FirstRow];
    options.retain(|option| {
        !(is_yes_or_no && *option == Choice::MeanOfRows)
            && (data.classes.is_none() || matches!(option, Choice::EveryRow | Choice::FirstRow))
    });
    let way = inquiry.decide(
        Decision::new(Subject::Repeats.of(&column.name, ""), options)
            .open_if(true)
            .citing(Evidence::Repeats { rows, people }),
    );
    data.notes.push(Note::Repeats { rows, people, way: way.clone() });
    if way == Choice::EveryRow {
        return;
    }
    let repeats = joined.iter().filter(|(row, first)| row != first);
    for marker in data.markers.iter_mut().filter(|_| way != Choice::FirstRow) {
        let (mut scores, sign) = (marker.scores(table).to_vec(), marker.sign());
        let mut counted = vec![1.0; table.rows];
        for &(row, first) in repeats.clone() {
            scores[first] = match (scores[first], scores[row]) {
                (known, score) | (score, known) if score.is_nan() => known,
                (mean, score) if way == Choice::MeanOfRows => {
                    counted[first] += 1.0;
                    mean + (score - mean) / counted[first]
                }
                (known, score) => sign * (sign * known).max(sign * score),
            };
        }
        let means = scores.iter_mut().zip(counted).filter(|(_, rows)| *rows > 1.0);
        means.for_each(|(mean, _)| *mean = super::without_float_noise(*mean));
        marker.own_scores = Some(scores);
        for &(row, first) in repeats.clone() {
            if marker.is_indeterminate.get(row) == Some(&true) {
                marker.is_indeterminate[first] = true;
            }
        }
    }
    // A yes or no has no mean, so one yes is enough.
    for YesNoTest { results, .. } in data.yes_no_tests.iter_mut().filter(|_| way != Choice::FirstRow) {
        repeats.clone().for_each(|&(row, first)| results[first] = results[first].max(results[row]));
    }
    for &(row, first) in repeats {
        if way != Choice::FirstRow && data.fates[row].is_diseased() == Some(true) {
            data.fates[first] = data.fates[row];
        }
        data.fates[row] = Fate::Repeat;
    }
}
