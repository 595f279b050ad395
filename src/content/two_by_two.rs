//! The 2×2 table with its totals.

use super::{Grid, GridCell, Hook, Text, Tone};
use metrics::{Cell, Cells, Group, Terms};
use numbers::english::print;

type Margin = [(&'static str, Group); 3];
const TRUTHS: Margin =
    [("Disease", Group::DISEASED), ("No disease", Group::HEALTHY), ("Total", Group::EVERYONE)];
const RESULTS: Margin =
    [("Test positive", Group::POSITIVE), ("Test negative", Group::NEGATIVE), ("Total", Group::EVERYONE)];

pub fn two_by_two(people: Cells<u64>, has_truth_in_rows: bool, lit: Option<Terms>) -> Grid {
    if has_truth_in_rows {
        crossed(people, TRUTHS, RESULTS, lit)
    } else {
        crossed(people, RESULTS, TRUTHS, lit)
    }
}

/// Where the comparator is not the truth, no result is true or false.
pub fn agreement_table(people: Cells<u64>) -> Grid {
    let comparator =
        [("Comparator positive", Group::DISEASED), ("Comparator negative", Group::HEALTHY), TRUTHS[2]];
    let mut grid = crossed(people, RESULTS, comparator, None);
    grid.0.iter_mut().flatten().for_each(|cell| cell.aside = "");
    grid
}

fn crossed(people: Cells<u64>, rows: Margin, columns: Margin, lit: Option<Terms>) -> Grid {
    let mut grid = vec![vec![GridCell::default()]];
    grid[0].extend(columns.map(|(heading, _)| GridCell::new(heading)));
    for (heading, row) in rows {
        let mut cells = vec![GridCell::new(heading)];
        cells.extend(columns.map(|(_, column)| group_cell(people, row.and(column), lit)));
        grid.push(cells);
    }
    Grid(grid)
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
        return GridCell { class, ..GridCell::new(print::count(count)) };
    };
    let aside = match cell {
        Cell::TruePositive => "true pos.",
        Cell::FalsePositive => "false pos.",
        Cell::FalseNegative => "false neg.",
        Cell::TrueNegative => "true neg.",
    };
    let text = Text::toned(Tone::of(cell), print::count(count)).hooked(Hook::count(cell.slug(), count));
    GridCell { text, aside, class }
}
