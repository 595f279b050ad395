use serde::{Deserialize, Serialize};

/// Why a table's columns cannot be used as they are chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fault {
    EmptyTable,
    EmptyTruth {
        column: String,
    },
    /// The truth has this many different values, unless they are too many to count.
    TruthIsNotLabels {
        column: String,
        values: Option<usize>,
    },
    SameColumn,
    /// A column of counts adds up to more people than a file may have rows.
    TooManyPeople,
    TooManyClasses(usize),
    /// The cell has a unit other than this, which is its column's.
    OtherUnit {
        column: String,
        cell: CitedCell,
        unit: String,
    },
    /// With its first word, unless it is empty.
    NotScores {
        column: String,
        cell: Option<CitedCell>,
    },
    Infinite {
        column: String,
        cell: CitedCell,
    },
}

/// A cell, for the user to find in the file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CitedCell {
    pub text: String,
    pub line: u32,
}
