use serde::{Deserialize, Serialize};

/// Why a file gave no table. Lines count from 1, and the limits are this module's constants.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FileError {
    TooLarge,
    WorkbookTooLarge,
    UnpackedWorkbookTooLarge,
    /// Its bytes could not be had.
    Unreadable,
    /// An .xls file, or a workbook with a password. Both start the same way.
    OldOrLocked,
    NotText,
    /// An archive that does not open as a workbook.
    NotAWorkbook,
    NoSheets,
    DamagedSheet(String),
    NoTable,
    TooManyColumns,
    TooManyRows,
    LongCell {
        line: u64,
    },
    UnclosedQuote {
        line: u64,
    },
    /// A line has more cells than the table has columns.
    ExtraCells {
        line: u64,
        columns: usize,
    },
}
