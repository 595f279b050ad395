use metrics::{Cells, Counts};
use posttest_lessons::practice::{Aid, Problem, ProblemSet};
use posttest_lessons::{Expected, gift};
use std::collections::HashSet;

/// Works from the printed question alone, as a learner must.
#[test]
fn each_answer_follows_from_the_numbers_in_its_question() {
    let mut seen = HashSet::new();
    for Problem { quiz, aid, .. } in (0..40).flat_map(|seed| ProblemSet { seed, kind: None }.problems(12)) {
        let scene = quiz.scene.to_string();
        let given: Vec<f64> =
            scene.split([' ', '%', ')']).filter_map(|word| word.trim_end_matches('.').parse().ok()).collect();
        let expected = match (&given[..], aid, quiz.ask.as_str()) {
            (&[prevalence, sensitivity, specificity], _, ask) if ask.contains("positive") => {
                1.0 / (1.0 + (100.0 - prevalence) * (100.0 - specificity) / (prevalence * sensitivity))
            }
            (&[prevalence, sensitivity, specificity], ..) => {
                1.0 / (1.0 + prevalence * (100.0 - sensitivity) / ((100.0 - prevalence) * specificity))
            }
            (&[before, ratio], ..) => before * ratio / (before * ratio + 100.0 - before),
            (&[.., low, _, need], ..) if low > need => 0.0,
            (&[.., _, high, need], ..) if high < need => 1.0,
            (&[.., _, _, _], ..) => 2.0,
            (_, Aid::Table(Counts(Cells([tp, fp, fn_, tn]))), ask) => {
                let pairs =
                    [("sensitivity", tp, fn_), ("specificity", tn, fp), ("PPV", tp, fp), ("NPV", tn, fn_)];
                let (_, part, rest) = pairs.into_iter().find(|(name, ..)| ask.contains(name)).unwrap();
                part as f64 / (part + rest) as f64
            }
            _ => panic!("{scene}"),
        };
        let ours = match quiz.expected {
            Expected::Number { answer, .. } => answer.value,
            Expected::Choice { right, .. } => right as f64,
            Expected::Tree(_) => f64::NAN,
        };
        assert!((ours - expected).abs() < 1e-9, "{scene}");
        seen.insert(format!("{scene}{aid:?}"));
    }
    assert!(seen.len() > 400);
}

#[test]
fn a_gift_file_has_a_titled_question_for_each_problem() {
    let file = gift::file(ProblemSet { seed: 1200, kind: None }, 4);
    let questions: Vec<_> = file.split_terminator("\n\n").collect();
    assert_eq!(questions.len(), 4);
    assert!(questions[0].starts_with("::Posttest set 1200, problem 1::In "), "{file}");
    assert!(questions[1].contains("gives this table. TP "), "{file}");
    assert!(questions[2].contains("without the % sign. {#"), "{file}");
    assert!(questions[3].contains("cases\\: a sensitivity"), "{file}");
}
