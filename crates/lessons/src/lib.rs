//! Lessons, practice problems and the glossary, with no browser in them.
//!
//! Each [`Step`] of a [`Lesson`], each [`practice::Problem`] and [`ask_first`] make a [`Quiz`]. What it
//! [`Expected`] gives a [`Guess`] its [`Mark`].

pub mod ask_first;
mod built_in;
mod feedback;
mod fill;
pub mod gift;
pub mod glossary;
mod lesson;
mod marking;
pub mod practice;
mod quantity;
mod quiz;

pub use built_in::built_in;
pub use fill::{Screens, UnknownName};
pub use lesson::{Lesson, LessonError, Step};
pub use marking::{Mark, Slip, Verdict};
pub use quantity::Quantity;
pub use quiz::{Branch, Expected, Guess, Quiz};
