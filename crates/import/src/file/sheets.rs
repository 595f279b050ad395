//! Finds the table in a workbook.

use super::cell::Shape;
use super::table::Builder;
use super::{
    LARGEST_UNPACKED_WORKBOOK, LARGEST_WORKBOOK, Place, Table, check_lengths, too_large, unreadable,
};
use std::io::Read;
use workbook::{Merged, Workbook};

const NOT_A_WORKBOOK: &str =
    "This is not an .xlsx workbook, or it is damaged. Save it again as .xlsx or CSV.";

pub fn read(file: &mut dyn Read, size: u64, place: &Place) -> Result<Table, String> {
    if size > LARGEST_WORKBOOK {
        return Err(too_large(LARGEST_WORKBOOK, "A workbook"));
    }
    let mut bytes = Vec::with_capacity(size as usize);
    file.read_to_end(&mut bytes).map_err(unreadable)?;
    if workbook::unpacked_size(&bytes).ok_or(NOT_A_WORKBOOK)? > LARGEST_UNPACKED_WORKBOOK {
        return Err(too_large(LARGEST_UNPACKED_WORKBOOK, "Unpacked, a workbook"));
    }
    let mut workbook = Workbook::open(&bytes).ok_or(NOT_A_WORKBOOK)?;
    let sheets = workbook.sheets();
    let mut best: Result<Table, String> = Err("The workbook has no sheets.".into());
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

fn read_sheet(workbook: &mut Workbook, name: &str, header: Option<u32>) -> Result<Table, String> {
    let read = |workbook: &mut Workbook, merged| {
        let mut table = Builder::new(None, header);
        workbook.read(name, merged, &mut |line, cells| {
            check_lengths(line.into(), cells.iter().map(|cell| cell.chars().count()))?;
            table.push(line, cells.len(), |column| cells[column].as_bytes())
        })?;
        table.finish()
    };
    let table = read(workbook, Merged::default())?;
    let has_gaps =
        table.columns.iter().any(|column| column.first(|kind| kind.shape == Shape::Missing).is_some());
    has_gaps.then(|| workbook.merged(name)).flatten().map_or(Ok(table), |merged| read(workbook, merged))
}
