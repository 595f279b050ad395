//! Signs that a table's whole numbers are not the people that they seem to be.

use super::block::{Block, transposed};
use super::grid::{Content, Grid, figures};
use super::{Fault, Studies};
use crate::words;
use metrics::Group;
use numbers::english::read;

/// The 50 of "Disease (n = 50)".
fn stated_size(heading: &str) -> Option<u64> {
    let (before, size) = heading.split_once('=')?;
    (words::words(before).last()? == "n").then(|| read::count(size.split([')', ';']).next()?).ok())?
}

/// # Errors
/// The cells are percentages, or do not add up to the size in their heading.
pub(super) fn check_sizes(grid: &Grid, block: &Block, counts: &[Vec<u64>]) -> Result<(), Fault> {
    let (top, left, columns) = (block.rows[0], block.columns[0], transposed(counts));
    let sum = |line: &Vec<u64>| line.iter().sum::<u64>();
    let cells = || grid.rows.iter().flatten();
    let has_only_counts = !cells().any(|cell| Content::of(cell) == Content::Rate)
        && block.rows.iter().all(|&row| !grid.cell(row, left).contains('('));
    let says_percent = cells().any(|cell| cell.contains('%') || words::mentions(cell, "percent percentage"));
    let are_shares = |lines: &[Vec<u64>]| lines.iter().all(|line| (99..=101).contains(&sum(line)));
    if has_only_counts && says_percent && (are_shares(counts) || are_shares(&columns)) {
        return Err(Fault::Percentages);
    }
    let over = block.columns.iter().map(|&column| grid.cell(top.checked_sub(1)?, column).into());
    let beside = block.rows.iter().map(|&row| grid.cell(row, left.checked_sub(1)?).into());
    let disagreement = |headings: Vec<Option<&str>>, lines: &[Vec<u64>]| {
        // A size over one line alone may be that of the whole table.
        let sizes: Vec<u64> =
            headings.into_iter().map(|heading| stated_size(heading?)).collect::<Option<_>>()?;
        let (total, parts) = sizes.into_iter().zip(lines).find(|(size, line)| sum(line) != *size)?;
        Some(Fault::SizeDisagrees { parts: parts.clone(), total })
    };
    let fault = disagreement(over.collect(), &columns).or(disagreement(beside.collect(), counts));
    fault.filter(|_| grid.is_separated).map_or(Ok(()), Err)
}

/// Whether two neighbouring words could be one number, as "1 204" could.
pub(super) fn could_be_one_number(start: &str, end: &str) -> bool {
    let are_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let whole_part = end.split(['.', ',']).next().unwrap_or(end);
    (1..=3).contains(&start.len()) && whole_part.len() == 3 && are_digits(start) && are_digits(whole_part)
}

/// In "Low 3 1 204", either the 3 is part of a name, or "1 204" is one count.
///
/// # Errors
/// A row has more numbers than another, and two of them could be one.
pub(super) fn check_spaced_thousands(grid: &Grid, block: &Block) -> Result<(), Fault> {
    let rows = || block.rows.iter().filter_map(|&row| grid.rows.get(row));
    let fewest = rows().map(|cells| figures(cells)).min().unwrap_or(0);
    let is_unclear = |cells: &&Vec<String>| {
        !grid.is_separated
            && figures(cells) > fewest
            && cells.array_windows().any(|[start, end]| could_be_one_number(start, end))
    };
    rows().find(is_unclear).map_or(Ok(()), |cells| Err(Fault::SpacedThousands(cells.join(" ").trim().into())))
}

/// Rows for several readers or cut-offs have the same two groups each time, and must not be added up.
pub(super) fn could_be_the_same_people(studies: &Studies) -> bool {
    let sizes = |row: usize| [Group::DISEASED, Group::HEALTHY].map(|group| studies[row].1.people(group));
    studies.len() > 1 && (1..studies.len()).all(|row| sizes(row) == sizes(0))
}
