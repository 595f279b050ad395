//! Which rows are the test set, and which a threshold is chosen on.

use super::decision::{Choice, Decision, Inquiry, Subject};
use super::{Dataset, Fate, Note, sides};
use crate::file::{Column, Table};
use crate::hints;
use crate::words::{self, is_only, mentions};
use metrics::Matrix;

/// Whether its heading or its labels say that it splits the rows.
pub(super) fn is_marked_in(column: &Column) -> bool {
    let labels = column.label_names();
    let count = |list| labels.iter().filter(|label| mentions(label, list)).count();
    let is_headed_so = mentions(&column.name, hints::SPLIT) || words::words(&column.name) == ["is", "test"];
    (2..=6).contains(&labels.len())
        && (is_headed_so
            || (count(hints::HELD_OUT) >= 1 && count(hints::HELD_OUT) + count(hints::FITTED) >= 2))
}

pub(super) fn settle(inquiry: &mut Inquiry, table: &Table, used: [&Column; 2], data: &mut Dataset) {
    let could_split = |column: &&Column| {
        (2..=Matrix::MOST_CLASSES).contains(&column.label_list().len())
            && used.iter().all(|used| used.name != column.name)
    };
    let columns: Vec<&Column> = table.columns.iter().filter(could_split).collect();
    if columns.is_empty() || data.counts.is_some() && !columns.iter().any(|column| is_marked_in(column)) {
        return;
    }
    let named = |name: &String| Choice::Named(name.clone());
    let options =
        [Choice::None].into_iter().chain(columns.iter().map(|column| named(&column.name))).collect();
    let marked =
        columns.iter().find(|column| is_marked_in(column)).map_or(Choice::None, |column| named(&column.name));
    let chosen =
        inquiry.decide(Decision { chosen: marked, ..Decision::new(Subject::Split.of_file(), options) });
    let Some(column) = chosen.name().and_then(|name| table.column(name)) else {
        return data.notes.extend(
            columns
                .iter()
                .find(|column| is_marked_in(column))
                .map(|column| Note::SplitIgnored(column.name.clone())),
        );
    };

    let mut labels = column.label_names();
    let is_for_fitting =
        |label: &String| is_only(label, words::TUNING_ROWS) || is_only(label, words::TRAINING_ROWS);
    let is_yes = |label: &String| {
        (words::polarity(label) == Some(true) || label == "1") != mentions(&column.name, words::TRAINING_ROWS)
    };
    labels.sort_by_key(|label| {
        (
            !mentions(label, words::TEST_ROWS),
            is_for_fitting(label),
            !mentions(label, hints::HELD_OUT),
            !is_yes(label),
        )
    });
    let is_settled = is_only(&labels[0], words::TEST_ROWS) && labels[1..].iter().all(is_for_fitting);
    let decision = Decision::new(
        Subject::TestRows.of(&column.name, ""),
        labels.iter().map(named).chain([Choice::EveryRow]).collect(),
    );
    let Choice::Named(test) =
        inquiry.decide(decision.open_if(!is_settled).citing(sides::evidence(column, data.counts.as_deref())))
    else {
        return data.notes.push(Note::SplitIgnored(column.name.clone()));
    };

    labels.retain(|label| *label != test);
    let worded = [words::TUNING_ROWS, words::TRAINING_ROWS]
        .iter()
        .find_map(|list| labels.iter().find(|label| is_only(label, list)));
    let likely = worded
        .or(labels.first().filter(|label| labels.len() == 1 && !mentions(label, hints::HELD_OUT)))
        .map_or(Choice::None, named);
    let options = labels.iter().map(named).chain([Choice::None]).collect();
    let tuning = inquiry.decide(Decision {
        chosen: likely,
        ..Decision::new(Subject::TuningRows.of(&column.name, ""), options)
    });

    let names = column.label_names();
    let uses = column
        .by_label(|label| label.map(|label| (names[label] == test, tuning.name() == Some(&names[label]))));
    for (fate, its_use) in data.fates.iter_mut().zip(uses) {
        *fate = match (*fate, its_use) {
            (Fate::Summary, _) | (_, Some((true, _))) => *fate,
            (Fate::Diseased, Some((_, true))) => Fate::DiseasedForTuning,
            (Fate::Healthy, Some((_, true))) => Fate::HealthyForTuning,
            _ => Fate::OtherSet,
        };
    }
    data.test_rows = Some(test);
    data.tuning_rows = tuning.name().map(String::from);
}
