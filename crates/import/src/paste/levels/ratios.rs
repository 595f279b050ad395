//! Levels that are given by their likelihood ratios.

use crate::paste::{Block, Fault, Grid};
use crate::words;
use numbers::english::answer;

pub type Ratios = Result<Vec<(String, f64)>, Fault>;

fn is_heading(cell: &str) -> bool {
    words::mentions(cell, "lr lrs sslr likelihood")
}

/// The numbers under the one heading that says they are likelihood ratios, and the grid that holds them.
pub fn find(grid: &Grid) -> Option<(Grid, Block, Ratios)> {
    let grid = if grid.is_separated { grid.clone() } else { in_two_columns(grid)? };
    let (top, column) = grid.rows.iter().enumerate().find_map(|(row, cells)| {
        Some((row, cells.iter().position(|cell| is_heading(cell)).filter(|_| cells.len() > 1)?))
    })?;
    let rows: Vec<usize> =
        (top + 1..grid.rows.len()).filter(|&row| !grid.cell(row, column).is_empty()).collect();
    let level = |&row: &usize| {
        let cell = grid.cell(row, column);
        let ratio = answer::quotient(cell.split(['(', '[']).next().unwrap_or(cell));
        let ratio = ratio.filter(|ratio| *ratio >= 0.0).ok_or_else(|| Fault::NotARatio(cell.into()))?;
        let name = grid.rows[row].iter().take(column).find(|cell| !cell.is_empty());
        Ok((name.cloned().unwrap_or_default(), ratio))
    };
    let ratios = rows.iter().map(level).collect();
    Some((grid, Block { rows, columns: vec![column] }, ratios))
}

/// Spaces cannot say which column a heading is over, unless it is the last of its line.
fn in_two_columns(grid: &Grid) -> Option<Grid> {
    let (top, heading) = grid.rows.iter().enumerate().find_map(|(row, cells)| {
        let line = cells.join(" ");
        let without_aside = line.rsplit_once(" (").filter(|_| line.ends_with(')')).map(|(start, _)| start);
        let name = without_aside.unwrap_or(&line).to_ascii_lowercase();
        let end = [" lr", " lrs", " sslr", " likelihood ratio"].iter().find(|end| name.ends_with(**end))?;
        let (name, ratio) = line.split_at_checked(name.len() - end.len())?;
        Some((row, vec![name.to_owned(), ratio.trim().to_owned()]))
    })?;
    let level = |cells: &Vec<String>| {
        let (ratio, name) = cells.split_last()?;
        Some(vec![name.join(" ").trim().to_owned(), ratio.clone()])
    };
    let levels = grid.rows.iter().skip(top + 1).filter_map(level);
    Some(Grid::new([heading].into_iter().chain(levels).collect(), true))
}
