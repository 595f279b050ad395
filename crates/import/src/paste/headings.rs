//! The names of a block's rows and columns, and what they settle.

use super::block::Found;
use super::grid::{Content, Grid};
use super::{Absent, Fault};
use crate::hints;
use crate::words::{self, PREDICTION, TOTAL, TRUTH, TRUTH_ALONE, is_only, mentions};

/// One side of a table.
#[derive(Clone, Debug, Default)]
pub(super) struct Axis {
    /// One for each row or column. All are empty where there are none.
    pub names: Vec<String>,
    /// What is written over or beside them all.
    caption: String,
}

pub(super) struct Headings {
    pub rows: Axis,
    pub columns: Axis,
    /// A lone word in the corner, which people write for either side.
    corner: String,
}

fn is_distinct(names: &[String]) -> bool {
    names.iter().enumerate().all(|(place, name)| !name.is_empty() && !names[..place].contains(name))
}

/// Drops brackets that hold a number, as in "Disease (n = 110)".
fn without_aside(name: &str) -> String {
    let is_aside = |aside: &str| aside.contains(['%', '=']) || words::is_only(aside, "n");
    name.split_once('(')
        .filter(|(name, aside)| !name.trim().is_empty() && is_aside(aside))
        .map_or(name, |(name, _)| name)
        .trim()
        .trim_end_matches(':')
        .into()
}

impl Headings {
    pub fn of(grid: &Grid, found: &Found) -> Self {
        let mut rows = row_axis(grid, found);
        let size = found.block.columns.len();
        let mut columns = Axis { names: vec![String::new(); size], caption: String::new() };
        let mut corner = String::new();
        let named = (found.top.saturating_sub(3)..found.top)
            .rev()
            .find_map(|line| Some((line, column_names(grid, found, line, &rows.names)?)));
        if let Some((line, [before, names, after])) = named {
            (corner, columns.names) =
                (before.join(" "), names.iter().map(|name| without_aside(name)).collect());
            columns.caption =
                after.iter().filter(|cell| mentions(cell, PREDICTION)).cloned().collect::<Vec<_>>().join(" ");
            // pandas names the columns in the corner, and the rows on a line of their own.
            let between = grid.rows[line + 1..found.top]
                .iter()
                .filter(|row| row.iter().filter(|cell| !cell.is_empty()).count() == 1)
                .map(|row| row.concat())
                .collect::<Vec<_>>();
            if !between.is_empty() {
                (rows.caption, columns.caption) = (between.join(" "), std::mem::take(&mut corner));
            }
            for (distance, above) in grid.rows[..line].iter().rev().take(2).enumerate() {
                let (left, over) = above.split_at(if grid.is_separated {
                    found.figure_columns[0].min(above.len())
                } else {
                    0
                });
                let (left, over) = (left.join(" "), over.join(" "));
                // A longer line is a title, which names neither side.
                let is_short = |text: &str| distance == 0 && words::words(text).len() <= 2;
                if grid.is_separated && !over.trim().is_empty() {
                    (corner, columns.caption) =
                        (format!("{left} {corner}"), format!("{over} {}", columns.caption));
                } else if is_short(&format!("{left} {over}")) {
                    columns.caption = format!("{left} {over} {}", columns.caption);
                }
            }
        }
        if let Some((down, across)) = corner.split_once(['\\', '/']) {
            (rows.caption, columns.caption) =
                (format!("{down} {}", rows.caption), format!("{across} {}", columns.caption));
            corner.clear();
        } else if !columns.caption.trim().is_empty() && !mentions(&columns.caption, "table") {
            rows.caption = format!("{} {}", std::mem::take(&mut corner), rows.caption);
        }
        // Weka heads its columns a, b… and names its rows "a = no".
        for name in &mut rows.names {
            if let Some((key, class)) =
                name.clone().split_once(" = ").filter(|(key, _)| columns.names.iter().any(|name| name == key))
            {
                columns.names.iter_mut().filter(|name| *name == key).for_each(|name| *name = class.into());
                *name = class.into();
            }
        }
        Self { rows, columns, corner }
    }

    pub fn none(size: usize) -> Self {
        let axis = Axis { names: vec![String::new(); size], caption: String::new() };
        Self { rows: axis.clone(), columns: axis, corner: String::new() }
    }

    /// The classes that only one side names, if it is the longer.
    ///
    /// # Errors
    /// The sides differ in length, and the headings do not explain it.
    pub fn absent(&self) -> Result<Option<Absent>, Fault> {
        let (rows, columns) = (self.rows.classes(), self.columns.classes());
        if rows.len() == columns.len() {
            return Ok(None);
        }
        let is_row = rows.len() < columns.len();
        let (all, some) = if is_row { (&columns, &rows) } else { (&rows, &columns) };
        if !is_distinct(all) || !some.iter().all(|class| all.contains(class)) {
            return Err(Fault::NotSquare(rows.len(), columns.len()));
        }
        let classes = all.iter().filter(|class| !some.contains(class)).cloned().collect();
        Ok(Some(Absent { is_row, classes }))
    }

    /// Gives the shorter side the classes of the longer, with zeros for those that it lacks.
    pub fn with_every_class(mut self, counts: &[Vec<u64>]) -> (Vec<Vec<u64>>, Self) {
        let (rows, columns) = (self.rows.classes(), self.columns.classes());
        let all = if rows.len() > columns.len() { &rows } else { &columns };
        let place = |names: &[String], class: &String| names.iter().position(|name| name == class);
        let count = |row, column| Some(counts[place(&rows, row)?][place(&columns, column)?]);
        let padded = all.iter().map(|row| all.iter().map(|column| count(row, column).unwrap_or(0)).collect());
        let padded = padded.collect();
        (self.rows.caption, self.columns.caption) =
            (self.rows.own_words(&self.columns), self.columns.own_words(&self.rows));
        (self.rows.names, self.columns.names) = (all.clone(), all.clone());
        (padded, self)
    }

    /// Whether the rows are the truth, if the headings can mean only one thing.
    pub fn has_truth_in_rows(&self) -> Option<bool> {
        let [rows, columns] = [(&self.rows, &self.columns), (&self.columns, &self.rows)]
            .map(|(axis, other)| axis.is_truth(other));
        if rows == columns { None } else { rows.or(columns.map(|is_truth| !is_truth)) }
    }

    /// Whether that is the likelier way round.
    pub fn suggests_truth_in_rows(&self) -> Option<bool> {
        let rows = hints::truth_likeness(&format!("{} {}", self.corner, self.rows.own_words(&self.columns)))
            + i32::from(self.rows.names_a_condition());
        let columns = hints::truth_likeness(&self.columns.own_words(&self.rows))
            + i32::from(self.columns.names_a_condition());
        self.has_truth_in_rows().or((rows != columns).then_some(rows > columns))
    }
}

impl Axis {
    pub fn is_positive_first(&self) -> Option<bool> {
        if let [first, second] = &self.names[..] { words::is_positive_first([first, second]) } else { None }
    }

    /// The words of the caption and of every name, without those that all the other side's names have too.
    fn own_words(&self, other: &Self) -> String {
        let shared = |axis: &Self| {
            let names: Vec<_> = axis.names.iter().map(|name| words::words(name)).collect();
            names
                .first()
                .into_iter()
                .flatten()
                .filter(|word| names.iter().all(|name| name.contains(word)))
                .cloned()
                .collect::<Vec<_>>()
        };
        let others = shared(other);
        let own = words::words(&self.caption)
            .into_iter()
            .chain(shared(self).into_iter().filter(|word| !others.contains(word)));
        own.filter(|word| !words::is_in(word, "result results status count total n"))
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// As "Cancer" and "No cancer" do, and "Positive" and "Negative" do not.
    fn names_a_condition(&self) -> bool {
        let is_denied = |name: &String| mentions(name, "no without") && words::words(name).len() > 1;
        self.is_positive_first().is_some()
            && self.names.iter().any(|name| is_denied(name) || mentions(name, "control controls healthy"))
    }

    fn is_truth(&self, other: &Self) -> Option<bool> {
        let (own, others) = (self.own_words(other), other.own_words(self));
        // The reference is often called a test too, so the word needs a disease on the other side.
        let faces_disease = (other.names_a_condition() && !self.names_a_condition())
            || is_only(&others, "histology pathology biopsy culture");
        match (
            mentions(&own, TRUTH) || is_only(&own, TRUTH_ALONE),
            mentions(&own, PREDICTION) || (is_only(&own, "test") && faces_disease),
        ) {
            (true, false) => Some(true),
            (false, true) => Some(false),
            _ => None,
        }
    }

    /// "Predicted: sepsis" names the class "sepsis".
    pub fn classes(&self) -> Vec<String> {
        let class = |name: &String| {
            let (first, rest) = name.split_once([' ', '_', ':'])?;
            (mentions(first, TRUTH) || mentions(first, PREDICTION)).then(|| rest.trim().to_owned())
        };
        self.names.iter().map(class).collect::<Option<_>>().unwrap_or(self.names.clone())
    }
}

fn row_axis(grid: &Grid, found: &Found) -> Axis {
    let (first, last) = (found.figure_columns[0], found.figure_columns[found.figure_columns.len() - 1]);
    let texts = |columns: &[usize]| {
        let text =
            |&row: &usize| columns.iter().map(|&column| grid.cell(row, column)).collect::<Vec<_>>().join(" ");
        found.block.rows.iter().map(|row| without_aside(&text(row))).collect::<Vec<_>>()
    };
    let (mut before, after): (Vec<_>, Vec<_>) = ((0..first).collect(), (last + 1..grid.width()).collect());
    match before.iter().rposition(|&column| grid.is_separated && is_distinct(&texts(&[column]))) {
        Some(place) => Axis { names: texts(&[before.remove(place)]), caption: texts(&before).join(" ") },
        None => {
            let names = [texts(&before), texts(&after)].into_iter().find(|names| is_distinct(names));
            Axis { names: names.unwrap_or(texts(&[])), caption: String::new() }
        }
    }
}

/// What a line has before the names of the block's columns, the names, and what it has after them.
fn column_names(grid: &Grid, found: &Found, line: usize, row_names: &[String]) -> Option<[Vec<String>; 3]> {
    let (cells, columns) = (&grid.rows[line], &found.block.columns);
    let over: Vec<String> = columns.iter().map(|&column| grid.cell(line, column).into()).collect();
    if grid.is_separated && is_distinct(&over) && !over.iter().any(|name| mentions(name, TOTAL)) {
        return Some([cells[..found.figure_columns[0].min(cells.len())].to_vec(), over, Vec::new()]);
    }
    let chunks: Vec<String> = cells.iter().filter(|cell| !cell.is_empty()).cloned().collect();
    let single_words: Vec<String> =
        chunks.iter().flat_map(|chunk| chunk.split(' ')).map(String::from).collect();
    like_the_rows(&single_words, row_names)
        .or_else(|| one_for_each_column(&chunks, found))
        .or_else(|| {
            [&chunks, &single_words]
                .into_iter()
                .filter(|_| columns.len() == 2)
                .find_map(|pieces| opposed_pair(pieces))
        })
        .or_else(|| {
            one_for_each_column(&single_words, found).filter(|[_, names, _]| {
                names.len() > 2 || names.iter().all(|name| Content::of(name).is_figure())
            })
        })
}

/// The rows' own names, in any order.
fn like_the_rows(words: &[String], row_names: &[String]) -> Option<[Vec<String>; 3]> {
    let keys: Vec<&str> = row_names.iter().map(|name| name.split(" = ").next().unwrap_or(name)).collect();
    (0..words.len()).filter(|_| is_distinct(row_names)).find_map(|start| {
        let (mut left, mut names, mut rest) = (keys.clone(), Vec::new(), &words[start..]);
        while !left.is_empty() {
            let length = |key: &str| key.split(' ').count();
            let fits = |&place: &usize| {
                rest.get(..length(left[place]))
                    .is_some_and(|next| next.join(" ").eq_ignore_ascii_case(left[place]))
            };
            let key = left.remove((0..left.len()).filter(fits).max_by_key(|&place| length(left[place]))?);
            names.push(key.to_owned());
            rest = &rest[length(key)..];
        }
        Some([words[..start].to_vec(), names, rest.to_vec()])
    })
}

/// A heading for every column of numbers, after at most one for the corner.
fn one_for_each_column(pieces: &[String], found: &Found) -> Option<[Vec<String>; 3]> {
    let (corner, headings) =
        pieces.split_at(pieces.len().checked_sub(found.figure_columns.len()).filter(|&spare| spare <= 1)?);
    let (names, others): (Vec<_>, Vec<_>) = headings
        .iter()
        .zip(&found.figure_columns)
        .partition(|(_, column)| found.block.columns.contains(column));
    let names: Vec<String> = names.into_iter().map(|(name, _)| name.clone()).collect();
    let are_accounted_for = others
        .iter()
        .all(|(name, _)| mentions(name, TOTAL) || mentions(name, hints::RATE) || is_only(name, "all n"));
    (are_accounted_for && is_distinct(&names)).then(|| [corner.to_vec(), names, Vec::new()])
}

/// Two neighbouring names that are plainly positive and negative, if every such pair has them in one order.
fn opposed_pair(pieces: &[String]) -> Option<[Vec<String>; 3]> {
    const MOST_WORDS: usize = 4;
    let mut pairs = Vec::new();
    for middle in 1..pieces.len().min(24) {
        for (start, end) in (middle.saturating_sub(MOST_WORDS)..middle).flat_map(|start| {
            (middle + 1..=pieces.len().min(middle + MOST_WORDS)).map(move |end| (start, end))
        }) {
            let names = [start..middle, middle..end].map(|range| without_aside(&pieces[range].join(" ")));
            pairs.extend(
                words::is_opposed_pair([&names[0], &names[1]]).map(|order| (order, start..end, names)),
            );
        }
    }
    let (order, range, names) = pairs.iter().max_by_key(|(_, range, _)| range.len())?.clone();
    pairs
        .iter()
        .all(|(other, ..)| *other == order)
        .then(|| [pieces[..range.start].to_vec(), names.into(), Vec::new()])
}
