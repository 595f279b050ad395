//! Reads an xlsx sheet cell by cell, so that a stray cell far from the table costs nothing.
//!
//! This is a crate of its own so that it is compiled for size, while the text reader is compiled for speed.

mod merged;

pub use merged::Merged;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use std::io::Cursor;
use std::ops::ControlFlow;

/// The last column that Excel has.
const LAST_COLUMN: usize = 16_383;

/// Stands for a cell that holds a date. The page puts it into words.
pub const DATE: &str = "(a date)";

/// A sheet could not be read to its end.
#[derive(Debug)]
pub struct Damaged;

pub struct Workbook<'a>(Xlsx<Cursor<&'a [u8]>>);

/// Takes a row's number, from 1, and its cells.
pub type OnRow<'a> = &'a mut dyn FnMut(u32, &[String]) -> ControlFlow<()>;

/// The size that an archive says it unpacks to, unless it is damaged.
pub fn unpacked_size(bytes: &[u8]) -> Option<u64> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).ok()?;
    Some(
        (0..archive.len())
            .filter_map(|part| Some(archive.by_index_raw(part).ok()?.size()))
            .fold(0, u64::saturating_add),
    )
}

impl<'a> Workbook<'a> {
    pub fn open(bytes: &'a [u8]) -> Option<Self> {
        Xlsx::new(Cursor::new(bytes)).ok().map(Self)
    }

    /// The sheets of cells that a user sees in Excel.
    pub fn sheets(&self) -> Vec<String> {
        let sheets = self.0.sheets_metadata().iter();
        sheets
            .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
            .map(|sheet| sheet.name.clone())
            .collect()
    }

    /// This takes a pass of its own through the sheet, since they are listed at its end.
    pub fn merged(&mut self, sheet: &str) -> Option<Merged> {
        Merged::down_rows(self.0.merge_cells_by_sheet_name(sheet).ok()?)
    }

    /// Goes through the rows until `on_row` breaks off.
    ///
    /// # Errors
    /// The sheet is damaged.
    pub fn read(&mut self, sheet: &str, mut merged: Merged, on_row: OnRow) -> Result<(), Damaged> {
        let mut reader = self.0.worksheet_cells_reader(sheet).map_err(|_| Damaged)?;
        let (mut row, mut line) = (Vec::new(), 0);
        let mut finish = |line: u32, row: &mut Vec<String>| {
            merged.fill(line.saturating_sub(1), row);
            on_row(line, row)
        };
        while let Some(cell) = reader.next_cell().map_err(|_| Damaged)? {
            let (its_row, column) = cell.get_position();
            if its_row.saturating_add(1) != line {
                if finish(line, &mut row).is_break() {
                    return Ok(());
                }
                row.clear();
                line = its_row.saturating_add(1);
            }
            let (text, column) = (text(cell.get_value()), (column as usize).min(LAST_COLUMN));
            if !text.is_empty() {
                row.resize(row.len().max(column + 1), String::new());
                row[column] = text;
            }
        }
        _ = finish(line, &mut row);
        Ok(())
    }
}

fn text(value: &DataRef) -> String {
    match value {
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => {
            // A fourth decimal keeps 1.374 from ever being taken for thousands.
            let text = number.to_string();
            if text.rfind('.').is_some_and(|dot| dot + 4 == text.len()) { text + "0" } else { text }
        }
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::Bool(truth) => if *truth { "TRUE" } else { "FALSE" }.into(),
        DataRef::DateTime(_) => DATE.into(),
        DataRef::Error(_) => "#N/A".into(),
        DataRef::Empty => String::new(),
    }
}
