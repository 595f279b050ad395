//! The steps that a learner has answered, kept in this browser where it allows that.

use crate::browser::storage;
use leptos::prelude::*;

/// The value is `lesson/step` for each answered step, with spaces between them.
const KEY: &str = "posttest-progress-v1";

#[derive(Clone, Copy)]
pub struct Progress(RwSignal<String>);

impl Progress {
    pub fn load() -> Self {
        Self(RwSignal::new(storage::load(KEY).unwrap_or_default()))
    }

    pub fn has(self, lesson: &str, step: usize) -> bool {
        self.0.read().split(' ').any(|done| done == format!("{lesson}/{step}"))
    }

    pub fn is_empty(self) -> bool {
        self.0.read().is_empty()
    }

    pub fn record(self, lesson: &str, step: usize) {
        // Another tab or embed may have saved since this one loaded.
        storage::load(KEY).into_iter().for_each(|saved| self.0.set(saved));
        if !self.has(lesson, step) {
            self.save(format!("{} {lesson}/{step}", *self.0.read()).trim().into());
        }
    }

    /// Gives what [`Self::restore`] needs to undo it.
    pub fn clear(self) -> String {
        let cleared = storage::load(KEY).unwrap_or(self.0.get());
        self.save(String::new());
        cleared
    }

    pub fn restore(self, cleared: String) {
        self.save(cleared);
    }

    fn save(self, text: String) {
        storage::save(KEY, &text);
        self.0.set(text);
    }
}
