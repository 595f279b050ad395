//! What is open, and why something else could not be.

use analysis::Overview;
use import::file::FileError;

/// Where the rows came from. `wording::file_name` names it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Origin {
    /// Nothing has been opened yet.
    #[default]
    Nothing,
    /// Its place in `analysis::EXAMPLES`.
    Example(usize),
    Pasted,
    /// The name of a user's file.
    Named(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct OpenFile {
    pub origin: Origin,
    pub overview: Overview,
    /// What the user calls it in figures and handouts, where its name would say too much.
    pub title: String,
}

impl OpenFile {
    pub fn is_open(&self) -> bool {
        self.origin != Origin::Nothing
    }

    /// Whether the rows are the user's own, from a file or a paste.
    pub fn is_own(&self) -> bool {
        matches!(self.origin, Origin::Pasted | Origin::Named(_))
    }

    pub fn example(&self) -> Option<usize> {
        if let Origin::Example(place) = self.origin { Some(place) } else { None }
    }

    /// Whether it is the other again: another sheet of it, or the same after an edit.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.origin == other.origin && self.overview.opening.names == other.overview.opening.names
    }
}

/// Why what the user asked for is not open. `wording::failure` words it.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    NoWorker,
    Crashed,
    ClosedByReload,
    File(FileError),
}
