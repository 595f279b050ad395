//! One student's way through a lesson, and its mark.

use crate::{Expected, Guess, Lesson};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde::{Deserialize, Serialize};

/// What a student has done at one step.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Reply {
    /// Whether the first try was wrong, and a second was offered.
    pub has_missed: bool,
    /// There is none until the tries are over or skipped.
    pub guess: Option<Guess>,
    is_right: bool,
}

impl Reply {
    /// A right first try earns a mark, and a right second try half of one.
    pub fn marks(self) -> f64 {
        match (self.is_right, self.has_missed) {
            (true, false) => 1.0,
            (true, true) => 0.5,
            (false, _) => 0.0,
        }
    }
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Attempt {
    /// Of the lesson with this student's numbers, so that answers are never put to other questions.
    fingerprint: u32,
    /// One for each step. A text step has none.
    replies: Vec<Option<Reply>>,
    has_reached_end: bool,
}

impl Attempt {
    /// `saved` is from [`Self::save`]. If it is for another lesson, this one starts afresh.
    pub fn resume(lesson: &Lesson, saved: &str) -> Self {
        let replies = lesson.steps.iter().map(|step| step.is_question().then(Reply::default)).collect();
        let fingerprint = lesson.fingerprint();
        let new = Self { fingerprint, replies, has_reached_end: false };
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(saved).unwrap_or_default();
        let fits = |old: &Self| old.fingerprint == fingerprint && old.replies.len() == new.replies.len();
        postcard::from_bytes(&bytes).ok().filter(fits).unwrap_or(new)
    }

    pub fn save(&self) -> String {
        BASE64_URL_SAFE_NO_PAD.encode(postcard::to_vec(self).unwrap_or_default())
    }

    /// Steps count from 1.
    pub fn reply(&self, step: usize) -> Reply {
        self.replies.get(step.wrapping_sub(1)).copied().flatten().unwrap_or_default()
    }

    fn open_reply(&mut self, step: usize) -> Option<&mut Reply> {
        self.replies.get_mut(step.wrapping_sub(1))?.as_mut().filter(|reply| reply.guess.is_none())
    }

    pub fn miss(&mut self, step: usize) {
        self.open_reply(step).into_iter().for_each(|reply| reply.has_missed = true);
    }

    /// A question is answered once.
    pub fn answer(&mut self, step: usize, guess: Guess, expected: &Expected) {
        if let Some(reply) = self.open_reply(step) {
            (reply.guess, reply.is_right) = (Some(guess), expected.is_right(guess));
        }
    }

    pub fn reach_end(&mut self) {
        self.has_reached_end = true;
    }

    /// Each question's step, with its reply.
    pub fn questions(&self) -> impl Iterator<Item = (usize, Reply)> {
        (1..).zip(&self.replies).filter_map(|(step, reply)| Some((step, (*reply)?)))
    }

    pub fn marks(&self) -> f64 {
        self.questions().fold(0.0, |marks, (_, reply)| marks + reply.marks())
    }

    /// From 0 to 100. A lesson with no questions gives it all for reaching the end.
    pub fn score(&self) -> f64 {
        match self.questions().count() {
            0 => 100.0 * f64::from(u8::from(self.has_reached_end)),
            questions => 100.0 * self.marks() / questions as f64,
        }
    }

    pub fn is_complete(&self) -> bool {
        let has_begun = self.has_reached_end || self.questions().next().is_some();
        has_begun && self.questions().all(|(_, reply)| reply.guess.is_some())
    }
}
