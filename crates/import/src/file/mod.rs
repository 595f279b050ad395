//! Turns a file's bytes into a table of typed columns.

pub(crate) mod cell;
mod column;
mod header;
mod labels;
mod sheets;
mod table;
mod text;
mod unit;

pub use column::{Column, MOST_TEXTS, OTHER_WORDS};
pub use labels::{BLANK, Label, Labels};
pub use table::{Opening, Table};

use numbers::english::print;
use serde::{Deserialize, Serialize};
use std::io::{Read, Seek};

pub const MOST_ROWS: usize = 10_000_000;
pub const MOST_COLUMNS: usize = 2000;
/// As in Excel.
pub const LONGEST_CELL: usize = 32_767;
pub const LARGEST_TEXT: u64 = 500_000_000;
pub const LARGEST_WORKBOOK: u64 = 50_000_000;
pub const LARGEST_UNPACKED_WORKBOOK: u64 = 300_000_000;

/// Where the user says that the table is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Place {
    /// Without one, the first that holds a table is read.
    pub sheet: Option<String>,
    /// The line with the column names, from 1, or 0 for none. Without one, it is looked for.
    pub header: Option<u32>,
}

/// Reads delimited text or an xlsx workbook of `size` bytes.
///
/// # Errors
/// A message for the user.
pub fn read(mut file: impl Read + Seek, size: u64, place: &Place) -> Result<Table, String> {
    if size > LARGEST_TEXT {
        return Err(too_large(LARGEST_TEXT, "A file"));
    }
    let mut start = Vec::new();
    file.by_ref()
        .take(text::SAMPLE_BYTES)
        .read_to_end(&mut start)
        .and_then(|_| file.rewind())
        .map_err(unreadable)?;
    match start[..] {
        [b'P', b'K', 3, 4, ..] => sheets::read(&mut file, size, place),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(
            "This is an old Excel file, or one with a password. Save it as .xlsx or CSV with no password."
                .into(),
        ),
        _ => text::read(&mut file, size, &start, place.header),
    }
}

fn too_large(limit: u64, what: &str) -> String {
    format!("{what} can be up to {} MB. Save only the columns you need, as CSV.", limit / 1_000_000)
}

fn check_lengths(line: u64, mut lengths: impl Iterator<Item = usize>) -> Result<(), String> {
    if lengths.all(|length| length <= LONGEST_CELL) {
        return Ok(());
    }
    let [line, limit] = [line, LONGEST_CELL as u64].map(print::count);
    Err(format!(
        "Line {line} has a cell of more than {limit} characters. Shorten it, or save only the columns you need."
    ))
}

fn unreadable(cause: impl std::fmt::Display) -> String {
    format!("The file could not be read. It may be damaged, or have changed since it was chosen. ({cause})")
}
