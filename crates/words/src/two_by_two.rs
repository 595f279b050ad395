//! The 2×2 table with its totals.

use crate::{Grid, GridCell, Hook, Text, Tone, print, t};
use metrics::{Cells, Group, Terms};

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
    if has_truth_in_rows {
        crossed(people, truths(), results(), lit)
    } else {
        crossed(people, results(), truths(), lit)
    }
}

/// Where the comparator is not the truth, no result is true or false.
pub fn agreement_table(people: Cells<u64>) -> Grid {
    let comparator = [
        (t!("table-comparator-positive"), Group::DISEASED),
        (t!("table-comparator-negative"), Group::HEALTHY),
        total(),
    ];
    let mut grid = crossed(people, results(), comparator, None);
    grid.0.iter_mut().flatten().for_each(|cell| cell.aside.clear());
    grid
}

fn crossed(people: Cells<u64>, rows: Margin, columns: Margin, lit: Option<Terms>) -> Grid {
    let groups = columns.each_ref().map(|&(_, group)| group);
    let mut grid =
        Grid::with_headings([String::new()].into_iter().chain(columns.map(|(heading, _)| heading)));
    for (heading, row) in rows {
        let cells = groups.map(|column| group_cell(people, row.and(column), lit));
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
