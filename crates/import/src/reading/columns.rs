//! Which column holds the truth, and which the test.

use super::decision::{Choice, Decision, Inquiry, Subject};
use super::{readers, split};
use crate::file::{Column, Table};
use crate::hints;
use crate::words::{self, is_only, mentions};
use metrics::Matrix;

/// A question has room for this many columns. The list has them all.
const MOST_OFFERED: usize = 8;

pub(super) fn is_row_number(table: &Table, column: &Column) -> bool {
    let first = column.cell(0).0;
    table.rows >= 4
        && column.is_numeric()
        && (0..table.rows.min(50)).all(|row| column.cell(row).0 == first + row as f64)
}

/// Whether it holds a few labels or codes, and not measurements.
pub(super) fn has_classes(column: &Column) -> bool {
    let labels = column.label_list();
    let are_measurements = column.is_numeric()
        && labels.len() > 2
        && (labels.len() > 10 || labels.iter().any(|label| label.name.contains('.')));
    (1..=Matrix::MOST_CLASSES).contains(&labels.len()) && !are_measurements
}

pub(super) fn could_be_truth(table: &Table, column: &Column) -> bool {
    let labels = column.label_list().len();
    let codes = column.label_list().iter().filter(|label| numbers::Written::parse(&label.name).is_some());
    let is_rating = column.is_numeric() && codes.count() > 2 && hints::truth_likeness(&column.name) <= 0;
    has_classes(column) && !is_rating && (labels <= 2 || labels < table.rows)
}

/// Whether most of one column's labels are also another's.
pub(super) fn shares_labels(column: &Column, other: &Column) -> bool {
    let known: Vec<String> = other.label_names().iter().map(|name| name.to_lowercase()).collect();
    let (labels, is_known) = (column.label_names(), |name: &&String| known.contains(&name.to_lowercase()));
    let shared = labels.iter().filter(is_known).count();
    shared > 0 && if column.is_numeric() { shared == labels.len() } else { 2 * shared >= labels.len() }
}

fn only<'a>(columns: &[&'a Column], is_it: impl Fn(&Column) -> bool) -> Option<&'a Column> {
    let mut found = columns.iter().filter(|column| is_it(column));
    found.next().copied().filter(|_| found.next().is_none())
}

/// Narrows a list, unless that would empty it.
fn prefer(columns: &mut Vec<&Column>, is_better: impl Fn(&Column) -> bool) {
    if columns.iter().any(|column| is_better(column)) {
        columns.retain(|column| is_better(column));
    }
}

fn decide<'a>(
    inquiry: &mut Inquiry,
    subject: Subject,
    table: &'a Table,
    likely: &[&Column],
    settled: Option<&Column>,
) -> Option<&'a Column> {
    let mut options = Vec::new();
    for column in settled.into_iter().chain(likely.iter().copied()).chain(&table.columns) {
        let option = Choice::Named(column.name.clone());
        options.extend((!options.contains(&option)).then_some(option));
    }
    let decision =
        Decision { offered: likely.len().min(MOST_OFFERED), ..Decision::new(subject.of_file(), options) };
    table.column(inquiry.decide(decision.open_if(settled.is_none() && !likely.is_empty())).name()?)
}

/// `taken` is the column of counts, if there is one.
pub(super) fn settle<'a>(
    inquiry: &mut Inquiry,
    table: &'a Table,
    taken: Option<&str>,
) -> Option<[&'a Column; 2]> {
    let free: Vec<&Column> =
        table.columns.iter().filter(|column| Some(column.name.as_str()) != taken).collect();
    let is_background = |column: &Column| {
        is_only(&column.name, words::BACKGROUND)
            || column.is_identifier()
            || split::is_marked_in(column)
            || (table.columns.len() > 2
                && taken.is_none()
                && column.name == table.columns[0].name
                && is_row_number(table, column))
    };
    let chosen_score = inquiry.answers.get(&Subject::Score.of_file());
    let mut truths: Vec<&Column> = free
        .iter()
        .copied()
        .filter(|column| Some(column.name.as_str()) != chosen_score && could_be_truth(table, column))
        .collect();
    if truths.is_empty() {
        truths.extend(free.iter().filter(|column| has_classes(column)));
    }
    prefer(&mut truths, |column| !is_background(column));
    prefer(&mut truths, |column| column.label_list().len() >= 2);
    prefer(&mut truths, |column| !mentions(&column.name, words::PREDICTION));
    let is_yes_or_no = |column: &Column| matches!(column.label_list(), [first, second] if words::is_positive_first([&first.name, &second.name]).is_some());
    truths.sort_by_key(|column| {
        let (likeness, has_more) = (hints::truth_likeness(&column.name), column.label_list().len() > 2);
        (readers::is_named_reader(column), -likeness, !is_yes_or_no(column), has_more)
    });
    let is_named_alone = |column: &Column| {
        is_only(&column.name, words::TRUTH_ALONE) || is_only(&column.name, words::TRUTH_COLUMN)
    };
    let named = only(&truths, |column| mentions(&column.name, words::TRUTH));
    let named = named
        .or(only(&truths, |column| hints::truth_likeness(&column.name) > 0 || is_named_alone(column))
            .filter(|column| is_named_alone(column)));
    let truth = decide(inquiry, Subject::Truth, table, &truths, only(&truths, |_| true).or(named))?;

    let is_continuous =
        |column: &Column| column.is_numeric() && !(1..=2).contains(&column.label_list().len());
    let is_result = |column: &Column| {
        shares_labels(column, truth)
            || column
                .label_names()
                .iter()
                .any(|label| words::polarity(label).is_some() || hints::sounds_like_a_grade(label))
    };
    let mut scores: Vec<&Column> = free.into_iter().filter(|column| column.name != truth.name).collect();
    prefer(&mut scores, |column| column.is_numeric() || has_classes(column));
    prefer(&mut scores, |column| !is_background(column));
    prefer(&mut scores, |column| column.labels.is_none() || column.label_list().len() >= 2);
    prefer(&mut scores, |column| {
        column.is_numeric() || is_result(column) || mentions(&column.name, hints::TEST)
    });
    // As in prob_1 beside prob_0.
    let names_a_positive = |column: &Column| {
        mentions(&column.name, "1 yes pos positive true")
            || truth
                .label_names()
                .iter()
                .any(|label| !hints::sounds_negative(label) && column.name.contains(label.as_str()))
    };
    scores.sort_by_key(|column| {
        (!is_continuous(column), !mentions(&column.name, words::SCORE), !names_a_positive(column))
    });
    let of_classes = only(&scores, |column| truth.label_list().len() > 2 && shares_labels(column, truth));
    let named = only(&scores, |column| is_continuous(column) && mentions(&column.name, words::SCORE));
    let named = named.or(only(&scores, |column| !readers::is_named_reader(column))
        .filter(|column| is_continuous(column) && mentions(&column.name, words::MODEL)));
    let score =
        decide(inquiry, Subject::Score, table, &scores, only(&scores, |_| true).or(of_classes).or(named))?;
    Some([truth, score])
}
