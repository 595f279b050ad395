//! The 2×2 table with its totals.

use crate::{Grid, GridCell, Hook, Text, Tone, people, print, t};
use metrics::{Cells, Cohort, Group, Terms};

type Margin = [(String, Group); 3];

fn truths() -> Margin {
    [(t!("table-disease"), Group::DISEASED), (t!("table-no-disease"), Group::HEALTHY), total()]
}

fn results() -> Margin {
    [(t!("table-test-positive"), Group::POSITIVE), (t!("table-test-negative"), Group::NEGATIVE), total()]
}

fn total() -> (String, Group) {
    (t!("table-total"), Group::EVERYONE)
}

/// `lit` picks out the numbers in a metric's formula.
pub fn two_by_two(people: Cells<u64>, has_truth_in_rows: bool, lit: Option<Terms>) -> Grid {
    turned(has_truth_in_rows, &|group| group_cell(people, group, lit))
}

/// The same for a cohort, where a group that rounds to nobody reads "<1".
pub fn cohort_table(cohort: &Cohort, has_truth_in_rows: bool, lit: Option<Terms>) -> Grid {
    turned(has_truth_in_rows, &|group| {
        let mut cell = group_cell(cohort.cells(), group, lit);
        cell.text.0.iter_mut().for_each(|phrase| phrase.words = people::in_figures(cohort, group));
        cell
    })
}

fn turned(has_truth_in_rows: bool, cell: &dyn Fn(Group) -> GridCell) -> Grid {
    if has_truth_in_rows { crossed(truths(), results(), cell) } else { crossed(results(), truths(), cell) }
}

/// Where the comparator is not the truth, no result is true or false.
pub fn agreement_table(people: Cells<u64>) -> Grid {
    let comparator = [
        (t!("table-comparator-positive"), Group::DISEASED),
        (t!("table-comparator-negative"), Group::HEALTHY),
        total(),
    ];
    let mut grid = crossed(results(), comparator, &|group| group_cell(people, group, None));
    grid.0.iter_mut().flatten().for_each(|cell| cell.aside.clear());
    grid
}

fn crossed(rows: Margin, columns: Margin, cell: &dyn Fn(Group) -> GridCell) -> Grid {
    let groups = columns.each_ref().map(|&(_, group)| group);
    let mut grid =
        Grid::with_headings([String::new()].into_iter().chain(columns.map(|(heading, _)| heading)));
    for (heading, row) in rows {
        let cells = groups.map(|column| cell(row.and(column)));
        grid.0.push([Text::new(heading).into()].into_iter().chain(cells).collect());
    }
    grid
}

fn group_cell(people: Cells<u64>, group: Group, lit: Option<Terms>) -> GridCell {
    let count = people.sum(group);
    let class = lit.map_or("", |lit| match (lit.is_in_first(group), lit.is_in_second(group)) {
        (true, true) => "numerator denominator",
        (true, false) => "numerator",
        (false, true) => "denominator",
        (false, false) => "",
    });
    let Some(cell) = group.only_cell() else {
        return GridCell { class, ..Text::count(count).into() };
    };
    let text = Text::result(Hook::count(cell.slug(), count), print::count(count)).in_tone(Tone::of(cell));
    GridCell { text, aside: t!("cell-aside", cell = cell.slug()), class }
}
