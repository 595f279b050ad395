//! What a lesson tells a course platform, in the data model of SCORM 1.2.

use crate::{Attempt, Branch, Expected, Guess};
use metrics::Unit;

/// A platform's SCORM API, once it is initialised.
pub trait Platform {
    fn get(&self, element: &str) -> String;

    /// Whether the value was taken.
    fn set(&self, element: &str, value: &str) -> bool;

    /// Whether all that was set is now stored.
    fn commit(&self) -> bool;
}

/// One visit of one student.
pub struct Visit<P> {
    platform: P,
    /// A review or a preview, in which nothing is recorded.
    pub is_review: bool,
    was_finished: bool,
    /// What this attempt had already scored, which it keeps even if the lesson has been replaced.
    earlier_score: f64,
}

impl<P: Platform> Visit<P> {
    pub fn start(platform: P) -> Self {
        let is = |element: &str, values: &[&str]| values.contains(&platform.get(element).as_str());
        let is_review =
            is("cmi.core.lesson_mode", &["review", "browse"]) || is("cmi.core.credit", &["no-credit"]);
        let was_finished = is("cmi.core.lesson_status", &["completed", "passed", "failed"]);
        let earlier_score = platform.get("cmi.core.score.raw").parse().ok().filter(|_| was_finished);
        Self { is_review, was_finished, earlier_score: earlier_score.unwrap_or(0.0), platform }
    }

    /// It is never the seed of the numbers as written.
    pub fn seed(&self) -> u64 {
        1 + u64::from(crc32fast::hash(self.platform.get("cmi.core.student_id").as_bytes()))
    }

    /// For [`Attempt::resume`].
    pub fn saved_attempt(&self) -> String {
        self.platform.get("cmi.suspend_data")
    }

    pub fn saved_step(&self) -> Option<usize> {
        self.platform.get("cmi.core.lesson_location").parse().ok()
    }

    /// Stores the place, the score and the attempt. Gives whether the platform has them.
    pub fn save(&self, attempt: &Attempt, step: usize) -> bool {
        let score = (attempt.score().max(self.earlier_score) * 100.0).round() / 100.0;
        let status = if attempt.is_complete() { "completed" } else { "incomplete" };
        let status = (!self.was_finished).then_some(("cmi.core.lesson_status", status.into()));
        let values = [
            ("cmi.core.lesson_location", step.to_string()),
            ("cmi.suspend_data", attempt.save()),
            // Moodle ignores the maximum, so the score is always out of 100.
            ("cmi.core.score.min", "0".into()),
            ("cmi.core.score.max", "100".into()),
            ("cmi.core.score.raw", score.to_string()),
            ("cmi.core.exit", "suspend".into()),
        ];
        self.is_review || (self.set_all(values.into_iter().chain(status)) && self.platform.commit())
    }

    /// Notes a try that the attempt does not have yet. A platform need not keep these, and [`Self::save`]
    /// commits them. Each question has the same two places for every student, so a report's columns line up.
    pub fn note_try(&self, attempt: &Attempt, step: usize, guess: Guess, expected: &Expected) {
        let places: Vec<_> = attempt.questions().flat_map(|(step, _)| [(step, 1), (step, 2)]).collect();
        let own = (step, 1 + usize::from(attempt.reply(step).has_missed));
        let count = self.platform.get("cmi.interactions._count").parse().ok().filter(|_| !self.is_review);

        let Some((count, index)) = count.zip(places.iter().position(|&place| place == own)) else { return };
        // No place may be skipped.
        let ids = places.iter().enumerate().take(index + 1).skip(index.min(count));
        self.set_all(
            ids.map(|(at, (step, go))| {
                (format!("cmi.interactions.{at}.id"), format!("step-{step}-try-{go}"))
            }),
        );

        let (kind, right) = match expected {
            Expected::Number { answer, .. } => ("fill-in", Guess::Number(answer.value)),
            Expected::Choice { right, .. } => ("choice", Guess::Choice(*right)),
            Expected::Tree(people) => ("fill-in", Guess::Tree(Branch::ALL.map(|it| people.sum(it.group)))),
        };
        let values = [
            ("type", Some(kind.into())),
            ("correct_responses.0.pattern", response(right, expected)),
            ("student_response", response(guess, expected)),
            ("result", Some(if expected.is_right(guess) { "correct" } else { "wrong" }.into())),
        ];
        let values = values.into_iter();
        self.set_all(
            values.filter_map(|(name, value)| Some((format!("cmi.interactions.{index}.{name}"), value?))),
        );
    }

    pub fn note_time(&self, seconds: u64) {
        let time = format!("{:04}:{:02}:{:02}", (seconds / 3600).min(9999), seconds / 60 % 60, seconds % 60);
        self.set_all([("cmi.core.session_time", time)].into_iter().filter(|_| !self.is_review));
    }

    fn set_all(&self, values: impl Iterator<Item = (impl AsRef<str>, String)>) -> bool {
        values.filter(|(element, value)| !self.platform.set(element.as_ref(), value)).count() == 0
    }
}

/// SCORM names an option by one digit or letter, and its numeric type has no room for a unit.
fn response(guess: Guess, expected: &Expected) -> Option<String> {
    match (guess, expected) {
        (Guess::Number(value), Expected::Number { answer, .. }) if answer.unit() == Some(Unit::Percent) => {
            Some(format!("{}%", words::print::number(100.0 * value)))
        }
        (Guess::Number(value), _) => Some(words::print::number(value)),
        (Guess::Choice(place), _) => char::from_digit(place as u32 + 1, 36).map(String::from),
        (Guess::Tree(counts), _) => Some(counts.map(|count| count.to_string()).join(" ")),
        (Guess::Skipped, _) => None,
    }
}
