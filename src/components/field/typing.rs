//! What is known about the text in a box, from the first key until it is left.

use super::Verdict;
use crate::state::link::Link;
use crate::state::{Change, Screen};
use leptos::prelude::*;

pub struct Typing {
    screen: Screen,
    value: Memo<String>,
    on_text: Callback<String, Verdict>,
    /// The value and the visit that the text stands for.
    stands_for: Option<(String, u32)>,
    verdict: Verdict,
    /// What to go back to if the text is refused.
    before: Option<Before>,
}

/// The state before the first key.
struct Before {
    text: String,
    /// There is none once another control has changed the link.
    link: Option<Link>,
    /// The link as this field last left it.
    left_at: Link,
    /// Whether any of the typing has taken effect since.
    is_changed: bool,
}

impl Typing {
    pub fn new(screen: Screen, value: Memo<String>, on_text: Callback<String, Verdict>) -> Self {
        Self { screen, value, on_text, stands_for: None, verdict: Ok(None), before: None }
    }

    /// Notes what the text now stands for, and says whether that has changed.
    fn catch_up(&mut self) -> bool {
        let now = Some((self.value.get(), self.screen.visit()));
        std::mem::replace(&mut self.stands_for, now) != self.stands_for
    }

    /// Whether the value or the visit has moved on, so that the text must be replaced.
    pub fn has_been_overtaken(&mut self) -> bool {
        let is_overtaken = self.catch_up();
        if is_overtaken {
            (self.verdict, self.before) = (Ok(None), None);
        }
        is_overtaken
    }

    /// Says whether the text took effect.
    pub fn enter(&mut self, text: String) -> bool {
        let link = self.screen.link();
        let before = self.before.get_or_insert_with(|| Before {
            text: self.value.get(),
            link: Some(link.clone()),
            left_at: link.clone(),
            is_changed: false,
        });
        before.link.take_if(|_| link != before.left_at);
        self.verdict = self.on_text.run(text);
        before.left_at = self.screen.link();
        before.is_changed |= self.verdict.is_ok();
        self.catch_up();
        self.verdict.is_ok()
    }

    /// Undoes what refused text did on its way: "120" passes through 1 and 12, and neither was meant.
    pub fn settle(&mut self) -> Verdict {
        if let (Err(_), Some(before @ Before { is_changed: true, .. })) = (&self.verdict, &mut self.before) {
            if let Some(link) = before.link.clone().filter(|_| self.screen.link() == before.left_at) {
                self.screen.open(link, Change::Edit);
            }
            if self.value.get() != before.text {
                _ = self.on_text.run(before.text.clone());
            }
            before.link.take_if(|link| *link != self.screen.link());
            (before.left_at, before.is_changed) = (self.screen.link(), false);
            self.catch_up();
        }
        self.verdict.clone()
    }

    pub fn finish(&mut self) -> Verdict {
        let verdict = self.settle();
        self.before = None;
        verdict
    }
}
