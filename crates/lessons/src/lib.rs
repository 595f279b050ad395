//! Lessons, practice problems and the glossary, with no browser in them.
//!
//! Each [`Step`] of a [`Lesson`] that asks, each [`practice::Problem`] and [`ask_first`] make a [`Quiz`]. What it
//! [`Expected`] gives a [`Guess`] its [`Mark`].

pub mod ask_first;
mod built_in;
mod case;
mod feedback;
mod fill;
pub mod gift;
mod given;
pub mod glossary;
mod lesson;
mod marking;
pub mod mastery;
mod moving;
pub mod practice;
mod quantity;
mod quiz;
mod slips;
mod tree;

pub use built_in::built_in;
pub use feedback::{Comparison, Feedback, cells_in_words};
pub use fill::{FilledStep, Screens, UnknownName};
pub use lesson::{Lesson, LessonError, PICTURES, Step};
pub use marking::{Mark, Verdict};
pub use moving::{Move, Stop};
pub use quantity::Quantity;
pub use quiz::{Expected, Guess, Quiz, Working};
pub use slips::{Mistake, Slip};
pub use tree::{Branch, ForkFault, TreeSlip};
