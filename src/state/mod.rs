//! What is on screen, as data. The link is its only source: controls write to it, and everything
//! shown is derived from it.

pub mod classes;
pub mod explore;
mod inputs;
mod later_results;
mod lesson_screens;
pub mod link;
pub mod mastery;
mod memory;
pub mod navigation;
mod packed_lesson;
mod page;
pub mod progress;
pub mod rules;
mod screen;
pub mod site;
pub mod study;
pub mod subgroup_finding;
pub mod subgroups;

pub use inputs::{Caption, Inputs, State};
pub use later_results::LaterResults;
pub use memory::Memory;
pub use packed_lesson::PackedLesson;
pub use page::{OwnQuestion, Page, PageInfo, Pages, PanelInfo, Route};
pub use screen::{Change, Gesture, Missing, Screen};

use leptos::prelude::*;

/// Whether a user's own file is open. It is in no link, and a reload forgets it.
#[derive(Clone, Copy)]
pub struct OwnFile(pub RwSignal<bool>);

/// A learner's guess at the PPV, for any PPV curve inside their question to mark.
#[derive(Clone, Copy)]
pub struct GuessedPpv(pub Signal<Option<f64>>);

impl GuessedPpv {
    /// Always `None` outside a question.
    pub fn nearby() -> Signal<Option<f64>> {
        use_context().map_or_else(Signal::default, |Self(guess)| guess)
    }
}
