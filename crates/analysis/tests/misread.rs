//! Inputs in the layouts that people bring. The browser tests give each its true answers; here any
//! offered answers will do, but a reading with no question must be the right one.
#![allow(clippy::unwrap_used, clippy::panic)]

use import::file::Place;
use import::paste::{self, Pasted, Unsettled};
use import::reading::{Subject, next_question};
use metrics::{Average, Counts, Matrix, Metric};
use posttest_analysis::{Choices, Outcome, Session, Settings};
use serde_json::Value;
use std::io::Cursor;

const MOST_QUESTIONS: usize = 3;

type Hooks = Vec<(String, f64)>;

fn of_counts(counts: Counts, class: &str) -> Hooks {
    Metric::OF_A_TEST
        .into_iter()
        .filter_map(|metric| Some((format!("{}{class}", metric.definition().slug), metric.of(counts).ok()?)))
        .collect()
}

fn of_matrix(matrix: &Matrix) -> Hooks {
    vec![
        ("accuracy".into(), matrix.correct() as f64 / matrix.total() as f64),
        ("macro_sensitivity".into(), matrix.average(Metric::Sensitivity, Average::Macro).unwrap()),
    ]
}

/// Each result, with the number of questions before it.
fn of_paste<T>(
    read: fn(&str, &paste::Answers) -> Pasted<T>,
    hooks: fn(T) -> Hooks,
    text: &str,
    picks: &[usize],
) -> Vec<(usize, Hooks)> {
    match read(text, &paste::Answers { picks: picks.into(), ..Default::default() }).reading {
        Ok(reading) => vec![(picks.len(), hooks(reading))],
        Err(Unsettled::Ask(_)) if picks.len() < MOST_QUESTIONS => {
            (0..4).flat_map(|pick| of_paste(read, hooks, text, &[picks, &[pick]].concat())).collect()
        }
        Err(unsettled) => {
            picks.is_empty().then(|| println!("{unsettled:?}"));
            Vec::new()
        }
    }
}

fn of_file(session: &mut Session, choices: &Choices, asked: usize) -> Vec<(usize, Hooks)> {
    let (interpretation, outcome) = session.outcome(choices, &Settings::default());
    let mut hooks = match &outcome {
        Outcome::Ask if asked < MOST_QUESTIONS => {
            let question = next_question(&interpretation.decisions);
            let ways: Vec<Vec<_>> = match &question[..] {
                [only] => only.options[..only.offered]
                    .iter()
                    .map(|option| vec![(only.topic.clone(), option.key())])
                    .collect(),
                _ => vec![
                    question.iter().map(|decision| (decision.topic.clone(), decision.chosen.key())).collect(),
                ],
            };
            let follow = |answers: Vec<_>| {
                let mut choices = choices.clone();
                answers.into_iter().for_each(|(topic, key)| choices.answers.set(topic, key));
                of_file(session, &choices, asked + 1)
            };
            return ways.into_iter().flat_map(follow).collect();
        }
        Outcome::Ask | Outcome::Refused(_) => return Vec::new(),
        Outcome::TwoByTwo { counts, .. } => of_counts(*counts, ""),
        Outcome::Classes { matrix, .. } => of_matrix(&Matrix::new(matrix.clone()).unwrap()),
        Outcome::Scores(scores) => vec![("auc".into(), scores.0.auc.value)],
    };
    hooks.push(("n_used".into(), outcome.rows_used().unwrap().used as f64));
    vec![(asked, hooks)]
}

fn results(case: &Value, folder: &str) -> Vec<(usize, Hooks)> {
    let text = case["text"].as_str().unwrap_or_default();
    let studies = |(studies, _): (paste::Studies, _)| {
        let pooled = Counts::pooled(studies.iter().map(|study| study.1));
        of_counts(pooled, if studies.len() > 1 { "@Pooled" } else { "" })
    };
    match case["page"].as_str().unwrap() {
        "study" => of_paste(paste::two_by_two, studies, text, &[]),
        "classes" => of_paste(paste::matrix, |(_, matrix)| of_matrix(&matrix), text, &[]),
        _ => {
            let bytes = std::fs::read(format!("{folder}/{}", case["file"].as_str().unwrap())).unwrap();
            let Ok(mut session) = Session::open(Cursor::new(&bytes), bytes.len() as u64, &Place::default())
            else {
                return Vec::new();
            };
            let mut choices = Choices::default();
            for step in case["steps"].as_array().into_iter().flatten() {
                let (answers, option) = (&mut choices.answers, step["option"].as_str().unwrap());
                let column =
                    |subject: Subject| answers.get(&subject.of_file()).unwrap_or_default().to_owned();
                let (topic, key) = match step["select"].as_str().unwrap() {
                    "Truth column" => (Subject::Truth.of_file(), option),
                    "Score column" => (Subject::Score.of_file(), option),
                    "Positive label" => (Subject::Positive.of(&column(Subject::Truth), ""), option),
                    "Direction" => (Subject::Direction.of(&column(Subject::Score), ""), "lower"),
                    _ => continue,
                };
                answers.set(topic, key.into());
            }
            of_file(&mut session, &choices, 0)
        }
    }
}

#[test]
fn each_comes_out_right_at_once_or_after_three_questions() {
    let mut wrong = Vec::new();
    for set in ["misread", "everyday"] {
        let folder = format!("{}/../../tests/fixtures/{set}", env!("CARGO_MANIFEST_DIR"));
        let cases: Vec<Value> =
            serde_json::from_slice(&std::fs::read(format!("{folder}.json")).unwrap()).unwrap();
        assert!(cases.len() >= 20);
        for case in cases.iter().filter(|case| case["page"] != "paper") {
            let is_right = |(asked, hooks): &(usize, Hooks)| {
                let has = |(name, value): (&String, &Value)| {
                    hooks
                        .iter()
                        .any(|(its, ours)| its == name && (ours - value.as_f64().unwrap()).abs() < 1e-6)
                };
                case["values"].as_object().unwrap().iter().all(has)
                    && (*asked > 0 || case["question"] != "required")
            };
            let results = results(case, &folder);
            println!(
                "{}: {:?} questions",
                case["id"],
                results.iter().find(|result| is_right(result)).map(|result| result.0)
            );
            wrong.extend((!results.iter().any(is_right)).then(|| case["id"].to_string()));
        }
    }
    assert_eq!(wrong, [""; 0]);
}
