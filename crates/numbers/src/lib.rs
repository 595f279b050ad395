//! The one grammar that reads and prints numbers, for fields, links, pastes, files and answers.
//!
//! [`Written`] says what some text holds without settling what is ambiguous in it. [`read`] settles
//! that by what a field can hold and by the [`Language`], and a file's reader settles it by the column.
#![warn(missing_docs)]

pub mod answer;
pub mod english;
mod language;
mod numeral;
pub mod print;
mod printed;
mod probability;
pub mod read;
mod refusal;
mod written;

pub use language::Language;
pub use numeral::{Marks, Numeral};
pub use printed::Printed;
pub use probability::{OutOfRange, Probability};
pub use refusal::Refusal;
pub use written::{Form, Written};

/// The largest count that a field or a cell may hold.
pub const LARGEST_COUNT: u64 = 1_000_000_000;
