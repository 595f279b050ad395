//! Finds the table in a workbook.

use super::cell::Shape;
use super::table::Builder;
use super::{FileError, LARGEST_UNPACKED_WORKBOOK, LARGEST_WORKBOOK, Place, Table, check_lengths};
use std::io::Read;
use std::ops::ControlFlow;
use workbook::{Merged, Workbook};

pub fn read(file: &mut dyn Read, size: u64, place: &Place) -> Result<Table, FileError> {
    if size > LARGEST_WORKBOOK {
        return Err(FileError::WorkbookTooLarge);
    }
    let mut bytes = Vec::with_capacity(size as usize);
    file.read_to_end(&mut bytes).map_err(|_| FileError::Unreadable)?;
    if workbook::unpacked_size(&bytes).ok_or(FileError::NotAWorkbook)? > LARGEST_UNPACKED_WORKBOOK {
        return Err(FileError::UnpackedWorkbookTooLarge);
    }
    let mut workbook = Workbook::open(&bytes).ok_or(FileError::NotAWorkbook)?;
    let sheets = workbook.sheets();
    let mut best: Result<Table, FileError> = Err(FileError::NoSheets);
    for name in sheets.iter().filter(|name| place.sheet.as_ref().is_none_or(|sheet| sheet == *name)) {
        let table = read_sheet(&mut workbook, name, place.header).map(|table| Table {
            sheets: sheets.clone(),
            sheet: name.clone(),
            ..table
        });
        // A sheet of notes may come first. It has few rows, or no numbers.
        if table
            .as_ref()
            .is_ok_and(|table| table.rows >= 6 && table.columns.iter().any(|column| column.is_numeric()))
        {
            return table;
        }
        if best.as_ref().map_or(true, |best| table.as_ref().is_ok_and(|table| table.rows > best.rows)) {
            best = table;
        }
    }
    best
}

fn read_sheet(workbook: &mut Workbook, name: &str, header: Option<u32>) -> Result<Table, FileError> {
    let read = |workbook: &mut Workbook, merged| {
        let (mut table, mut outcome) = (Builder::new(None, header), Ok(()));
        let mut on_row = |line: u32, cells: &[String]| {
            outcome = check_lengths(line.into(), cells.iter().map(|cell| cell.chars().count()))
                .and_then(|()| table.push(line, cells.len(), |column| cells[column].as_bytes()));
            if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        workbook.read(name, merged, &mut on_row).map_err(|_| FileError::DamagedSheet(name.into()))?;
        outcome?;
        table.finish()
    };
    let table = read(workbook, Merged::default())?;
    let has_gaps =
        table.columns.iter().any(|column| column.first(|kind| kind.shape == Shape::Missing).is_some());
    has_gaps.then(|| workbook.merged(name)).flatten().map_or(Ok(table), |merged| read(workbook, merged))
}
