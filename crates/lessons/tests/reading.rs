use metrics::Counts;
use posttest_lessons::{Expected, Lesson, LessonError, Quantity, Screens, UnknownName};
use words::{Hook, Tone, test_language};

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

/// Every link leads to the same table.
struct Screening;

impl Screens for Screening {
    fn results(&self, _: &str) -> Option<Vec<Hook>> {
        let counts = Counts::new(180, 490, 20, 9310);
        Some(Hook::all_metrics(counts.into()).into_iter().chain(Hook::cells(counts.0)).collect())
    }

    fn key(&self, _: &str, key: &str) -> Option<String> {
        (key == "prev").then(|| "2".into())
    }
}

#[test]
fn a_lesson_is_filled_in_from_its_screens() {
    let lesson = Lesson::read("screening", LESSON).unwrap();
    let quiz = lesson.steps[0].quiz(&Screening).unwrap();
    assert_eq!(quiz.scene.to_string(), "Of 670 at 2%, 180 are ill.");
    let Expected::Number { answer, .. } = quiz.expected else { panic!("{quiz:?}") };
    assert_eq!(answer, Quantity::new("ppv", 180.0 / 670.0));

    let explanation = lesson.steps[0].explanation(&Screening).unwrap();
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
    assert_eq!(LessonError::NotToml { line: 1200 }.to_string(), "Line 1200 cannot be read as TOML.");
}

#[test]
fn the_test_language_changes_the_words_and_leaves_the_names() {
    let lesson = Lesson::read("screening", &LESSON.replace("{clinic.ppv}", "{ppv}")).unwrap();
    test_language::turn(true);
    assert_eq!(lesson.title(), test_language::apply("Screening"));
    assert_eq!(lesson.points()[0].to_string(), test_language::apply("Mind the odds."));
    let quiz = lesson.steps[1].quiz(&Screening).unwrap();
    assert_eq!(quiz.ask, "Íš ít 26.9%?");
    let options = ["Yes", "No"].map(|option| test_language::apply(option).into()).into();
    assert_eq!(quiz.expected, Expected::Choice { options, right: 1 });
}
