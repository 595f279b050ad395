//! Turns a file's bytes into a table of typed columns.

pub(crate) mod cell;
mod column;
mod error;
mod header;
mod labels;
mod sheets;
mod table;
mod text;
mod unit;

pub use column::{Column, MOST_TEXTS};
pub use error::FileError;
pub use labels::{Label, Labels};
pub use table::{Opening, Table};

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
/// The file is too large or damaged, or holds no table.
pub fn read(mut file: impl Read + Seek, size: u64, place: &Place) -> Result<Table, FileError> {
    if size > LARGEST_TEXT {
        return Err(FileError::TooLarge);
    }
    let mut start = Vec::new();
    file.by_ref()
        .take(text::SAMPLE_BYTES)
        .read_to_end(&mut start)
        .and_then(|_| file.rewind())
        .map_err(|_| FileError::Unreadable)?;
    match start[..] {
        [b'P', b'K', 3, 4, ..] => sheets::read(&mut file, size, place),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(FileError::OldOrLocked),
        _ => text::read(&mut file, size, &start, place.header),
    }
}

fn check_lengths(line: u64, mut lengths: impl Iterator<Item = usize>) -> Result<(), FileError> {
    if lengths.all(|length| length <= LONGEST_CELL) { Ok(()) } else { Err(FileError::LongCell { line }) }
}
