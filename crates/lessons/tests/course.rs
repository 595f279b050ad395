//! What a course platform is told. tests/pages/scorm.spec.ts runs the package against a real run time.

use posttest_lessons::course::{Platform, Visit};
use posttest_lessons::{Attempt, Expected, Guess, Lesson, MOST_STEPS, example};
use std::cell::RefCell;
use std::collections::BTreeMap;

#[derive(Default)]
struct Stored(RefCell<BTreeMap<String, String>>);

impl Platform for &Stored {
    fn get(&self, element: &str) -> String {
        self.0.borrow().get(element).cloned().unwrap_or_default()
    }

    fn set(&self, element: &str, value: &str) -> bool {
        self.0.borrow_mut().insert(element.into(), value.into());
        true
    }

    fn commit(&self) -> bool {
        true
    }
}

fn either_or() -> Expected {
    Expected::Choice { options: vec!["a".into(), "b".into()], right: 1, reasons: Vec::new() }
}

/// The example's four questions: right, right at the second try, wrong, and skipped.
fn finished(lesson: &Lesson) -> Attempt {
    let mut attempt = Attempt::resume(lesson, "");
    attempt.miss(3);
    for (step, guess) in
        [(2, Guess::Choice(1)), (3, Guess::Choice(1)), (4, Guess::Choice(0)), (5, Guess::Skipped)]
    {
        assert!(!attempt.is_complete());
        attempt.answer(step, guess, &either_or());
    }
    attempt
}

#[test]
fn a_second_try_earns_half_and_a_question_is_answered_once() {
    let mut attempt = finished(&example().unwrap());
    attempt.answer(4, Guess::Choice(1), &either_or());
    assert_eq!((attempt.marks(), attempt.score(), attempt.is_complete()), (1.5, 37.5, true));
}

#[test]
fn an_attempt_resumes_only_in_its_own_lesson() {
    let mut lesson = example().unwrap();
    let attempt = finished(&lesson);
    assert_eq!(Attempt::resume(&lesson, &attempt.save()), attempt);
    lesson.steps.swap(1, 2);
    assert_eq!(Attempt::resume(&lesson, &attempt.save()).marks(), 0.0);
}

#[test]
fn a_finished_grade_is_never_lowered_and_a_review_writes_nothing() {
    let (lesson, platform) = (example().unwrap(), &Stored::default());
    let grade = || ["cmi.core.score.raw", "cmi.core.lesson_status"].map(|element| platform.get(element));
    Visit::start(platform).save(&finished(&lesson), 6);
    assert_eq!(grade(), ["37.5", "completed"]);
    Visit::start(platform).save(&Attempt::resume(&lesson, ""), 1);
    assert_eq!(grade(), ["37.5", "completed"]);

    platform.set("cmi.core.lesson_mode", "review");
    platform.set("cmi.interactions._count", "0");
    let (before, visit) = (platform.0.borrow().clone(), Visit::start(platform));
    visit.note_try(&finished(&lesson), 2, Guess::Choice(0), &either_or());
    visit.note_time(60);
    visit.save(&finished(&lesson), 3);
    assert_eq!(*platform.0.borrow(), before);
}

/// SCORM 1.2 keeps 4,096 characters.
#[test]
fn the_longest_attempt_fits_in_suspend_data() {
    let mut lesson = example().unwrap();
    lesson.steps = vec![lesson.steps[3].clone(); MOST_STEPS];
    let mut attempt = Attempt::resume(&lesson, "");
    (1..=MOST_STEPS).for_each(|step| attempt.answer(step, Guess::Tree([99_999_999; 6]), &either_or()));
    assert!(attempt.is_complete() && attempt.save().len() <= 4096);
}
