//! Whether a row is a person, and the table of people or counts that any other layout comes to.

use super::columns::{could_be_truth, is_row_number};
use super::decision::{Choice, Decision, Inquiry, Subject};
use crate::file::cell::Shape;
use crate::file::{Column, Table};
use crate::paste::block::{total_line, transposed};
use crate::{MadeUp, hints, words};
use metrics::Matrix;
use rustc_hash::FxHashSet;
use std::rc::Rc;

const MOST_COUNT_COLUMNS: usize = 8;
/// A table of counts has a row for each combination, and there are never more than this.
const MOST_COMBINATIONS: usize = 5000;

/// A table with a column for the truth and one for the test.
pub(super) struct Shaped {
    pub table: Rc<Table>,
    /// The column with each row's number of people, and those numbers.
    pub counts: Option<(String, Vec<u64>)>,
}

/// A blank is nobody.
fn counts_in(table: &Table, column: &Column) -> Option<Vec<u64>> {
    let count = |row| match column.cell(row) {
        (_, kind) if kind.shape == Shape::Missing => Some(0),
        _ => numbers::english::read::count(&column.text(row)).ok(),
    };
    (column.is_numeric() && table.rows <= MOST_COMBINATIONS).then(|| (0..table.rows).map(count).collect())?
}

pub(super) fn settle(inquiry: &mut Inquiry, table: &Rc<Table>) -> Shaped {
    // Each possible layout, with whether the file hints at it and whether it settles it.
    let mut layouts: Vec<(Choice, bool, bool)> =
        [counts_by_rating(table), column_for_each_group(table)].into_iter().flatten().collect();
    if table.columns[0].is_identifier()
        || is_row_number(table, &table.columns[0])
            && words::words(&table.columns[0].name).contains(&"column".into())
    {
        layouts.reverse();
    }
    layouts.splice(0..0, count_columns(table));
    layouts.sort_by_key(|&(_, is_hinted, is_settled)| (!is_settled, !is_hinted));
    let hinted = layouts.iter().filter(|layout| layout.1).count();
    let is_open = hinted > 0 && !layouts[0].2;
    let mut options: Vec<Choice> = layouts.into_iter().map(|layout| layout.0).collect();
    options.insert(hinted, Choice::RowForEachPerson);
    let decision = Decision { offered: hinted + 1, ..Decision::new(Subject::Layout.of_file(), options) };
    let counted = |table: Rc<Table>, name: &str| {
        let counts = table.column(name).and_then(|column| {
            (0..table.rows)
                .map(|row| numbers::english::read::count(&column.text(row)).or(Ok::<_, ()>(0)).ok())
                .collect()
        });
        Shaped { counts: counts.map(|counts| (name.into(), counts)), table }
    };
    match inquiry.decide(decision.open_if(is_open)) {
        Choice::CountedBy(name) => counted(table.clone(), &name),
        Choice::CountsByRating => counted(Rc::new(unfolded(table)), &MadeUp::People.key()),
        Choice::ColumnForEachGroup => {
            let has_row_names = group_columns(table).len() < table.columns.len();
            let summaries = has_row_names
                .then(|| super::people::summaries(inquiry, table, &table.columns[0], |_| true))
                .flatten();
            Shaped { table: Rc::new(stacked(table, &summaries.unwrap_or_default())), counts: None }
        }
        _ => Shaped { table: table.clone(), counts: None },
    }
}

/// A column of whole numbers may count people where the other columns list each combination once.
fn count_columns(table: &Table) -> Vec<(Choice, bool, bool)> {
    let is_small = (3..=MOST_COUNT_COLUMNS).contains(&table.columns.len());
    let layout = |column: &Column| {
        counts_in(table, column).filter(|counts| counts.iter().any(|&count| count > 1))?;
        let others: Vec<&Column> = table.columns.iter().filter(|other| other.name != column.name).collect();
        // A column of percentages beside the counts is no part of a combination.
        let (factors, measures): (Vec<&Column>, Vec<_>) =
            others.into_iter().partition(|other| (1..table.rows).contains(&other.label_list().len()));
        let combination = |row| factors.iter().map(|factor| factor.label_of(row)).collect::<Vec<_>>();
        let is_each_once = factors.len() >= 2
            && (0..table.rows).map(combination).collect::<FxHashSet<_>>().len() == table.rows;
        let possible: f64 = factors.iter().map(|factor| factor.label_list().len() as f64).product();
        let is_named = words::is_only(&column.name, words::COUNT);
        let has_identifier = measures.iter().any(|other| other.is_identifier() || !other.is_numeric());
        let is_hinted = (is_named || is_each_once)
            && !has_identifier
            && (is_named
                || words::mentions(&column.name, hints::PEOPLE)
                || table.rows as f64 >= 0.6 * possible && measures.is_empty());
        Some((Choice::CountedBy(column.name.clone()), is_hinted, is_hinted && is_named && is_each_once))
    };
    table.columns.iter().rev().filter(|_| is_small).filter_map(layout).collect()
}

fn are_opposed(columns: &[Column]) -> bool {
    matches!(columns, [first, second] if words::is_positive_first([&first.name, &second.name]).is_some())
}

fn group_columns(table: &Table) -> &[Column] {
    let first = &table.columns[0];
    &table.columns[usize::from(
        table.columns.len() > 2
            && (first.is_identifier() || is_row_number(table, first) || !first.strays().is_empty()),
    )..]
}

/// Each column holds one group's scores, as Prism has them.
fn column_for_each_group(table: &Table) -> Option<(Choice, bool, bool)> {
    let groups = group_columns(table);
    let is_like_the_first = |column: &Column| {
        groups[0]
            .label_list()
            .iter()
            .filter(|label| column.label_list().iter().any(|its| its.name == label.name))
            .count()
            >= 2
    };
    if groups.len() > Matrix::MOST_CLASSES
        || !(groups.iter().all(Column::is_numeric)
            || (are_opposed(groups) && groups.iter().all(is_like_the_first)))
    {
        return None;
    }
    let has_truth = groups.iter().any(|column| {
        could_be_truth(table, column)
            && (column.label_list().len() == 2 || hints::truth_likeness(&column.name) > 0)
    });
    let is_settled = are_opposed(groups) && !has_truth && groups.len() == table.columns.len();
    Some((Choice::ColumnForEachGroup, are_opposed(groups) || !has_truth, is_settled))
}

fn stacked(table: &Table, summaries: &[usize]) -> Table {
    let cells = group_columns(table).iter().flat_map(|column| {
        let rows = (0..table.rows).filter(|&row| !column.text(row).is_empty() && !summaries.contains(&row));
        rows.map(|row| (table.line(row), [column.name.clone(), column.text(row)]))
    });
    let unit = group_columns(table)[0].unit.as_deref();
    let mut stacked = Table::of_rows(
        [Column::new(MadeUp::Group.key(), None), Column::new(MadeUp::Value.key(), unit)],
        cells,
    );
    stacked.footnotes =
        summaries.iter().map(|&row| table.line(row)).chain(table.footnotes.iter().copied()).collect();
    stacked
}

/// The counts of a table whose first column names its rows, one line for each other column.
fn cross_counts(table: &Table) -> Option<Vec<Vec<u64>>> {
    let is_named_once = table.columns[0].label_list().len() == table.rows
        && table.columns.len() >= 3
        && table.columns.len() <= crate::file::MOST_TEXTS;
    is_named_once.then(|| table.columns[1..].iter().map(|column| counts_in(table, column)).collect())?
}

fn counts_by_rating(table: &Table) -> Option<(Choice, bool, bool)> {
    let counts = cross_counts(table)?;
    let others = &table.columns[1..];
    let has_truth = others.iter().any(|column| column.label_list().len() == 2 && table.rows > 3);
    let has_totals = total_line(&counts).is_some() || total_line(&transposed(&counts)).is_some();
    let has_ratings =
        others.iter().filter(|column| numbers::Written::parse(&column.name).is_some()).count() >= 2;
    let is_settled = has_totals
        || has_ratings
        || (are_opposed(others) && !table.columns[0].is_numeric() && !table.columns[0].is_identifier());
    Some((Choice::CountsByRating, is_settled || !has_truth, is_settled))
}

fn unfolded(table: &Table) -> Table {
    let counts = cross_counts(table).unwrap_or_default();
    let (total_column, total_row, first) =
        (total_line(&counts), total_line(&transposed(&counts)), &table.columns[0]);
    let columns =
        table.columns[1..].iter().zip(&counts).enumerate().filter(|&(place, _)| Some(place) != total_column);
    let cells = columns.flat_map(|(_, (column, counts))| {
        let rows = (0..table.rows).filter(|&row| Some(row) != total_row);
        rows.map(|row| (table.line(row), [first.text(row), column.name.clone(), counts[row].to_string()]))
    });
    // A corner that says "People" names the counts, not the rows.
    let is_unnamed = first.name == MadeUp::Unnamed(1).key() || words::is_only(&first.name, "people");
    let rows = if is_unnamed { MadeUp::RowHeading.key() } else { first.name.clone() };
    let names = [rows, MadeUp::ColumnHeading.key(), MadeUp::People.key()];
    Table::of_rows(names.map(|name| Column::new(name, None)), cells)
}
