//! Splits pasted text into rows and columns.

use crate::words::{self, TOTAL};
use numbers::english::read;
use numbers::{Form, Written};

/// Pasted text as rows of cells.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grid {
    pub rows: Vec<Vec<String>>,
    /// Whether separators put each heading over its column. With only spaces, just the numbers line up.
    pub(super) is_separated: bool,
    contents: Vec<Vec<Content>>,
}

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Content {
    Count(u64),
    /// A percentage, a decimal or a ratio such as 40/350.
    Rate,
    /// Nothing, or a dash.
    Blank,
    Text,
}

impl Content {
    /// What follows a count in brackets, as in "86 (78.2%)", is passed over.
    pub fn of(cell: &str) -> Self {
        let aside = cell.find(['(', '[']).filter(|&start| start > 0).unwrap_or(cell.len());
        let figure = cell[..aside].trim().trim_matches(['(', ')', '[', ']']).trim_start_matches('=');
        let is_number = |text| Written::parse(text).is_some_and(|written| written.form == Form::Measured);
        match read::count(figure) {
            _ if ["", "-", "–", "—", "."].contains(&figure) => Self::Blank,
            Ok(count) if !cell.starts_with(['(', '+']) && !figure.contains(char::is_alphabetic) => {
                Self::Count(count)
            }
            _ if figure.split('/').all(is_number) => Self::Rate,
            _ => Self::Text,
        }
    }

    pub fn is_figure(self) -> bool {
        matches!(self, Self::Count(_) | Self::Rate)
    }
}

pub(super) fn figures(row: &[String]) -> usize {
    row.iter().filter(|cell| Content::of(cell).is_figure()).count()
}

impl Grid {
    pub(super) fn new(rows: Vec<Vec<String>>, is_separated: bool) -> Self {
        let has_rates = rows.iter().flatten().any(|cell| Content::of(cell) == Content::Rate);
        // Beside 72.9, 100.0 is a rate too.
        let content = |cell: &String| match Content::of(cell) {
            Content::Count(..=100)
                if has_rates
                    && cell.split(['(', '[']).next().is_some_and(|figure| figure.contains(['.', ','])) =>
            {
                Content::Rate
            }
            content => content,
        };
        Self {
            contents: rows.iter().map(|row| row.iter().map(content).collect()).collect(),
            rows,
            is_separated,
        }
    }

    /// How many numbers a row has before a column.
    pub(super) fn figures_before(&self, row: usize, column: usize) -> usize {
        self.contents[row].iter().take(column).filter(|content| content.is_figure()).count()
    }

    /// Every way to split the text that gives rows of numbers, the likeliest first. There is at least one.
    pub(super) fn candidates(text: &str) -> Vec<Self> {
        let text = tidied(text);
        let separated = b"\t;|,".map(|separator| separated(&text, separator));
        let [tabs, semicolons, bars, commas] = separated.map(|rows| {
            // A console's bars stand between groups of columns, and a comma may be inside a number.
            let is_crowded = |cell: &String| {
                Content::of(cell) == Content::Text
                    && figures(&spaced_cells(cell)) >= 2
                    && !cell.contains(char::is_alphabetic)
            };
            let is_table = rows.iter().any(|row| row.len() >= 2 && figures(row) >= 1)
                && !rows.iter().flatten().any(is_crowded);
            is_table.then(|| Self::new(rows, true))
        });
        let spaced = Self::new(aligned(regrouped(&text)), false);
        let has_spaced_counts = spaced.rows.iter().filter(|row| figures(row) >= 2).count() >= 2;
        let last = if has_spaced_counts { [Some(spaced), commas] } else { [commas, Some(spaced)] };
        [tabs, semicolons, bars].into_iter().chain(last).flatten().collect()
    }

    pub(super) fn cell(&self, row: usize, column: usize) -> &str {
        self.rows.get(row).and_then(|row| row.get(column)).map_or("", String::as_str)
    }

    pub(super) fn content(&self, row: usize, column: usize) -> Content {
        self.contents.get(row).and_then(|row| row.get(column)).copied().unwrap_or(Content::Blank)
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }
}

/// Takes out what a console, a notebook or Markdown draws around a table.
fn tidied(text: &str) -> String {
    let mut text = text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(['│', '¦'], "|");
    if let Some(start) = text.find("[[") {
        let end = text.rfind("]]").filter(|&end| end > start).unwrap_or(text.len());
        text = text[start..end].replace(['[', ',', '\n'], " ").replace(']', "\n");
    }
    let is_rule =
        |line: &str| !line.contains(char::is_alphanumeric) && line.matches(['-', '=', '_', '─']).count() >= 3;
    let lines = text
        .lines()
        .map(|line| ["## ", "#> "].iter().find_map(|mark| line.strip_prefix(mark)).unwrap_or(line));
    lines.filter(|line| !is_rule(line)).collect::<Vec<_>>().join("\n")
}

fn separated(text: &str, separator: u8) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let tidy = |cell: &str| {
        cell.split_whitespace().collect::<Vec<_>>().join(" ").trim_matches(['*', '†', '‡']).to_owned()
    };
    let rows = reader.records().flatten().map(|row| row.iter().map(tidy).collect::<Vec<_>>());
    rows.filter(|row| row.iter().any(|cell| !cell.is_empty())).collect()
}

/// Words stay together unless a bar or a wide gap parts them. Each number is a cell, unless it is
/// in brackets, follows a sign such as ≥, or is in a range such as "45 to 100".
fn spaced_cells(line: &str) -> Vec<String> {
    let mut cells: Vec<String> = Vec::new();
    for chunk in line.replace(['|', '\t'], "  ").split("  ") {
        let mut is_first = true;
        for word in chunk
            .split_whitespace()
            .map(|word| word.trim_end_matches([',', '*', '†']))
            .filter(|word| !word.starts_with("--") && !word.is_empty())
        {
            let joins = cells.last().is_some_and(|last| {
                let is_open = last.matches(['(', '[']).count() > last.matches([')', ']']).count();
                let is_words = |text| !Content::of(text).is_figure();
                let continues =
                    is_words(last) && (is_words(word) || last.ends_with(['<', '>', '≤', '≥', '=']));
                let is_range = ["to", "or"].contains(&word) || last.ends_with(" to");
                is_open
                    || (!is_first && is_range)
                    || word.starts_with(['(', '['])
                    || (word == "%" && !is_words(last))
                    || (!is_first && continues)
            });
            match cells.last_mut().filter(|_| joins) {
                Some(last) => *last = format!("{last} {word}"),
                None => cells.push(word.into()),
            }
            is_first = false;
        }
    }
    cells
}

/// A PDF gives one cell on each line, or all on one. Each run of numbers is then a row.
fn regrouped(text: &str) -> Vec<Vec<String>> {
    let lines: Vec<_> = text.lines().map(spaced_cells).filter(|cells| !cells.is_empty()).collect();
    let is_alone = |line: &&Vec<String>| line.len() == 1 && figures(line) == 1;
    let cells: Vec<String> = match &lines[..] {
        [line] => line.clone(),
        _ if lines.iter().filter(is_alone).count() >= 4
            && lines.iter().all(|line| figures(line) < 2 || line.len() > figures(line)) =>
        {
            lines.iter().map(|line| line.join(" ")).collect()
        }
        _ => return lines,
    };
    let cells: Vec<_> =
        cells.into_iter().filter(|cell| !(cell.starts_with('(') && cell.ends_with(')'))).collect();
    let runs: Vec<_> =
        cells.chunk_by(|a, b| Content::of(a).is_figure() == Content::of(b).is_figure()).collect();
    if let [only] = runs.iter().filter(|run| figures(run) > 1).collect::<Vec<_>>()[..]
        && !cells.iter().any(|cell| words::is_only(cell, "tp"))
    {
        // With no names between the rows, the table is square, or square but for its row totals.
        let side = only.len().isqrt();
        return only
            .chunks(if side * side == only.len() { side } else { side + 1 })
            .map(<[String]>::to_vec)
            .collect();
    }
    let mut rows: Vec<Vec<String>> = Vec::new();
    for run in runs {
        if figures(run) == 0 {
            rows.push(run.to_vec());
        } else {
            let name = rows.last_mut().filter(|above| figures(above) == 0).and_then(Vec::pop);
            // Words after a row's numbers, such as the heading of the totals, end that row.
            let ending = (rows.len() > 1).then(|| rows.pop_if(|above| figures(above) == 0)).flatten();
            rows.last_mut().into_iter().zip(ending).for_each(|(row, ending)| row.extend(ending));
            rows.push(name.into_iter().chain(run.iter().cloned()).collect());
        }
    }
    rows.retain(|row| !row.is_empty());
    rows
}

/// Lines up each run of rows of numbers by their ends, since a row's name may be missing or have a number in it.
fn aligned(mut rows: Vec<Vec<String>>) -> Vec<Vec<String>> {
    for run in rows.chunk_by_mut(|a, b| figures(a) >= 2 && figures(b) >= 2) {
        let reach = |row: &Vec<String>| {
            row.iter().rposition(|cell| Content::of(cell).is_figure()).map_or(0, |last| last + 1)
        };
        let width = run.iter().map(reach).max().unwrap_or(0);
        // A row of totals may stop short of the grand total, or of a column of rates.
        for row in run
            .iter_mut()
            .filter(|row| figures(row) >= 2 && !(words::mentions(&row[0], TOTAL) && row.len() < width))
        {
            row.splice(0..0, vec![String::new(); width - reach(row)]);
        }
    }
    rows
}
