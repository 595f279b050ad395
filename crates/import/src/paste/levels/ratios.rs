//! Levels that are given by their likelihood ratios.

use crate::paste::doubts::could_be_one_number;
use crate::paste::{Block, Fault, Grid};
use crate::words;
use numbers::english::answer;

pub type Ratios = Result<Vec<(String, f64)>, Fault>;

fn is_heading(cell: &str) -> bool {
    words::mentions(cell, "lr lrs sslr likelihood")
}

/// In a table "10 to 20" is an interval, and no quotient.
fn ratio(text: &str) -> Option<f64> {
    answer::quotient(text).filter(|ratio| *ratio >= 0.0 && !text.contains(' '))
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
        let ratio = ratio(cell.split(['(', '[']).next().unwrap_or(cell).trim());
        let ratio = ratio.ok_or_else(|| Fault::NotARatio(cell.into()))?;
        let name = grid.rows[row].iter().take(column).find(|cell| !cell.is_empty());
        Ok((name.cloned().unwrap_or_default(), ratio))
    };
    let ratios = rows.iter().map(level).collect();
    Some((grid, Block { rows, columns: vec![column] }, ratios))
}

/// Spaces cannot say which column a heading is over, unless only an interval follows it.
fn in_two_columns(grid: &Grid) -> Option<Grid> {
    let lines: Vec<String> = grid.rows.iter().map(|cells| cells.join(" ")).collect();
    let lines: Vec<Vec<&str>> = lines.iter().map(|line| line.split_whitespace().collect()).collect();
    let (top, start) = lines.iter().enumerate().find_map(|(row, line)| {
        let start = line.iter().position(|word| is_heading(word)).filter(|&start| start > 0)?;
        let is_part =
            |word: &&str| word.contains('%') || words::mentions(word, "ratio ratios ci confidence interval");
        line[start + 1..].iter().all(is_part).then_some((row, start))
    })?;
    let (name, heading) = lines[top].split_at(start);
    let has_intervals = words::mentions(&heading.join(" "), "ci confidence");
    let level = |line: &Vec<&str>| {
        let cells = name_and_ratio(line, has_intervals);
        // The whole line is then quoted as no ratio.
        cells.unwrap_or_else(|| vec![String::new(), line.join(" ")])
    };
    let rows =
        [vec![name.join(" "), heading.join(" ")]].into_iter().chain(lines[top + 1..].iter().map(level));
    Some(Grid::new(rows.collect(), true))
}

/// Numbers after a ratio are its interval only if they are in brackets, or hold it between them.
fn name_and_ratio(line: &[&str], has_intervals: bool) -> Option<Vec<String>> {
    let cells = |name: &[&str], ratio: &str| Some(vec![name.join(" "), ratio.to_owned()]);
    let holds = |value: &str, low: &str, high: &str| match [low, value, high].map(ratio) {
        [Some(low), Some(value), Some(high)] => (low..=high).contains(&value),
        _ => false,
    };
    match line {
        [.., last] if last.ends_with([')', ']']) => {
            let start = line.iter().rposition(|word| word.contains(['(', '[']))?;
            let start = start.checked_sub(usize::from(line[start].starts_with(['(', '['])))?;
            cells(&line[..start], &line[start..].join(" "))
        }
        [name @ .., value, low, "to" | "-" | "–", high] => {
            cells(name, value).filter(|_| holds(value, low, high))
        }
        [name @ .., value, limits] if let Some((low, high)) = limits.split_once(['-', '–']) => {
            cells(name, value).filter(|_| holds(value, low, high))
        }
        [name @ .., value, low, high] if !name.is_empty() && holds(value, low, high) => {
            cells(name, value).filter(|_| has_intervals)
        }
        [_, .., before, _] if has_intervals && ratio(before).is_some() => None,
        [_, .., start, end] if could_be_one_number(start, end) => None,
        [name @ .., value] => cells(name, value),
        [] => None,
    }
}
