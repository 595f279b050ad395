//! One step of a lesson, for the player, the builder's preview and the worksheet.

mod figure;
mod moving;
mod step;

pub use figure::{Paragraphs, Points, StepFigure};
pub use step::LessonStep;
