//! The steps that a learner has done, kept in this browser where it allows that.

use super::Screen;
use crate::browser::storage::Saved;
use leptos::prelude::*;

/// The value is `lesson/step` for each step that is done, or `lesson/all`, with spaces between them.
const KEY: &str = "posttest-progress-v2";
const ALL: &str = "all";
/// Keeps the value from being empty, which would bring the first version's progress back.
const CLEARED: &str = "cleared";

/// It is read until something is saved under [`KEY`].
const FIRST_KEY: &str = "posttest-progress-v1";
/// How many steps each lesson had under [`FIRST_KEY`].
const FIRST_STEPS: [(&str, usize); 11] = [
    ("table", 3),
    ("accuracy", 3),
    ("positive", 3),
    ("clinic", 3),
    ("likelihood", 3),
    ("thresholds", 4),
    ("vocabulary", 3),
    ("intervals", 3),
    ("averages", 3),
    ("reference", 3),
    ("appraisal", 4),
];

#[derive(Clone, Copy)]
pub struct Progress {
    saved: Saved,
    first: Saved,
    entries: Memo<String>,
}

impl Progress {
    /// It outlives the page, because a browser that refuses storage has no other copy.
    pub fn get() -> Self {
        Screen::get().lasting(|| {
            let (saved, first) = (Saved::in_browser(KEY), Saved::in_browser(FIRST_KEY));
            Self {
                saved,
                first,
                entries: Memo::new(move |_| current(&saved.text.read(), &first.text.read())),
            }
        })
    }

    pub fn has(self, lesson: &str, step: usize) -> bool {
        let entries = self.entries.read();
        holds(&entries, &entry(lesson, step)) || holds(&entries, &entry(lesson, ALL))
    }

    pub fn is_empty(self) -> bool {
        self.entries.read().is_empty()
    }

    pub fn record(self, lesson: &str, step: usize) {
        self.add(&entry(lesson, step));
    }

    /// Gives the entries that were cleared. Adding them undoes it.
    pub fn clear(self) -> String {
        let cleared = self.entries.get_untracked();
        self.saved.set(CLEARED.into());
        self.first.set(String::new());
        cleared
    }

    pub fn add(self, entries: &str) {
        self.saved.set(merged(&self.entries.get_untracked(), entries));
    }
}

fn entry(lesson: &str, step: impl std::fmt::Display) -> String {
    format!("{lesson}/{step}")
}

fn holds(saved: &str, entry: &str) -> bool {
    saved.split_whitespace().any(|done| done == entry)
}

fn merged(saved: &str, entries: &str) -> String {
    let new = entries.split_whitespace().filter(|entry| !holds(saved, entry));
    saved.split_whitespace().chain(new).collect::<Vec<_>>().join(" ")
}

fn current(saved: &str, first: &str) -> String {
    match saved {
        "" => migrated(first),
        CLEARED => String::new(),
        saved => saved.into(),
    }
}

/// A finished lesson stays finished, and any other keeps its count. A site's own lessons keep their steps.
fn migrated(first: &str) -> String {
    let built_in = FIRST_STEPS.into_iter().flat_map(|(lesson, steps)| {
        match (1..=steps).filter(|step| holds(first, &entry(lesson, step))).count() {
            done if done == steps => vec![entry(lesson, ALL)],
            done => (1..=done).map(|step| entry(lesson, step)).collect(),
        }
    });
    let is_own = |entry: &&str| {
        entry.split_once('/').is_some_and(|(id, _)| FIRST_STEPS.iter().all(|&(lesson, _)| lesson != id))
    };
    built_in.chain(first.split_whitespace().filter(is_own).map(String::from)).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_is_added_once_and_the_rest_is_kept() {
        assert_eq!(merged("", &entry("table", 1)), "table/1");
        assert_eq!(merged("table/1 other/12", "other/1 table/1"), "table/1 other/12 other/1");
    }

    #[test]
    fn the_first_version_opens_whole() {
        for (first, now) in [
            ("", ""),
            ("table/3 table/1 table/2", "table/all"),
            ("thresholds/1 thresholds/2 thresholds/3", "thresholds/1 thresholds/2 thresholds/3"),
            ("appraisal/1 appraisal/2 appraisal/3 appraisal/4 clinic/3", "clinic/1 appraisal/all"),
            ("repeat/2 table/2 table/2 table/9 rubbish", "table/1 repeat/2"),
        ] {
            assert_eq!(current("", first), now);
        }
    }

    #[test]
    fn the_first_version_never_returns_once_anything_is_saved() {
        assert_eq!(current("clinic/1", "table/1"), "clinic/1");
        assert_eq!(current(CLEARED, "table/1"), "");
    }
}
