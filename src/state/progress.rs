//! The steps that a learner has answered, kept in this browser where it allows that.

use super::Screen;
use crate::browser::storage::Saved;
use leptos::prelude::*;

/// The value is `lesson/step` for each answered step, with spaces between them.
const KEY: &str = "posttest-progress-v1";

#[derive(Clone, Copy)]
pub struct Progress(Saved);

impl Progress {
    /// It outlives the page, because a browser that refuses storage has no other copy.
    pub fn get() -> Self {
        Screen::get().lasting(|| Self(Saved::in_browser(KEY)))
    }

    pub fn has(self, lesson: &str, step: usize) -> bool {
        holds(&self.0.text.read(), &entry(lesson, step))
    }

    pub fn is_empty(self) -> bool {
        self.0.text.read().is_empty()
    }

    pub fn record(self, lesson: &str, step: usize) {
        self.add(&entry(lesson, step));
    }

    /// Gives the entries that were cleared. Adding them undoes it.
    pub fn clear(self) -> String {
        let cleared = self.0.text.get_untracked();
        self.0.set(String::new());
        cleared
    }

    pub fn add(self, entries: &str) {
        self.0.set(merged(&self.0.text.get_untracked(), entries));
    }
}

fn entry(lesson: &str, step: usize) -> String {
    format!("{lesson}/{step}")
}

fn holds(saved: &str, entry: &str) -> bool {
    saved.split_whitespace().any(|done| done == entry)
}

fn merged(saved: &str, entries: &str) -> String {
    let new = entries.split_whitespace().filter(|entry| !holds(saved, entry));
    saved.split_whitespace().chain(new).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_step_is_added_once_and_the_rest_is_kept() {
    assert_eq!(merged("", &entry("table", 1)), "table/1");
    assert_eq!(merged("table/1 other/12", "other/1 table/1"), "table/1 other/12 other/1");
}
