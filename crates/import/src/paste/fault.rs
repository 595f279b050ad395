use metrics::Matrix;
use numbers::Refusal;
use numbers::english::print;
use std::fmt;

/// Why a paste has no reading. It prints as a message for whoever pasted it.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    TooLong,
    NoTable,
    /// This row, from 1, is short, or has a gap that only spaces mark.
    Ragged(usize),
    NotACount(String, Refusal),
    TotalDisagrees {
        parts: Vec<u64>,
        total: u64,
    },
    /// A heading gives the size of its group as the total.
    SizeDisagrees {
        parts: Vec<u64>,
        total: u64,
    },
    Percentages,
    /// One of only two rows or columns is a total.
    LineMissing,
    /// Rows and columns.
    NotSquare(usize, usize),
    /// A 2×2 table was wanted, and there are this many classes.
    NotTwo(usize),
    TooManyClasses,
    DifferentClasses,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let sum =
            |parts: &[u64]| parts.iter().map(|&part| print::count(part)).collect::<Vec<_>>().join(" + ");
        out.write_str(&match self {
            Self::TooLong => format!("That is more than {} characters, or {} rows or columns. Open a file of rows on the Your data page.", print::count(super::LONGEST_TEXT as u64), super::MOST_LINES),
            Self::NoTable => "No table of counts was found. Paste at least two rows of two numbers.".into(),
            Self::Ragged(row) => format!("Row {row} has fewer counts than the others. Put a count in every cell."),
            Self::NotACount(cell, refusal) => format!("{} cannot be used. {refusal}", print::quoted(cell)),
            Self::TotalDisagrees { parts, total } => format!("A total does not match its cells: {} is not {}.", sum(parts), print::count(*total)),
            Self::SizeDisagrees { parts, total } => format!("A heading says {} people, but its cells are {}. Use them only if they are counts, not percentages.", print::count(*total), sum(parts)),
            Self::Percentages => "These look like percentages, and intervals need counts. Use them only if each is a number of people.".into(),
            Self::LineMissing => "One row or column is a total, so a line of counts is missing. Work it out and type the counts in.".into(),
            Self::NotSquare(rows, columns) => format!("The counts are {rows} down and {columns} across. They need the same classes both ways. People in a row or column that you untick are left out of every result."),
            Self::NotTwo(rows) => format!("This table has {rows} rows of counts, not 2. If they are classes, paste it on the Classes page."),
            Self::TooManyClasses => format!("A matrix can have 2 to {} classes.", Matrix::MOST_CLASSES),
            Self::DifferentClasses => "The rows and the columns name different classes. Check the headings.".into(),
        })
    }
}
