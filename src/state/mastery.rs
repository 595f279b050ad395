//! How each kind of practice problem has gone, kept in this browser where it allows that.

use super::Screen;
use crate::browser::storage::Saved;
use leptos::prelude::*;
use lessons::mastery::Record;

const KEY: &str = "posttest-mastery-v1";

#[derive(Clone, Copy)]
pub struct Mastery(Saved);

impl Mastery {
    /// It outlives the page, because a browser that refuses storage has no other copy.
    pub fn get() -> Self {
        Screen::get().lasting(|| Self(Saved::in_browser(KEY)))
    }

    pub fn record(self) -> Record {
        Record::parse(&self.0.text.read())
    }

    pub fn edit<T>(self, change: impl FnOnce(&mut Record) -> T) -> T {
        let mut record = untrack(|| self.record());
        let outcome = change(&mut record);
        self.0.set(record.to_string());
        outcome
    }
}
