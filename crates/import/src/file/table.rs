use super::cell::{self, Shape, shortened};
use super::header::{self, Row};
use super::{Column, FileError, Labels, MOST_COLUMNS, MOST_ROWS, unit};
use crate::MadeUp;
use serde::{Deserialize, Serialize};

/// The rows that are looked at to find the column names.
const SAMPLE_ROWS: usize = 120;
const PREVIEW_ROWS: usize = 5;
/// The lines that are offered as the header, beyond the one that was taken.
const SPARE_LINES: usize = 8;

/// The top of a file, as it was read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    /// The first lines with their numbers, each cut short.
    pub lines: Vec<(u32, String)>,
    /// The line that names the columns, or 0.
    pub header: u32,
    pub names: Vec<String>,
    pub rows: Vec<Row>,
}

#[derive(Debug, Default)]
pub struct Table {
    pub columns: Vec<Column>,
    pub rows: usize,
    pub opening: Opening,
    /// The lines that hold only a remark.
    pub(crate) footnotes: Vec<u32>,
    /// A workbook's sheets, and the one that was read.
    pub sheets: Vec<String>,
    pub sheet: String,
    /// There is none in a workbook.
    pub(crate) separator: Option<u8>,
    /// (row, line) wherever the line numbers jump.
    pub(crate) jumps: Vec<(usize, u32)>,
}

impl Table {
    /// A table made from another's cells. Each row comes with its line.
    pub(crate) fn of_rows<const WIDTH: usize>(
        mut columns: [Column; WIDTH],
        rows: impl Iterator<Item = (u32, [String; WIDTH])>,
    ) -> Self {
        let mut jumps = Vec::new();
        for (row, (line, cells)) in rows.enumerate() {
            columns.iter_mut().zip(&cells).for_each(|(column, cell)| column.push(row, cell.as_bytes()));
            jumps.push((row, line));
        }
        columns.iter_mut().for_each(|column| column.labels = Labels::of(column));
        Self { columns: columns.into(), rows: jumps.len(), jumps, ..Self::default() }
    }

    pub fn column(&self, name: &str) -> Option<&Column> {
        self.columns.iter().find(|column| column.name == name)
    }

    /// The line of the file that a row is on, from 1.
    pub fn line(&self, row: usize) -> u32 {
        let jump = self.jumps.partition_point(|&(from, _)| from <= row).checked_sub(1);
        jump.map_or(0, |jump| self.jumps[jump].1 + (row - self.jumps[jump].0) as u32)
    }
}

/// Takes rows as they are read.
#[derive(Default)]
pub struct Builder {
    table: Table,
    /// The first rows, until the names have been found.
    sample: Vec<(u32, Row)>,
    heading: Row,
    /// The user's choice of line for the names.
    header: Option<u32>,
    next_line: u32,
}

impl Builder {
    pub fn new(separator: Option<u8>, header: Option<u32>) -> Self {
        Self { table: Table { separator, ..Table::default() }, header, ..Self::default() }
    }

    pub fn rows(&self) -> usize {
        self.table.rows
    }

    pub fn reserve(&mut self, rows: usize) {
        self.table.columns.iter_mut().for_each(|column| column.reserve(rows.min(MOST_ROWS)));
    }

    #[inline]
    pub fn push<'a>(
        &mut self,
        line: u32,
        width: usize,
        cell: impl Fn(usize) -> &'a [u8],
    ) -> Result<(), FileError> {
        let cell = |column: usize| if column < width { cell(column).trim_ascii() } else { b"" };
        if !self.table.columns.is_empty() {
            return self.add(line, width, cell);
        }
        if (0..width).all(|column| cell(column).is_empty()) {
            return Ok(());
        }
        let row: Row = (0..width.min(MOST_COLUMNS + 1))
            .map(|column| String::from_utf8_lossy(cell(column)).into())
            .collect();
        if row.len() > MOST_COLUMNS {
            return Err(FileError::TooManyColumns);
        }
        self.sample.push((line, row));
        if self.sample.len() == SAMPLE_ROWS { self.start() } else { Ok(()) }
    }

    pub fn finish(mut self) -> Result<Table, FileError> {
        if self.table.columns.is_empty() {
            self.start()?;
        }
        self.table.columns.iter_mut().for_each(|column| column.labels = Labels::of(column));
        // A column that holds nothing is only a spreadsheet's margin.
        let mut is_kept = self
            .table
            .columns
            .iter()
            .map(|column| {
                column.labels.as_ref().is_none_or(|labels| !labels.all.is_empty())
                    || self.heading.contains(&column.name)
            })
            .collect::<Vec<_>>()
            .into_iter();
        for row in &mut self.table.opening.rows {
            let mut is_kept = is_kept.clone();
            row.retain(|_| is_kept.next() == Some(true));
        }
        self.table.columns.retain(|_| is_kept.next() == Some(true));
        self.table.opening.names = self.table.columns.iter().map(|column| column.name.clone()).collect();
        if self.table.rows < 2 || self.table.columns.len() < 2 {
            Err(FileError::NoTable)
        } else {
            Ok(self.table)
        }
    }

    fn start(&mut self) -> Result<(), FileError> {
        let (lines, rows): (Vec<u32>, Vec<Row>) = std::mem::take(&mut self.sample).into_iter().unzip();
        let chosen = self.header.map(|header| lines.iter().position(|&line| line == header));
        let (heading, first) = chosen.map_or_else(
            || header::find(&rows),
            |heading| (heading, heading.map_or(0, |heading| heading + 1)),
        );
        let shown = lines
            .iter()
            .zip(&rows)
            .take(first + SPARE_LINES)
            .map(|(&line, row)| (line, shortened(&row.join(", "))));
        (self.table.opening.lines, self.table.opening.header) =
            (shown.collect(), heading.map_or(0, |heading| lines[heading]));
        let data = rows.get(first..).filter(|data| !data.is_empty()).ok_or(FileError::NoTable)?;
        let widest = data.iter().map(Vec::len).max().unwrap_or(0);
        let mut names = heading.map_or(vec![String::new(); widest], |heading| rows[heading].clone());
        self.heading = heading.map(|_| names.clone()).unwrap_or_default();
        // R writes row names with no name above them.
        let has_row_names = data.iter().enumerate().all(|(place, row)| {
            row.len() == names.len() + 1
                && !row[names.len()].is_empty()
                && data[..place].iter().all(|other| other[0] != row[0])
        });
        if has_row_names && data.len() > 2 {
            names.insert(0, MadeUp::RowNames.key());
        } else if self.table.separator.is_none() {
            names.resize(widest.max(names.len()), String::new());
        }
        for (place, name) in names.iter().enumerate() {
            let name = shortened(name);
            let is_taken = self.table.columns.iter().any(|other| other.name == name);
            let name = match place + 1 {
                number if name.is_empty() => MadeUp::Unnamed(number).key(),
                number if is_taken => MadeUp::Repeated(&name, number).key(),
                _ => name,
            };
            let cells = data.iter().filter_map(|row| Some(row.get(place)?.as_str()));
            self.table.columns.push(Column::new(name, unit::shared(cells)));
        }
        let shown = |row: &Row| {
            (0..names.len())
                .map(|column| row.get(column).map_or(String::new(), |cell| shortened(cell)))
                .collect()
        };
        self.table.opening.rows = data.iter().take(PREVIEW_ROWS).map(shown).collect();
        lines[first..].iter().zip(data).try_for_each(|(&line, row)| {
            self.add(line, row.len(), |column| row.get(column).map_or(b"", |cell| cell.as_bytes()))
        })
    }

    #[inline]
    fn add<'a>(
        &mut self,
        line: u32,
        width: usize,
        cell: impl Fn(usize) -> &'a [u8],
    ) -> Result<(), FileError> {
        let (table, first, second) = (&mut self.table, cell(0), cell(1));
        // Files that were joined end to end repeat their names.
        if self.heading.get(1).is_some_and(|name| name.as_bytes() == second)
            && self.heading.iter().enumerate().all(|(column, name)| name.as_bytes() == cell(column))
        {
            return Ok(());
        }
        if second.is_empty()
            && (2..width).all(|column| cell(column).is_empty())
            && (first.is_empty() || is_remark(first))
        {
            table.footnotes.extend((!first.is_empty()).then_some(line));
            return Ok(());
        }
        if table.rows == MOST_ROWS {
            return Err(FileError::TooManyRows);
        }
        if std::mem::replace(&mut self.next_line, line.saturating_add(1)) != line {
            table.jumps.push((table.rows, line));
        }
        for (place, column) in table.columns.iter_mut().enumerate() {
            column.push(
                table.rows,
                match place {
                    0 => first,
                    1 => second,
                    _ => cell(place),
                },
            );
        }
        table.rows += 1;
        if table.separator.is_some() && (table.columns.len()..width).any(|column| !cell(column).is_empty()) {
            return Err(FileError::ExtraCells { line: line.into(), columns: table.columns.len() });
        }
        Ok(())
    }
}

/// A footnote has several words, or starts with a mark. A label or an identifier does not.
fn is_remark(text: &[u8]) -> bool {
    let is_long = text.split(|&byte| byte == b' ').count() >= 3
        || text.contains(&b':')
        || text.starts_with(b"*")
        || text.starts_with(b"#");
    is_long && cell::read(text).1.shape == Shape::Word
}
