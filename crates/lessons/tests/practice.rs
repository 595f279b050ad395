use metrics::{Cells, Counts};
use posttest_lessons::mastery::{Record, Standing};
use posttest_lessons::practice::{Aid, Kind, Problem, ProblemSet};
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
    assert!(questions[0].starts_with("::Posttest Set 1200 (Mixed), problem 1::In "), "{file}");
    assert!(questions[1].contains("gives this table. TP "), "{file}");
    assert!(questions[2].contains("0 or 100. {#="), "{file}");
    assert!(questions[3].contains("cases\\: a sensitivity"), "{file}");
}

fn every_kind_of_set(seed: u64) -> impl Iterator<Item = ProblemSet> {
    Kind::ALL.map(Some).into_iter().chain([None]).map(move |kind| ProblemSet { seed, kind })
}

#[test]
fn a_worksheet_has_no_repeats_and_keeps_slips_apart_from_answers() {
    for set in (0..6).flat_map(every_kind_of_set) {
        let problems = set.problems(50);
        let wordings = problems.iter().map(|it| {
            let table = if let Aid::Table(counts) = it.aid { Some(counts.0.0) } else { None };
            (it.quiz.scene.to_string(), &it.quiz.ask, table)
        });
        assert_eq!(wordings.collect::<HashSet<_>>().len(), 50, "{set:?}");
        assert!(problems.iter().all(|problem| problem.quiz.expected.keeps_slips_apart()), "{set:?}");
        assert_eq!(set.problem(37).as_ref(), problems.get(36));
    }
}

#[test]
fn the_working_ends_on_the_answer_as_it_is_printed() {
    for Problem { quiz, solution, .. } in
        (0..10).flat_map(|seed| ProblemSet { seed, kind: None }.problems(24))
    {
        let Expected::Number { answer, .. } = quiz.expected else { continue };
        assert!(solution.last().unwrap().ends_with(&format!("= {answer}.")), "{solution:?}");
    }
}

#[test]
fn sets_of_different_kinds_are_told_apart() {
    let names = every_kind_of_set(1).flat_map(|set| [set.name(), gift::file_name(set)]);
    assert_eq!(names.collect::<HashSet<_>>().len(), 10);
}

#[test]
fn three_different_problems_in_a_row_master_a_kind_and_a_miss_brings_it_back() {
    let (set, mut record) = (ProblemSet::FIRST, Record::default());
    let mut after = |number: u64, is_right: bool| {
        record.note(set, number, is_right);
        record = Record::parse(&format!("{record} nonsense table:x"));
        (record.standing(Kind::Table), record.due(set))
    };
    assert_eq!(after(1, true), (Standing::NotTried, None));
    assert_eq!(after(2, false), (Standing::Missed, Some(Kind::Table)));
    assert_eq!(after(2, true), (Standing::Missed, Some(Kind::Table)), "its answer was just seen");
    assert_eq!(after(6, true), (Standing::Learning(1), None));
    assert_eq!(after(10, true), (Standing::Learning(2), None));
    assert_eq!(after(6, true), (Standing::Learning(2), None), "it has counted already");
    assert_eq!(after(14, true), (Standing::Mastered, None));
    assert_eq!(after(18, false), (Standing::Missed, Some(Kind::Table)));
}
