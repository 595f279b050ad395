use metrics::Counts;
use posttest_lessons::{Expected, Lesson, LessonError, Quantity, Screens, UnknownName};
use words::{Hook, Text, Tone, test_language};

const LESSON: &str = r##"title = "Screening"
remember = ["Mind the [[odds]]."]

[[step]]
link = "#/explore?prev=2"
scene = "Of {positive} at {link.prev}%, {tp} are ill."
ask = "What is the PPV?"
answer = "ppv"
explain = "The [[PPV]] is {ppv}, with {fn+fp} mistakes."

[[step]]
link = "#/explore?prev=2"
scene = "Again."
ask = "Is it {clinic.ppv}?"
choices = ["Yes", "No"]
right = 2
explain = "No."
"##;

const EVERY_ADDITION: &str = r##"title = "Screening"
question = "Who is ill?"
part = "First things"
picture = "clinic"
teaches = ["PPV"]
remember = []

[[step]]
title = "{positive} test positive"
link = "#/explore?sens=90&prev=2&show=people"
scene = """
Of these,
{tp} are ill.

Move it."""
move = { key = "prev", label = "How common", values = ["1", "2", "5"], reads = "{link.prev} in 100" }
explain = "Now it is {link.prev}."

[[step]]
link = "#/explore?prev=2"
figure = false
given = "#/explore?prev=2&show=table"
scene = "Again."
ask = "How many are ill?"
choices = ["{tp}", "{fp}"]
reasons = ["", "Those {fp} are well."]
right = 1
"##;

/// Every link leads to the same table.
struct Screening;

impl Screens for Screening {
    fn input_keys(&self, _: &str) -> posttest_lessons::Keys {
        Vec::new()
    }

    fn wording(&self, _: &str) -> posttest_lessons::Wording {
        Default::default()
    }

    fn with_keys(&self, link: &str, _: &posttest_lessons::Keys) -> String {
        link.into()
    }

    fn results(&self, _: &str) -> Option<Vec<Hook>> {
        let counts = Counts::new(180, 490, 20, 9310);
        Some(Hook::all_metrics(counts.into()).into_iter().chain(Hook::cells(counts.0)).collect())
    }

    fn key(&self, link: &str, key: &str) -> Option<String> {
        link.split(['?', '&']).find_map(|pair| Some(pair.strip_prefix(key)?.strip_prefix('=')?.into()))
    }
}

#[test]
fn a_lesson_is_filled_in_from_its_screens() {
    let lesson = Lesson::read("screening", LESSON).unwrap();
    let quiz = lesson.steps[0].quiz(&Screening).unwrap().unwrap();
    assert_eq!(quiz.scene.to_string(), "Of 670 at 2%, 180 are ill.");
    let Expected::Number { answer, .. } = quiz.expected else { panic!("{quiz:?}") };
    assert_eq!(answer, Quantity::new("ppv", 180.0 / 670.0));

    let explanation = lesson.steps[0].filled(&Screening).unwrap().explanation.remove(0);
    assert_eq!(explanation.to_string(), "The PPV is 26.9%, with 510 mistakes.");
    assert_eq!(explanation.0[1].tone, Tone::Term);
    assert_eq!(lesson.steps[1].quiz(&Screening), Err(UnknownName("clinic.ppv".into())));
}

#[test]
fn an_error_names_its_line() {
    let error = |from, to| Lesson::read("screening", &LESSON.replace(from, to)).unwrap_err();
    assert_eq!(error("\"Again.\"", "\"Again."), LessonError::NotToml { line: 13 });
    assert!(matches!(error("answer =", "anwser ="), LessonError::BadField { line: 8, .. }));
    assert!(matches!(error("right = 2", "right = \"No\""), LessonError::BadField { line: 16, .. }));
    for unclear in ["", "right = 0", "right = 3", "right = 2\nanswer = \"ppv\""] {
        assert_eq!(error("right = 2", unclear), LessonError::UnclearAnswer { line: 11 });
    }
    assert_eq!(
        LessonError::NotToml { line: 1200 }.to_string(),
        "Line 1200 is damaged or cut off, or this is not a lesson file."
    );
}

#[test]
fn the_test_language_changes_the_words_and_leaves_the_names() {
    let lesson = Lesson::read("screening", &LESSON.replace("{clinic.ppv}", "{ppv}")).unwrap();
    test_language::turn(true);
    assert_eq!(lesson.title(), test_language::apply("Screening"));
    assert_eq!(lesson.points()[0].to_string(), test_language::apply("Mind the odds."));
    let quiz = lesson.steps[1].quiz(&Screening).unwrap().unwrap();
    assert_eq!(quiz.ask, "Íš ít 26.9%?");
    let options = ["Yes", "No"].map(|option| test_language::apply(option).into()).into();
    assert_eq!(quiz.expected, Expected::Choice { options, right: 1, reasons: Vec::new() });
}

#[test]
fn a_file_of_the_first_version_still_reads() {
    let lesson = Lesson::read("thresholds", include_str!("fixtures/version-1.toml")).unwrap();
    assert_eq!(lesson.steps.len(), 4);
    assert!(lesson.steps.iter().all(|step| step.is_question() && step.figure() == Some(&step.link)));
    assert_eq!((lesson.question(), lesson.part(), lesson.picture), (String::new(), String::new(), None));
}

#[test]
fn a_text_step_has_paragraphs_and_its_slider_moves_only_the_explanation() {
    let step = Lesson::read("screening", EVERY_ADDITION).unwrap().steps.remove(0);
    let filled = step.filled(&Screening).unwrap();
    assert_eq!((filled.title.as_str(), filled.quiz), ("670 test positive", None));
    assert_eq!(
        filled.scene.iter().map(Text::to_string).collect::<Vec<_>>(),
        ["Of these, 180 are ill.", "Move it."]
    );
    assert_eq!((step.slider().unwrap().start, filled.stops.len()), (1, 3));
    let last = &filled.stops[2];
    assert_eq!(last.link, "#/explore?prev=5&sens=90&show=people");
    assert_eq!([last.reads.clone(), last.explanation[0].to_string()], ["5 in 100", "Now it is 5."]);
}

#[test]
fn a_slider_can_move_several_keys_together() {
    let text = EVERY_ADDITION
        .replace(r#"key = "prev""#, r#"key = ["prev", "sens"]"#)
        .replace(r#"["1", "2", "5"]"#, r#"[["2", "80"], ["2", "90"]]"#);
    let step = Lesson::read("screening", &text).unwrap().steps.remove(0);
    assert_eq!(step.slider().unwrap().start, 1);
    assert_eq!(step.stops(&Screening).unwrap()[0].link, "#/explore?prev=2&sens=80&show=people");
}

#[test]
fn choices_and_their_reasons_are_filled_in() {
    let step = Lesson::read("screening", EVERY_ADDITION).unwrap().steps.remove(1);
    assert_eq!((step.figure(), step.given()), (None, Some("#/explore?prev=2&show=table")));
    let (options, reasons) =
        (vec!["180".into(), "490".into()], vec![String::new(), "Those 490 are well.".into()]);
    assert_eq!(
        step.quiz(&Screening).unwrap().unwrap().expected,
        Expected::Choice { options, right: 0, reasons }
    );
}

#[test]
fn an_addition_that_makes_no_sense_is_refused() {
    let error = |from, to| Lesson::read("screening", &EVERY_ADDITION.replace(from, to)).unwrap_err();
    assert_eq!(error("clinic", "ward"), LessonError::UnknownPicture { line: 4 });
    assert_eq!(error("ask = ", "explain = "), LessonError::NothingAsked { line: 19 });
    assert_eq!(error(r#"["", "#, "["), LessonError::UnevenReasons { line: 19 });
    for values in ["[]", r#"["2"]"#, r#"["1", "5"]"#, r#"["2", ["1", "5"]]"#] {
        assert_eq!(error(r#"["1", "2", "5"]"#, values), LessonError::UnclearMove { line: 8 });
    }
    assert_eq!(error("explain = ", "ask = "), LessonError::UnclearMove { line: 8 });
    assert!(matches!(error(r#""5"]"#, "5]"), LessonError::BadField { line: 16, .. }));
}
