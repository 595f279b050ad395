//! Results in the user's language. The words are the Fluent messages in assets/locales.
//!
//! [`t!`] gives a message as plain text, and [`text!`] as a [`Text`], which also holds emphasis and
//! page hooks. The same sentences and [`Grid`]s go to the page, to figures and to exports.

pub mod bedside;
pub mod estimates;
pub mod examples;
mod grid;
mod hook;
mod markup;
pub mod message;
pub mod metric;
mod names;
pub mod odds;
pub mod people;
pub mod predictive;
pub mod print;
pub mod read;
pub mod spreadsheet;
pub mod test_language;
mod text;
pub mod two_by_two;
pub mod worked_example;
pub mod workload;

pub use grid::{Grid, GridCell};
pub use hook::Hook;
pub use names::Names;
pub use text::{Phrase, Text, Tone, sentences};
