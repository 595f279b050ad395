//! Finds the row of column names among titles, notes and data.

use super::cell::{Shape, read};

pub type Row = Vec<String>;

/// Titles and notes above a table run to fewer rows than this.
const MOST_ROWS_ABOVE: usize = 40;
const MOST_RATINGS: usize = 12;

fn filled(row: &Row) -> usize {
    row.iter().filter(|cell| !cell.is_empty()).count()
}

fn is_number(cell: Option<&String>) -> bool {
    cell.is_some_and(|cell| read(cell.as_bytes()).1.is_number())
}

fn is_word(cell: &str) -> bool {
    read(cell.as_bytes()).1.shape == Shape::Word
}

/// Whether a row heads a short table of counts with its ratings: 1, 2, 3…
fn counts_up(row: &Row) -> bool {
    let ratings: Vec<f64> = row
        .iter()
        .skip(1)
        .map(|cell| read(cell.as_bytes()).0)
        .take_while(|rating| rating.is_finite())
        .collect();
    ratings.len() >= 3
        && !is_number(row.first())
        && ratings.windows(2).all(|pair| (pair[0] - pair[1]).abs() == 1.0 && pair[1] != ratings[0])
}

/// Whether the first row names two groups by their codes, such as 1 and 0, over columns of other numbers.
fn heads_with_codes(rows: &[Row]) -> bool {
    let [row, below @ ..] = rows else { return false };
    let is_code = |cell: &str| ["0", "1", "2"].contains(&cell);
    let is_measured = |cell: &String| is_number(Some(cell)) || super::unit::split(cell).is_some();
    let cells = |column: usize| below.iter().filter_map(move |other| other.get(column));
    let recurs = |column: usize| cells(column).any(|cell| *cell == row[column]);
    let holds_numbers =
        |column: usize| cells(column).filter(|cell| is_measured(cell) && !is_code(cell)).count() >= 2;
    let heads = |column: usize| is_code(&row[column]) && holds_numbers(column);
    match &row[..] {
        [first, second] => first != second && (0..2).all(|column| heads(column) && !recurs(column)),
        [name, first, second] => {
            let is_a_name = is_word(name) && !name.contains(char::is_numeric) && !recurs(0);
            first != second && is_a_name && below.len() <= MOST_RATINGS && (1..3).all(heads)
        }
        _ => false,
    }
}

/// Takes a file's first rows, none of them empty. Gives the place of the names, if there are any,
/// and of the first row of data.
pub fn find(rows: &[Row]) -> (Option<usize>, usize) {
    if let Some(place) = rows
        .iter()
        .position(|row| filled(row) > 3)
        .filter(|&place| rows.len() <= place + 6 && counts_up(&rows[place]))
    {
        return (Some(place), place + 1);
    }
    if let Some(place) =
        rows.iter().position(|row| filled(row) >= 2).filter(|&place| heads_with_codes(&rows[place..]))
    {
        return (Some(place), place + 1);
    }
    let body = &rows[rows.len() / 2..];
    let width = body.iter().map(Vec::len).max().unwrap_or(0);
    let is_numeric =
        |&column: &usize| 2 * body.iter().filter(|row| is_number(row.get(column))).count() >= body.len();
    let numeric: Vec<usize> = (0..width).filter(is_numeric).collect();
    let has_number = |row: &Row| numeric.iter().any(|&column| is_number(row.get(column)));
    // A name does not come again further down its column, unless the whole row does. Nor is it a label in the data above.
    let is_heading = |place: usize| {
        let row = &rows[place];
        let recurs = |(column, cell): (usize, &String)| {
            !cell.is_empty()
                && rows[place + 1..].iter().any(|other| {
                    other.get(column).is_some_and(|its| its.eq_ignore_ascii_case(cell))
                        && (other != row || numeric.is_empty())
                })
        };
        let follows_its_like = rows[..place].iter().any(|other| {
            has_number(other) && other.iter().zip(row).any(|(its, cell)| its == cell && is_word(cell))
        });
        filled(row) >= 2
            && row.iter().any(|cell| is_word(cell))
            && !follows_its_like
            && !row.iter().enumerate().any(recurs)
    };
    let above = 0..rows.len().saturating_sub(1).min(MOST_ROWS_ABOVE);
    // Past two rows of numbers, a row of words is a second table or a footnote.
    let data_start = rows
        .windows(3)
        .position(|three| {
            three.iter().all(|row| has_number(row) && filled(row) >= 2 && 2 * filled(row) >= width)
        })
        .unwrap_or(usize::MAX);
    let is_used = |column: usize| body.iter().any(|row| row.get(column).is_some_and(|cell| !cell.is_empty()));
    let names_given = |row: &Row| {
        row.iter().enumerate().filter(|&(column, cell)| !cell.is_empty() && is_used(column)).count()
    };
    let candidates =
        above.clone().filter(|&place| place < data_start && !has_number(&rows[place]) && is_heading(place));
    let heading = if numeric.is_empty() {
        candidates.rev().max_by_key(|&place| filled(&rows[place]))
    } else {
        candidates.max_by_key(|&place| names_given(&rows[place]))
    };
    let first_full = above.clone().find(|&place| filled(&rows[place]) >= 2).unwrap_or(0);
    // Some names are numbers, such as years. The row is still a heading if it has words over a column of numbers or labels.
    let has_odd_word = |place: usize| {
        rows[place].iter().enumerate().any(|(column, cell)| {
            is_word(cell)
                && (numeric.contains(&column)
                    || body.iter().filter(|row| row.get(column) == body[0].get(column)).count() > 1)
        })
    };
    let heading = heading
        .or(Some(first_full).filter(|&place| rows.len() > 1 && is_heading(place) && has_odd_word(place)));
    let heading = heading.and_then(|heading| rows.iter().position(|row| *row == rows[heading]));
    (heading, heading.map_or(first_full, |heading| heading + 1))
}
