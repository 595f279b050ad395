//! Why a file is not open.

use super::super::reader::Failure;
use import::file::{
    FileError, LARGEST_TEXT, LARGEST_UNPACKED_WORKBOOK, LARGEST_WORKBOOK, LONGEST_CELL, MOST_COLUMNS,
    MOST_ROWS,
};
use words::t;

const MEGABYTE: u64 = 1_000_000;

pub fn failure(failure: &Failure) -> String {
    match failure {
        Failure::NoWorker => t!("reading-no-worker"),
        Failure::Crashed => t!("reading-crashed"),
        Failure::ClosedByReload => t!("reading-closed-by-reload"),
        Failure::File(error) => file_error(error),
    }
}

fn file_error(error: &FileError) -> String {
    match error {
        FileError::TooLarge => t!("reading-file-too-large", most = LARGEST_TEXT / MEGABYTE),
        FileError::WorkbookTooLarge => {
            t!("reading-file-workbook-too-large", most = LARGEST_WORKBOOK / MEGABYTE)
        }
        FileError::UnpackedWorkbookTooLarge => {
            t!("reading-file-unpacked-too-large", most = LARGEST_UNPACKED_WORKBOOK / MEGABYTE)
        }
        FileError::Unreadable => t!("reading-file-unreadable"),
        FileError::OldOrLocked => t!("reading-file-old-or-locked"),
        FileError::NotText => t!("reading-file-not-text"),
        FileError::NotAWorkbook => t!("reading-file-not-a-workbook"),
        FileError::NoSheets => t!("reading-file-no-sheets"),
        FileError::DamagedSheet(sheet) => t!("reading-file-damaged-sheet", sheet = sheet),
        FileError::NoTable => t!("reading-file-no-table"),
        FileError::TooManyColumns => t!("reading-file-too-many-columns", most = MOST_COLUMNS),
        FileError::TooManyRows => t!("reading-file-too-many-rows", most = MOST_ROWS),
        &FileError::LongCell { line } => t!("reading-file-long-cell", line = line, most = LONGEST_CELL),
        &FileError::UnclosedQuote { line } => t!("reading-file-unclosed-quote", line = line),
        &FileError::ExtraCells { line, columns } => {
            t!("reading-file-extra-cells", line = line, columns = columns.to_string())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_error_names_its_cause() {
        for (error, cause) in [
            (FileError::ExtraCells { line: 2, columns: 2 }, "Line 2 has more cells"),
            (FileError::UnclosedQuote { line: 3 }, "line 3 is never closed"),
            (FileError::LongCell { line: 3 }, "32,767"),
            (FileError::NoTable, "No table"),
            (FileError::NotText, "not a text file"),
            (FileError::TooLarge, "500 MB"),
        ] {
            assert!(file_error(&error).contains(cause), "{error:?}");
        }
    }
}
