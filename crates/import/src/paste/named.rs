//! Counts that are named TP, FP, FN and TN.

use super::block::{Block, total_line};
use super::grid::{Content, Grid, figures};
use super::{Fault, Studies};
use crate::words::{self, TOTAL};
use metrics::{Cell, Cells, Counts};

/// The cell that a whole heading names, as "TP", "True positives" and "False neg. (n)" do.
fn cell_named(heading: &str) -> Option<Cell> {
    let words = words::words(heading.split('(').next().unwrap_or_default());
    let initials = match &words[..] {
        [word] | [word, _] if word.len() == 2 && words[1..].iter().all(|unit| unit == "n") => word.clone(),
        [truth, result] | [truth, result, _]
            if words::is_in(truth, "true false")
                && words::is_in(result, "+ - pos neg positive negative positives negatives") =>
        {
            format!("{}{}", &truth[..1], if words::polarity(result)? { 'p' } else { 'n' })
        }
        _ => return None,
    };
    Cell::ALL.into_iter().find(|cell| cell.slug() == initials)
}

/// Where each of the four is among some headings, if each is there once.
fn places<'a>(headings: impl Iterator<Item = &'a str>) -> Option<[usize; 4]> {
    let named: Vec<_> =
        headings.enumerate().filter_map(|(place, heading)| Some((cell_named(heading)?, place))).collect();
    let [tp, fp, fn_, tn] =
        Cell::ALL.map(|cell| named.iter().find(|&&(its, _)| its == cell).map(|&(_, place)| place));
    (named.len() == 4).then_some([tp?, fp?, fn_?, tn?])
}

/// Words, with "true positives" and its like as one.
fn pieces(text: &str) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    for word in text
        .split(|letter: char| letter.is_whitespace() || "=:;|{}\"'".contains(letter))
        .map(|word| word.trim_matches([',', '.']))
        .filter(|word| !word.is_empty())
    {
        match pieces.last_mut() {
            Some(last)
                if words::is_only(last, "true false") && cell_named(&format!("{last} {word}")).is_some() =>
            {
                *last = format!("{last} {word}")
            }
            _ => pieces.push(word.into()),
        }
    }
    pieces
}

/// One way to read the counts, and where they are.
pub(super) type Way = (Block, Studies);

/// A row for each study under the four names, or a column for each beside them.
pub(super) fn in_a_table(grid: &Grid) -> Option<Result<Vec<Way>, Fault>> {
    if !grid.is_separated {
        return spaced(grid);
    }
    if let Some((line, columns)) = grid
        .rows
        .iter()
        .enumerate()
        .find_map(|(line, row)| Some((line, places(row.iter().map(String::as_str))?)))
    {
        let rows: Vec<usize> = (line + 1..grid.rows.len())
            .filter(|&row| columns.iter().any(|&column| grid.content(row, column).is_figure()))
            .collect();
        // R leaves out the heading of its row names.
        let shift = usize::from(rows.iter().all(|&row| {
            grid.rows[row].len() == grid.rows[line].len() + 1
                && !grid.cell(row, grid.rows[line].len()).is_empty()
        }));
        let is_name = |&column: &usize| {
            column < shift || !words::mentions(grid.cell(line, column - shift), "n total size prevalence")
        };
        let names = rows
            .iter()
            .map(|&row| {
                name(
                    (0..columns.into_iter().min().unwrap_or(0) + shift)
                        .filter(is_name)
                        .map(|column| grid.cell(row, column)),
                )
            })
            .collect();
        let block = Block { rows, columns: columns.map(|column| column + shift).into() };
        return (!block.rows.is_empty())
            .then(|| Ok(vec![(block.clone(), studies(names, block.counts(grid)?)?)]));
    }
    let (side, rows) = (0..grid.width())
        .find_map(|column| Some((column, places((0..grid.rows.len()).map(|row| grid.cell(row, column)))?)))?;
    let is_counts =
        |&column: &usize| rows.iter().all(|&row| matches!(grid.content(row, column), Content::Count(_)));
    let heading = |column| {
        rows.into_iter()
            .min()
            .and_then(|first| first.checked_sub(1))
            .map_or("", |line| grid.cell(line, column))
    };
    let columns: Vec<usize> =
        (side + 1..grid.width()).filter(is_counts).filter(|&column| !heading(column).contains('%')).collect();
    let names = columns.iter().map(|&column| heading(column).into()).collect();
    let block = Block { rows: rows.into(), columns };
    (!block.columns.is_empty())
        .then(|| Ok(vec![(block.clone(), studies(names, super::block::transposed(&block.counts(grid)?))?)]))
}

/// With only spaces, any four neighbouring counts in a row could be the ones, unless the headings or a total say which.
fn spaced(grid: &Grid) -> Option<Result<Vec<Way>, Fault>> {
    let (line, headings, order) =
        grid.rows.iter().enumerate().filter(|(_, row)| figures(row) < 4).find_map(|(line, row)| {
            let headings = pieces(&row.join(" "));
            let order = places(headings.iter().map(String::as_str))?;
            Some((line, headings, order))
        })?;
    let (first, last) = (order.into_iter().min()?, order.into_iter().max()?);
    let rows: Vec<usize> = (line + 1..grid.rows.len()).filter(|&row| figures(&grid.rows[row]) >= 4).collect();
    let count_columns = |row: usize| {
        (0..grid.rows[row].len())
            .filter(|&column| matches!(grid.content(row, column), Content::Count(_)))
            .collect::<Vec<_>>()
    };
    let way = |spare: usize| {
        let (mut names, mut tables, mut block, mut is_checked) =
            (Vec::new(), Vec::new(), Block::default(), true);
        for &row in &rows {
            let columns = count_columns(row);
            let four = &columns[columns.len().checked_sub(4 + spare)?..][..4];
            let counts = Block { rows: vec![row], columns: order.map(|place| four[place - first]).into() }
                .counts(grid)
                .ok()?
                .concat();
            is_checked &= columns.iter().any(|&column| {
                !four.contains(&column) && grid.content(row, column) == Content::Count(counts.iter().sum())
            });
            names.push(name(grid.rows[row][..four[0]].iter().map(String::as_str)));
            tables.push(counts);
            block = Block { rows: rows.clone(), columns: four.into() };
        }
        Some((is_checked, block, names, tables))
    };
    if rows.is_empty() || last - first != 3 {
        return None;
    }
    let mut ways: Vec<_> = (0..headings.len() - last).map_while(way).collect();
    let has_year_first = |(_, _, _, tables): &(bool, Block, Vec<String>, Vec<Vec<u64>>)| {
        tables.iter().all(|counts| {
            (1950..2100).contains(&counts[order.iter().position(|&place| place == first).unwrap_or(0)])
        })
    };
    if ways.iter().any(|way| way.0) {
        ways.retain(|way| way.0);
    } else if ways.len() > 1 && rows.len() > 2 {
        ways.retain(|way| !has_year_first(way));
    }
    (!ways.is_empty()).then(|| {
        ways.into_iter().map(|(_, block, names, tables)| Ok((block, studies(names, tables)?))).collect()
    })
}

fn name<'a>(cells: impl Iterator<Item = &'a str>) -> String {
    cells.filter(|cell| !cell.is_empty()).take(2).collect::<Vec<_>>().join(" ")
}

/// A row that is the sum of the others is not a study.
fn studies(mut names: Vec<String>, mut tables: Vec<Vec<u64>>) -> Result<Studies, Fault> {
    if let Some(total) = total_line(&tables) {
        _ = (names.remove(total), tables.remove(total));
    } else if let Some(total) = names.iter().position(|name| {
        tables.len() > 2 && (words::is_only(name, TOTAL) || words::is_only(name, "all overall pooled"))
    }) {
        return Err(super::block::disagreements(&tables, total).next().unwrap_or(Fault::NoTable));
    }
    Ok(names
        .into_iter()
        .zip(tables)
        .map(|(name, counts)| (name, Counts::new(counts[0], counts[1], counts[2], counts[3])))
        .collect())
}

/// Each name beside its count, as in "TP = 43, FN = 7" or "43 (TP)". The counts may come before or after.
pub(super) fn in_pairs(text: &str) -> Vec<Counts> {
    let tokens = |line: &str| {
        pieces(
            &line
                .replace(['(', ')'], " ")
                .replace(",T", " T")
                .replace(",F", " F")
                .replace("P,", "P ")
                .replace("N,", "N "),
        )
    };
    let mut tokens: Vec<(usize, String)> = text
        .lines()
        .enumerate()
        .flat_map(|(line, text)| tokens(text).into_iter().map(move |token| (line, token)))
        .collect();
    // As in "True positives (TP)".
    tokens.dedup_by(|next, last| cell_named(&next.1).is_some() && cell_named(&next.1) == cell_named(&last.1));
    let Some(places) = places(tokens.iter().map(|(_, token)| token.as_str())) else { return Vec::new() };
    let way = |step: isize, is_on_one_line: bool| {
        let [tp, fp, fn_, tn] = places.map(|place| {
            let (line, token) = tokens.get(place.checked_add_signed(step)?)?;
            if let Content::Count(count) = Content::of(token) {
                (!is_on_one_line || *line == tokens[place].0).then_some(count)
            } else {
                None
            }
        });
        Some(Counts(Cells([tp?, fp?, fn_?, tn?])))
    };
    let ways =
        |is_on_one_line| [1, -1].into_iter().filter_map(|step| way(step, is_on_one_line)).collect::<Vec<_>>();
    Some(ways(true)).filter(|ways| !ways.is_empty()).unwrap_or_else(|| ways(false))
}
