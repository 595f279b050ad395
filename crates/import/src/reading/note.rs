use super::Choice;
use serde::{Deserialize, Serialize};

/// Something that was done to the rows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Note {
    Spellings(Vec<String>),
    /// These lines hold a footnote or a summary.
    NotPeople(Vec<u32>),
    /// A cell, and the number that it was taken for.
    ReadAs(String, f64),
    Limit {
        limit: f64,
        is_above: bool,
        rows: u64,
    },
    Ranked {
        column: String,
        names: Vec<String>,
        side: Choice,
    },
    Grades(Vec<(usize, String)>),
    PositiveResults(Vec<String>),
    Indeterminate(Vec<String>),
    Confidence {
        score: String,
        label: String,
    },
    Repeats {
        rows: u64,
        people: u64,
        way: Choice,
    },
    /// Some identifiers in this column are in both the tuning and the test rows.
    InBothSets(String),
    SplitIgnored(String),
    RepeatedName(String),
}

impl Note {
    /// Whether a reader of the results needs it, and not only whoever made the file.
    pub fn is_a_method(&self) -> bool {
        !matches!(self, Self::Spellings(_) | Self::NotPeople(_) | Self::ReadAs(..) | Self::RepeatedName(_))
    }
}
