//! Runs every built-in lesson against the real pages.

use super::routes::PAGES;
use crate::state::link::Link;
use lessons::{Concern, Expected, Guess, Lesson, Step, UnknownName, glossary, mentions};
use words::Text;

pub fn load_pages() {
    for route in PAGES.0 {
        assert!(futures_lite::future::block_on(route.load()).is_some());
    }
}

/// The lessons for a novice, which say what they teach. A site's own may take any shape.
fn course() -> Vec<&'static Lesson> {
    let course: Vec<_> = lessons::built_in().iter().filter(|lesson| !lesson.teaches.is_empty()).collect();
    assert!(course.len() >= 14);
    course
}

/// Every step, with the link that opens it.
fn steps(
    lessons: impl IntoIterator<Item = &'static Lesson>,
) -> impl Iterator<Item = (String, &'static Step)> {
    load_pages();
    lessons.into_iter().flat_map(|lesson| {
        lesson.steps.iter().zip(1..).map(|(step, number)| (format!("{}?step={number}", lesson.id), step))
    })
}

/// Lists every fault at once, which is kinder to whoever is writing the lessons.
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn all_words(lesson: &Lesson) -> String {
    let mut words = vec![lesson.title(), lesson.question()];
    words.extend(lesson.points().iter().map(Text::to_string));
    for step in &lesson.steps {
        let filled = step.filled(&PAGES).unwrap();
        words.extend(filled.words_before_answer());
        words.extend(filled.explanation.iter().map(Text::to_string));
        words.extend(step.slider().map(|slider| slider.label()));
        words.extend(filled.stops.into_iter().map(|stop| stop.reads));
        if let Some(Expected::Choice { options, reasons, .. }) = filled.quiz.map(|quiz| quiz.expected) {
            words.extend(options.into_iter().chain(reasons));
        }
    }
    words.join("\n")
}

#[test]
fn every_step_has_good_links_that_give_all_its_numbers_wherever_its_slider_is() {
    let mut faults = Vec::new();
    for (place, step) in steps(lessons::built_in()) {
        let stops = step.filled(&PAGES).map(|filled| filled.stops).unwrap_or_else(|UnknownName(name)| {
            faults.push(format!("{place}: no link gives {{{name}}}"));
            Vec::new()
        });
        for link in step.links().chain(stops.iter().map(|stop| stop.link.as_str())).map(Link::parse) {
            let problems = PAGES.page(&link).unwrap().inspect(&link).1;
            faults.extend(problems.iter().map(|problem| format!("{place}: {problem:?}")));
        }
    }
    assert_none(&faults);
}

#[test]
fn a_step_shows_one_figure_at_a_time() {
    let mut faults = Vec::new();
    for (place, step) in steps(course()) {
        for link in step.figure().into_iter().chain(step.given()) {
            if Link::parse(link).get("show").is_none_or(|panels| panels.contains(',')) {
                faults.push(format!("{place}: {link} does not show one panel"));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn a_lesson_opens_on_text_asks_for_a_prediction_has_something_to_move_and_ends_on_a_question() {
    let mut faults = Vec::new();
    for lesson in course() {
        let (last, earlier) = lesson.steps.split_last().unwrap();
        let rules = [
            (!lesson.steps[0].is_question(), "open on a text step"),
            (earlier.iter().any(Step::is_question), "ask for a prediction"),
            (earlier.iter().any(|step| step.slider().is_some()), "have a move"),
            (last.is_question(), "end on a question"),
            ((5..=6).contains(&lesson.steps.len()), "have five or six steps"),
            (lesson.picture.is_some() && !lesson.question().is_empty(), "have a picture and a question"),
        ];
        let broken = rules.into_iter().filter(|(holds, _)| !holds);
        faults.extend(broken.map(|(_, rule)| format!("{} must {rule}", lesson.id)));
    }
    assert_none(&faults);
}

#[test]
fn no_step_gives_its_answer_away() {
    let mut faults = Vec::new();
    for (place, step) in steps(course()) {
        let concerns = step.concerns(&PAGES).into_iter().filter(|it| !matches!(it, Concern::Unfair { .. }));
        faults.extend(concerns.map(|concern| format!("{place}: {concern}")));
    }
    assert_none(&faults);
}

#[test]
fn a_nearer_guess_never_gets_a_worse_mark_and_no_slip_passes_for_the_answer() {
    let mut faults = Vec::new();
    for (place, step) in steps(course()) {
        let Some(quiz) = step.quiz(&PAGES).unwrap() else { continue };
        let Expected::Number { answer, .. } = &quiz.expected else { continue };
        let verdict = |guess: f64| quiz.expected.mark(Guess::Number(guess)).unwrap().verdict;
        let mut guesses: Vec<f64> = (0..=1000).map(|tenths| f64::from(tenths) / 1000.0).collect();
        guesses.sort_by(|a, b| (a - answer.value).abs().total_cmp(&(b - answer.value).abs()));
        if !guesses.into_iter().map(verdict).is_sorted() || !quiz.expected.keeps_slips_apart() {
            faults.push(format!("{place} has a usual slip too near its answer"));
        }
    }
    assert_none(&faults);
}

#[test]
fn no_term_is_used_before_the_lesson_that_teaches_it() {
    load_pages();
    let (lessons, mut faults) = (course(), Vec::new());
    let texts: Vec<String> = lessons.iter().copied().map(all_words).collect();
    let taught = || {
        lessons.iter().enumerate().flat_map(|(place, it)| it.teaches.iter().map(move |word| (place, word)))
    };
    let terms = glossary::search("");
    let unknown = taught().filter(|(_, word)| !terms.iter().any(|term| term.is_named(word)));
    faults.extend(unknown.map(|(_, word)| format!("“{word}” is taught, but is not in the glossary")));

    for term in &terms {
        let teachings: Vec<_> = taught().filter(|(_, word)| term.is_named(word)).collect();
        // Most other names, such as "miss", are also plain words. They count once a lesson teaches them.
        let is_abbreviation = |name: &&String| !name.contains(char::is_lowercase);
        let names = term.aliases.iter().filter(is_abbreviation).chain([&term.name]);
        for name in names.chain(teachings.iter().map(|&(_, word)| word)) {
            let by_this_name = teachings.iter().find(|(_, word)| word.eq_ignore_ascii_case(name));
            let first = by_this_name.or(teachings.first()).map_or(lessons.len(), |&(place, _)| place);
            for (lesson, text) in lessons.iter().zip(&texts).take(first) {
                let is_used = if is_abbreviation(&name) {
                    mentions(text, name)
                } else {
                    mentions(&text.to_lowercase(), &name.to_lowercase())
                };
                faults.extend(is_used.then(|| format!("{} uses “{name}” before it is taught", lesson.id)));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn a_file_of_the_first_version_still_plays() {
    load_pages();
    let file = include_str!("../../crates/lessons/tests/fixtures/version-1.toml");
    let steps = Lesson::read("thresholds", file).unwrap().steps;
    assert!(steps.iter().all(|step| step.filled(&PAGES).unwrap().quiz.is_some()));
    let filled = steps[0].fill("{fn} of {diseased} at {link.prev}", &PAGES).unwrap();
    assert_eq!(filled.to_string(), "200 of 1,000 at 10");
    assert_eq!(steps[0].fill("{nothing}", &PAGES), Err(UnknownName("nothing".into())));
}

/// Your data gives a lesson no numbers, since a worker finds them. So that lesson carries its counts in links.
#[test]
fn the_lesson_on_readers_counts_the_file_that_its_figures_draw() {
    let rows = include_str!("../../assets/data/readers.csv").lines().skip(1);
    let rows: Vec<Vec<f64>> =
        rows.map(|row| row.split(',').map(|it| it.parse().unwrap()).collect()).collect();
    let counts = |threshold: f64, reader: usize| {
        [1.0, 0.0].map(|truth| {
            let results = rows
                .iter()
                .filter(|row| row[0] == truth)
                .map(|row| (row[1] >= threshold, row[reader] == 1.0));
            let cells = [(true, true), (true, false), (false, true), (false, false)];
            cells.map(|cell| results.clone().filter(|&it| it == cell).count().to_string()).join(",")
        })
    };
    let mut checked = 0;
    for (place, step) in steps(course().into_iter().filter(|lesson| lesson.id == "readers")) {
        let stops = step.stops(&PAGES).unwrap();
        for link in step.links().chain(stops.iter().map(|stop| stop.link.as_str())).map(Link::parse) {
            let names = link.get("names").unwrap_or_default();
            let Some(reader) = [" A", " B", " C"].iter().position(|name| names.ends_with(name)) else {
                continue;
            };
            let given = ["d", "h"].map(|key| link.get(key).unwrap());
            assert!(rows.iter().any(|row| counts(row[1], reader + 2) == given), "{place}: {link}");
            checked += 1;
        }
    }
    assert!(checked > 10);
}
