//! Runs every built-in lesson against the real pages.

use super::routes::PAGES;
use crate::state::link::Link;
use lessons::{Expected, Guess, Lesson, Step, UnknownName, Verdict};

/// Every step with its lesson, once the pages have loaded.
fn steps() -> impl Iterator<Item = (&'static Lesson, &'static Step)> {
    for route in PAGES.0 {
        assert!(futures_lite::future::block_on(route.load()).is_some());
    }
    lessons::built_in().iter().flat_map(|lesson| lesson.steps.iter().map(move |step| (lesson, step)))
}

#[test]
fn every_step_has_good_links_that_give_all_its_numbers() {
    for (lesson, step) in steps() {
        for link in step.links().map(Link::parse) {
            assert_eq!(PAGES.page(&link).unwrap().inspect(&link).1, [], "{}", lesson.id);
        }
        assert_eq!(step.quiz(&PAGES).err(), None, "{}", lesson.id);
        assert_eq!(step.explanation(&PAGES).err(), None, "{}", lesson.id);
    }
}

#[test]
fn no_printed_rate_passes_for_an_answer_and_a_nearer_guess_never_gets_a_worse_mark() {
    for (_, step) in steps() {
        let quiz = step.quiz(&PAGES).unwrap();
        let Expected::Number { answer, .. } = &quiz.expected else { continue };
        let verdict = |guess: f64| quiz.expected.mark(Guess::Number(guess)).unwrap().verdict;
        let mut guesses: Vec<f64> = (0..=1000).map(|tenths| f64::from(tenths) / 1000.0).collect();
        guesses.sort_by(|a, b| (a - answer.value).abs().total_cmp(&(b - answer.value).abs()));
        assert!(guesses.into_iter().map(verdict).is_sorted(), "{}", quiz.ask);

        let scene = quiz.scene.to_string();
        for printed in scene.split(' ').filter_map(|word| word.split_once('%')?.0.parse::<f64>().ok()) {
            // Calling everyone negative scores exactly the prevalence when that is 50%.
            let is_that_case = printed == 50.0 && answer.slug.ends_with("accuracy");
            assert!(is_that_case || verdict(printed / 100.0) != Verdict::Right, "{printed} in {scene}");
        }
    }
}

#[test]
fn the_worked_example_is_filled_in() {
    let (_, step) = steps().find(|(lesson, _)| lesson.id == "positive").unwrap();
    let filled = step.fill("{tp} of {positive} is {ppv} at {link.prev}", &PAGES).unwrap();
    assert_eq!(filled.to_string(), "180 of 670 is 26.9% at 2");
    assert_eq!(step.fill("{nothing}", &PAGES), Err(UnknownName("nothing".into())));
}
