use super::Absent;
use numbers::Refusal;

/// Why a paste has no reading.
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
    /// The user says that the copy left these out.
    NotCopied(Absent),
    /// Levels were wanted, and neither these rows nor these columns are two groups.
    NotTwoGroups(usize, usize),
    /// Too few, or too many.
    NumberOfLevels(usize),
    /// Each line counts everyone beyond a cut-off.
    Cumulative,
    NotARatio(String),
    /// Each ratio is of everyone beyond a cut-off.
    RatiosOfCutOffs,
    /// This line has a number too many, or a count with a space in it.
    SpacedThousands(String),
}
