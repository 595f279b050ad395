#![allow(dead_code, reason = "each test file uses some of these")]

use import::file::{FileError, Place};
use import::reading::{Subject, Topic};
use metrics::{Level, Probability, Rule};
use posttest_analysis::{Choices, Extras, Outcome, Session, Settings, Summary, Thresholds};
use serde_json::Value;
use std::io::Cursor;

pub fn fixture(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../tests/fixtures/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn open(bytes: &[u8]) -> Result<Session, FileError> {
    Session::open(Cursor::new(bytes), bytes.len() as u64, &Place::default())
}

pub fn asking(rule: Rule, prevalence: Option<Probability>) -> Settings {
    Settings { rules: [rule; 5], active: 0, prevalence, level: Level::default() }
}

pub fn answering<'a>(answers: impl IntoIterator<Item = (Topic, &'a str)>) -> Choices {
    let mut choices = Choices::default();
    answers.into_iter().for_each(|(topic, key)| choices.answers.set(topic, key.into()));
    choices
}

pub fn direction(score: &str, is_lower: bool) -> (Topic, &'static str) {
    (Subject::Direction.of(score, ""), if is_lower { "lower" } else { "higher" })
}

#[track_caller]
pub fn scored(
    session: &mut Session,
    choices: &Choices,
    settings: &Settings,
) -> (Summary, Thresholds, Extras) {
    match session.outcome(choices, settings) {
        (_, Outcome::Scores(scores)) => (scores.0, scores.1, session.extras(choices, settings)),
        (reading, other) => panic!("{other:?} {:?}", import::reading::next_question(&reading.decisions)),
    }
}

#[track_caller]
pub fn assert_near(ours: Option<f64>, theirs: &Value) {
    let is_near = |(ours, theirs): (f64, f64)| (ours - theirs).abs() <= 1e-9 * theirs.abs() + 1e-10;
    assert!(
        ours.zip(theirs.as_f64()).map_or(ours.is_none() && theirs.is_null(), is_near),
        "{ours:?} is not {theirs}"
    );
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}
