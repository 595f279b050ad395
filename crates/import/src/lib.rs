//! Turns a paste or a file into a grid, and the grid into a settled reading or the question that would
//! settle it. Only structure, totals that add up and the short lists in `words` settle anything.
//! docs/your-data.md and docs/pasted-tables.md describe what is read.

pub mod file;
mod hints;
mod made_up;
pub mod paste;
pub mod range;
pub mod reading;
mod words;

pub use made_up::{BLANK, MadeUp};
