//! Finds the square of counts in a grid: by what its cells hold, and by totals that add up.

use super::Fault;
use super::grid::{Content, Grid, figures};
use crate::hints;
use crate::words::{self, TOTAL};
use numbers::english::read;

/// The rows and the columns of a grid that hold counts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Block {
    pub rows: Vec<usize>,
    pub columns: Vec<usize>,
}

/// A block, with what lies around it.
pub(super) struct Found {
    pub block: Block,
    /// The row under the headings.
    pub top: usize,
    /// Every column of numbers, with the totals and rates.
    pub figure_columns: Vec<usize>,
}

/// The places of a block's row of totals and its column of totals.
#[derive(Clone, Copy, Default)]
pub(super) struct Totals {
    pub row: Option<usize>,
    pub column: Option<usize>,
}

impl Totals {
    /// Only a line that adds up is taken for one.
    fn of(counts: &[Vec<u64>]) -> Self {
        Self { row: total_line(counts), column: total_line(&transposed(counts)) }
    }
}

impl Block {
    fn without(mut self, totals: Totals) -> Self {
        totals.row.into_iter().for_each(|row| _ = self.rows.remove(row));
        totals.column.into_iter().for_each(|column| _ = self.columns.remove(column));
        self
    }

    /// A blank is zero.
    pub(super) fn counts(&self, grid: &Grid) -> Result<Vec<Vec<u64>>, Fault> {
        let count = |row, column| match grid.content(row, column) {
            Content::Count(count) => Ok(count),
            Content::Blank
                if (grid.is_separated && column < grid.rows[row].len())
                    || !grid.cell(row, column).is_empty() =>
            {
                Ok(0)
            }
            Content::Blank => Err(Fault::Ragged(self.rows.iter().take_while(|&&above| above <= row).count())),
            _ => Err(Fault::NotACount(
                grid.cell(row, column).into(),
                read::count(grid.cell(row, column)).err().unwrap_or(numbers::Refusal::NotACount),
            )),
        };
        self.rows.iter().map(|&row| self.columns.iter().map(|&column| count(row, column)).collect()).collect()
    }
}

/// One outcome for each run of rows of numbers.
pub(super) fn search(grid: &Grid) -> Vec<Result<Found, (Block, Fault)>> {
    let is_body = |row: usize| {
        let cells = &grid.rows[row];
        figures(cells) >= 2
            || (figures(cells) == 1
                && (grid.is_separated || cells.len() == 1)
                && row > 0
                && grid.rows[row - 1..].iter().take(3).any(|near| figures(near) >= 2))
            || (figures(cells) == 1 && grid.is_separated && cells.len() >= 3)
    };
    let rows: Vec<usize> = (0..grid.rows.len()).filter(|&row| is_body(row)).collect();
    // One line of words inside a table, such as the name of an axis, does not end it.
    let runs = rows.chunk_by(|&above, &below| {
        below == above + 1
            || (below == above + 2
                && grid.rows[above + 1].iter().filter(|cell| !cell.is_empty()).count() == 1)
    });
    runs.filter(|run| run.len() >= 2).map(|run| examine(grid, run)).collect()
}

fn examine(grid: &Grid, run: &[usize]) -> Result<Found, (Block, Fault)> {
    let codes = class_codes(grid, run);
    let body = &run[usize::from(codes.is_some())..];
    let cells = |rows: &[usize], column| {
        rows.iter()
            .map(|&row| grid.content(row, column))
            .filter(|&content| content != Content::Blank)
            .collect::<Vec<_>>()
    };
    let is_figures = |&column: &usize| {
        let cells = cells(body, column);
        let named = body
            .iter()
            .filter(|&&row| {
                grid.content(row, column) == Content::Text && !is_total_name(grid.cell(row, column))
            })
            .count();
        // A name that is a number lines up with the other names, which start their rows.
        let is_first = body.iter().all(|&row| grid.figures_before(row, column) == 0);
        let is_names = is_first
            && cells.contains(&Content::Text)
            && (!grid.is_separated || column == 0 || 2 * named >= cells.len());
        let is_empty_class = cells.is_empty()
            && !is_first
            && body[0] > 0
            && !grid.cell(body[0] - 1, column).is_empty()
            && grid.is_separated;
        is_empty_class
            || (!is_names && 2 * cells.iter().filter(|cell| cell.is_figure()).count() >= cells.len().max(1))
    };
    let mut figure_columns: Vec<usize> = (0..grid.width()).filter(is_figures).collect();
    if figure_columns
        .first()
        .is_some_and(|&first| are_class_codes(grid, body, first, figure_columns.len() - 1, codes.as_deref()))
    {
        figure_columns.remove(0);
    }
    let mut block = Block { rows: body.to_vec(), columns: figure_columns.clone() };
    drop_rates(grid, &mut block);
    match square(grid, block.clone(), body[0]) {
        Ok(block) => Ok(Found { block, top: body[0], figure_columns }),
        Err(fault) => Err((block, fault)),
    }
}

fn is_total_name(name: &str) -> bool {
    words::mentions(name, TOTAL) || words::is_only(name, "all overall")
}

fn counts_in<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<u64> {
    cells
        .filter_map(|cell| if let Content::Count(count) = Content::of(cell) { Some(count) } else { None })
        .collect()
}

fn sorted(mut codes: Vec<u64>) -> Vec<u64> {
    codes.sort_unstable();
    codes
}

fn counts_up(codes: &[u64]) -> bool {
    codes.len() >= 2 && codes[0] <= 1 && codes.windows(2).all(|pair| pair[0] + 1 == pair[1])
}

/// The numbers of a run's first row, if they name its classes: they count up, or also start the rows below.
fn class_codes(grid: &Grid, run: &[usize]) -> Option<Vec<u64>> {
    let codes = sorted(counts_in(grid.rows[run[0]].iter().map(String::as_str)));
    let starts = |&row: &usize| {
        grid.rows[row]
            .iter()
            .find(|cell| Content::of(cell).is_figure())
            .filter(|_| figures(&grid.rows[row]) > codes.len())
    };
    let starts = sorted(
        counts_in(run[1..].iter().filter_map(starts).map(String::as_str))
            .into_iter()
            .take(codes.len())
            .collect(),
    );
    let is_distinct = codes.len() >= 2 && codes.windows(2).all(|pair| pair[0] != pair[1]);
    let adds_up = || {
        Block {
            rows: run.to_vec(),
            columns: (0..grid.width()).filter(|&column| grid.content(run[0], column).is_figure()).collect(),
        }
        .counts(grid)
        .is_ok_and(|counts| total_line(&counts).is_some())
    };
    (is_distinct && run.len() > codes.len() && (starts == codes || (counts_up(&codes) && !adds_up())))
        .then_some(codes)
}

/// Whether the first column of numbers names the rows, so that the others are enough for a square.
fn are_class_codes(
    grid: &Grid,
    rows: &[usize],
    column: usize,
    others: usize,
    across: Option<&[u64]>,
) -> bool {
    let codes = sorted(counts_in(rows.iter().map(|&row| grid.cell(row, column))));
    let before = |row: usize| grid.rows[row][..column.min(grid.rows[row].len())].concat();
    let has_one_stem = !before(rows[0]).is_empty()
        && before(rows[0]) == before(rows[1])
        && codes.windows(2).all(|pair| pair[0] != pair[1]);
    let is_last_a_sum = rows.iter().all(|&row| {
        counts_in(grid.rows[row].iter().map(String::as_str))
            .split_last()
            .is_some_and(|(last, rest)| rest.iter().sum::<u64>() == *last)
    });
    others >= codes.len()
        && (across == Some(&codes) || (!is_last_a_sum && (counts_up(&codes) || has_one_stem)))
}

/// Takes out the rows and columns of percentages and rates.
fn drop_rates(grid: &Grid, block: &mut Block) {
    let is_rate = |row, column| grid.content(row, column) == Content::Rate;
    let are_rates = |cells: Vec<(usize, usize)>, is_named_so: bool| {
        let (rates, others): (Vec<_>, Vec<_>) = cells
            .into_iter()
            .filter(|&(row, column)| grid.content(row, column) != Content::Blank)
            .partition(|&(row, column)| is_rate(row, column));
        let are_small =
            others.iter().all(|&(row, column)| matches!(grid.content(row, column), Content::Count(..=100)));
        are_small && (is_named_so || (!rates.is_empty() && rates.len() >= others.len()))
    };
    let says_rate = |name: &str| {
        (name.contains('%') && !name.contains('(')) || name == "(%)" || words::mentions(name, hints::RATE)
    };
    let top = block.rows[0];
    let columns = block.columns.clone();
    block.rows.retain(|&row| {
        let is_named_so =
            grid.rows[row].iter().any(|cell| Content::of(cell) == Content::Text && says_rate(cell));
        let cells: Vec<_> = columns.iter().map(|&column| (row, column)).collect();
        // A short row of counts with rates beside it is not a row of rates.
        let starts_with_rate = cells
            .iter()
            .find(|&&(row, column)| grid.content(row, column) != Content::Blank)
            .is_some_and(|&(row, column)| is_rate(row, column));
        !((is_named_so || starts_with_rate) && are_rates(cells, is_named_so))
    });
    let rows = block.rows.clone();
    block.columns.retain(|&column| {
        let is_named_so =
            grid.is_separated && top > 0 && column > columns[0] && says_rate(grid.cell(top - 1, column));
        !are_rates(rows.iter().map(|&row| (row, column)).collect(), is_named_so)
    });
}

pub(crate) fn transposed(counts: &[Vec<u64>]) -> Vec<Vec<u64>> {
    (0..counts.first().map_or(0, Vec::len))
        .map(|column| counts.iter().map(|row| row[column]).collect())
        .collect()
}

/// The last or the first line, if it is the sum of the others.
pub(crate) fn total_line(lines: &[Vec<u64>]) -> Option<usize> {
    let is_total = |&line: &usize| {
        lines[line].iter().any(|&count| count > 0) && disagreements(lines, line).next().is_none()
    };
    (lines.len() >= 3).then(|| [lines.len() - 1, 0].into_iter().find(is_total))?
}

/// Each place where a line is not the sum of the others.
pub(super) fn disagreements(lines: &[Vec<u64>], total: usize) -> impl Iterator<Item = Fault> {
    transposed(lines).into_iter().filter_map(move |mut parts| {
        let total = parts.remove(total);
        (parts.iter().sum::<u64>() != total).then_some(Fault::TotalDisagrees { parts, total })
    })
}

/// Whether every second line is the one before it as whole percentages, of either kind of total.
fn has_percentages_between(lines: &[Vec<u64>]) -> bool {
    let counts: Vec<_> = lines.iter().step_by(2).cloned().collect();
    let across = transposed(&counts);
    let sum = |line: &[u64]| line.iter().sum::<u64>();
    let everyone: u64 = counts.iter().map(|line| sum(line)).sum();
    // Where totals are among the counts, a sum is twice or four times too large.
    let are_shares_of = |whole: &dyn Fn(usize, usize) -> u64| {
        [100.0, 200.0, 400.0].into_iter().any(|scale| {
            counts.iter().enumerate().all(|(line, cells)| {
                cells.iter().enumerate().all(|(place, &count)| {
                    (scale * count as f64 / whole(line, place) as f64 - lines[2 * line + 1][place] as f64)
                        .abs()
                        < 1.0
                })
            })
        })
    };
    lines.len() >= 4
        && lines.len().is_multiple_of(2)
        && (are_shares_of(&|line, _| sum(&counts[line]))
            || are_shares_of(&|_, place| sum(&across[place]))
            || are_shares_of(&|_, _| everyone))
}

/// For a block that is not square.
pub(super) fn without_totals(grid: &Grid, block: Block) -> Result<(Found, Totals), Fault> {
    let (totals, top, figure_columns) =
        (Totals::of(&block.counts(grid)?), block.rows[0], block.columns.clone());
    Ok((Found { block: block.without(totals), top, figure_columns }, totals))
}

/// Checks the totals against their cells, and leaves the square that they are the totals of.
fn square(grid: &Grid, mut block: Block, top: usize) -> Result<Block, Fault> {
    let row_name =
        |row: usize, columns: &[usize]| grid.rows[row][..columns[0].min(grid.rows[row].len())].join(" ");
    if block.rows.len() < 2 || block.columns.len() < 2 {
        let mut cells =
            (top..grid.rows.len()).flat_map(|row| (0..grid.width()).map(move |column| (row, column)));
        let rate = cells.find(|&(row, column)| grid.content(row, column) == Content::Rate);
        return Err(rate
            .and_then(|(row, column)| Block { rows: vec![row], columns: vec![column] }.counts(grid).err())
            .unwrap_or(Fault::NoTable));
    }
    // A row of totals may have gaps, so it is checked only where it has a number.
    let named_total = block
        .rows
        .iter()
        .position(|&row| words::mentions(&row_name(row, &block.columns), TOTAL))
        .map(|place| block.rows.remove(place));
    if block.rows.len() < 2 {
        return Err(Fault::LineMissing);
    }
    let mut counts = block.counts(grid)?;
    for (parts, &column) in transposed(&counts).into_iter().zip(&block.columns) {
        if let Some(Content::Count(total)) = named_total.map(|row| grid.content(row, column))
            && parts.iter().sum::<u64>() != total
            && !has_percentages_between(&counts)
            && !has_percentages_between(&transposed(&counts))
        {
            return Err(Fault::TotalDisagrees { parts, total });
        }
    }
    if has_percentages_between(&counts) {
        block.rows = block.rows.into_iter().step_by(2).collect();
    } else if has_percentages_between(&transposed(&counts)) {
        block.columns = block.columns.into_iter().step_by(2).collect();
    }
    counts = block.counts(grid)?;
    let across = transposed(&counts);
    let totals = Totals::of(&counts);
    let (total_row, total_column) = (totals.row.filter(|_| named_total.is_none()), totals.column);
    let (height, width) = (block.rows.len(), block.columns.len());
    let last_headings = grid.rows[top.saturating_sub(3)..top]
        .iter()
        .filter(|row| row.len() >= 2 || !grid.is_separated)
        .filter_map(|row| row.iter().rfind(|cell| !cell.is_empty()));
    let ends_in_total =
        last_headings.filter_map(|cell| words::words(cell).pop()).any(|word| words::is_in(&word, TOTAL));
    let is_nearly = |lines: &[Vec<u64>]| {
        lines.len() >= 3 && 2 * disagreements(lines, lines.len() - 1).count() <= lines[0].len()
    };
    let is_meant_as_total = ends_in_total || (is_nearly(&across) && (width > height || is_nearly(&counts)));
    if total_column.is_none() && is_meant_as_total {
        return Err(disagreements(&across, width - 1)
            .next()
            .filter(|_| width > 2)
            .unwrap_or(Fault::LineMissing));
    }
    let ways = [(total_row, total_column), (None, total_column), (total_row, None), (None, None)];
    let is_square = |(row, column): &(Option<usize>, Option<usize>)| {
        height - usize::from(row.is_some()) == width - usize::from(column.is_some())
    };
    // One line may be a sum by chance, but not a row and a column together.
    let has_both = total_column.is_some() && (total_row.is_some() || named_total.is_some());
    let (row, column) = ways
        .into_iter()
        .take(if has_both { 1 } else { 4 })
        .find(is_square)
        .filter(|_| height >= 2)
        .ok_or(Fault::NotSquare(height, width - usize::from(total_column.is_some())))?;
    Ok(block.without(Totals { row, column }))
}
