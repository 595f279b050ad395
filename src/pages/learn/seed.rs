use crate::browser::storage::Saved;
use leptos::prelude::*;
use lessons::Lesson;

/// What decides this learner's own numbers in one lesson. It is kept in the browser, so that a reload keeps them.
#[derive(Clone, Copy)]
pub struct OwnSeed(Saved);

impl OwnSeed {
    pub fn keep(lesson: &Lesson) -> Self {
        let seed = Self(Saved::in_browser(&format!("posttest-student-seed:{}", lesson.fingerprint())));
        if seed.0.text.read_untracked().is_empty() {
            seed.draw_again();
        }
        seed
    }

    pub fn get(self) -> u64 {
        self.0.text.read().parse().unwrap_or(1)
    }

    pub fn draw_again(self) {
        self.0.set((1.0 + js_sys::Math::random() * 1e9).floor().to_string());
    }
}
