//! Puts what the file reader says into words.
//!
//! Show every column, label, subgroup or cell that comes from the worker through [`name`] or
//! [`quoted`], since it may be the key of a name that the reader made up. Answers, links and hook
//! classes take it as it is.

mod decisions;
mod failures;
mod names;
mod notes;
mod questions;
mod refusals;
mod thresholds;

pub use decisions::{answer, label, option, share};
pub use failures::failure;
pub use names::{example_name, file_name, name, name_for_a_link, quoted, quoted_alternatives};
pub use notes::note;
pub use questions::question;
pub use refusals::refusal;
pub use thresholds::{csv_words, stand_in, threshold_in_full, threshold_in_words};
