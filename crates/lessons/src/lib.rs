//! Lessons, practice problems and the glossary, with no browser in them.
//!
//! Each [`Step`] of a [`Lesson`] that asks, each [`practice::Problem`] and [`ask_first`] make a [`Quiz`]. What it
//! [`Expected`] gives a [`Guess`] its [`Mark`].

pub mod ask_first;
mod attempt;
mod built_in;
mod case;
mod copied_rates;
pub mod course;
mod editing;
pub mod export;
mod feedback;
mod file;
mod fill;
mod given;
pub mod glossary;
mod input;
mod input_table;
mod lesson;
mod marking;
pub mod mastery;
mod moving;
pub mod names;
pub mod practice;
mod quantity;
mod quiz;
mod review;
mod screens;
mod slips;
mod tree;
mod variants;
mod working;

pub use attempt::{Attempt, Reply};
pub use built_in::{built_in, example};
pub use copied_rates::{CopiedRates, rate_of};
pub use editing::StepKind;
pub use feedback::{Comparison, Feedback, cells_in_words};
pub use file::{LARGEST_FILE, LONGEST_LIST, LessonError, MOST_STEPS, PICTURES};
pub use fill::{FilledStep, UnknownName, pieces};
pub use input::Input;
pub use input_table::input_table;
pub use lesson::{Answer, Lesson, Step, Task};
pub use marking::{Mark, Verdict};
pub use moving::{Move, Stop};
pub use quantity::Quantity;
pub use quiz::{Expected, Guess, Quiz, Working};
pub use review::{Concern, mentions};
pub use screens::{Keys, Remembered, Screens, Wording};
pub use slips::{Mistake, Slip};
pub use tree::{Branch, ForkFault, TreeSlip};
pub use variants::{AS_WRITTEN, Range, UnfairStep};
