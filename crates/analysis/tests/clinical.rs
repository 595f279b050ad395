//! Readers, second tests, levels and indeterminate results, from files.
#![allow(clippy::unwrap_used, clippy::panic)]

mod common;

use common::{answering, assert_near, direction, fixture, items, open, scored};
use import::reading::{Choice, Subject, next_question};
use metrics::indeterminate::Indeterminate;
use metrics::paired::Pairs;
use metrics::{Counts, Level};
use posttest_analysis::{Choices, Outcome, Settings, Summary};
use serde_json::Value;

const READERS: &str = include_str!("../../../assets/data/readers.csv");

fn reference() -> Value {
    serde_json::from_slice(&fixture("clinical.json")).unwrap()
}

#[track_caller]
fn summary(text: &str, choices: &Choices) -> Summary {
    scored(&mut open(text.as_bytes()).unwrap(), choices, &Settings::default()).0
}

/// The outcome once every proposal is accepted, and the proposals of each question.
fn accepted(text: &str, mut choices: Choices) -> (Outcome, Vec<Vec<Choice>>) {
    let (mut session, mut proposals) = (open(text.as_bytes()).unwrap(), Vec::new());
    loop {
        let (reading, outcome) = session.outcome(&choices, &Settings::default());
        let question = next_question(&reading.decisions);
        if question.is_empty() {
            return (outcome, proposals);
        }
        question.iter().for_each(|it| choices.answers.set(it.topic.clone(), it.chosen.key()));
        proposals.push(question.into_iter().map(|it| it.chosen).collect());
    }
}

/// The readers' file with other headings, and other words for its 0s and 1s.
fn reworded(headings: &str, truth: [&str; 2], calls: [&str; 2]) -> String {
    let row = |line: &str| {
        let cell = |(place, cell): (usize, &str)| match place {
            1 => cell.to_owned(),
            0 => truth[usize::from(cell == "1")].to_owned(),
            _ => calls[usize::from(cell == "1")].to_owned(),
        };
        line.split(',').enumerate().map(cell).collect::<Vec<_>>().join(";")
    };
    [headings.to_owned()].into_iter().chain(READERS.lines().skip(1).map(row)).collect::<Vec<_>>().join("\n")
}

#[test]
fn readers_match_the_reference_with_no_question_however_they_are_worded() {
    let expected = &reference()["readers"];
    for text in [
        READERS.into(),
        reworded("Truth;AI;Reader 1;READER2;radiologist_c", ["No", "Yes"], ["FALSE", "TRUE"]),
        reworded("diagnosis;score;rater_a;rater_b;rater_c", ["benign", "malignant"], ["No recall", "Recall"]),
    ] {
        let readers = summary(&text, &Choices::default()).readers;
        assert_eq!(readers.len(), 3);
        for ((ours, theirs), paired) in
            readers.iter().zip(items(&expected["readers"])).zip(items(&expected["comparisons"]))
        {
            let ([model, own], matched) = (ours.tests.counts(), &theirs["model_at_matched_specificity"]);
            assert_eq!(own.0.0, ["tp", "fp", "fn", "tn"].map(|cell| theirs[cell].as_u64().unwrap()));
            assert!(matched["tp"] == model.0.0[0] && matched["fp"] == model.0.0[1]);
            assert_near(Some(ours.threshold), &matched["threshold"]);
            // The reference has the reader minus the model.
            let (difference, theirs) = (ours.tests.sensitivity(Level::default()), &paired["sensitivity"]);
            let limits = difference.estimate.interval.unwrap();
            assert_near(Some(-limits.high), &theirs["newcombe_ci95"][0]);
            assert_near(Some(-limits.low), &theirs["newcombe_ci95"][1]);
            assert_near(difference.p_value, &theirs["exact_p"]);
        }
    }
}

#[test]
fn tied_scores_are_matched_as_in_the_reference_in_either_direction() {
    for case in items(&reference()["matched_specificity"]) {
        for (point, sign) in items(&case["points"]).iter().flat_map(|point| [(point, 1.0), (point, -1.0)]) {
            let (mut text, mut alarms) =
                (String::from("truth,score,reader_a\n"), point["reader_fp"].as_u64());
            for (truth, group) in [(1, "with_disease"), (0, "without_disease")] {
                for (score, people) in items(&case[group]).iter().enumerate() {
                    for _ in 0..people.as_u64().unwrap() {
                        alarms =
                            if truth == 0 { alarms.and_then(|left| left.checked_sub(1)) } else { alarms };
                        text += &format!(
                            "{truth},{},{}\n",
                            sign * score as f64 + 10.0,
                            u8::from(alarms.is_some())
                        );
                    }
                }
            }
            let reader = summary(&text, &answering([direction("score", sign < 0.0)])).readers.remove(0);
            let (expected, [tp, fp, ..]) =
                (&point["model_at_matched_specificity"], reader.tests.counts()[0].0.0);
            assert!(expected["tp"] == tp && expected["fp"] == fp, "{point}");
            let threshold = Some((reader.threshold - 10.0) * sign).filter(|it| it.is_finite());
            assert_near(threshold, &expected["threshold"]);
        }
    }
}

#[test]
fn a_column_is_a_reader_only_by_its_heading_or_the_users_word() {
    let text = reworded("truth;score;smoker;y_pred;reader_correct", ["0", "1"], ["0", "1"]);
    assert_eq!(summary(&text, &Choices::default()).readers, []);
    let readers = summary(&text, &answering([(Subject::Reader.of("y_pred", ""), "yes")])).readers;
    assert_eq!(readers.iter().map(|it| it.name.as_str()).collect::<Vec<_>>(), ["y_pred"]);
    let who_read = reworded("truth;score;reader;sex;site", ["0", "1"], ["1", "2"]);
    assert_eq!(summary(&who_read, &Choices::default()).readers, []);
    let with_a_stray = READERS.replacen(",0,1,1", ",0,1,maybe", 1);
    assert_eq!(accepted(&with_a_stray, Choices::default()).1, [[Choice::LeftOut]]);
    let coded = reworded("truth;model;reader_a;reader_b;reader_c", ["0", "1"], ["A", "B"]);
    assert_eq!(accepted(&coded, Choices::default()).1.len(), 1);
}

#[test]
fn a_reader_is_matched_on_the_test_rows_that_they_called() {
    let text = "truth,score,reader_a,split\n1,9,1,test\n1,6,1,test\n1,3,0,test\n0,8,,test\n0,5,1,test\n0,4,0,test\n\
        0,1,0,test\n1,,1,test\n1,2,1,train\n0,7,1,train\n";
    let reader = summary(text, &Choices::default()).readers.remove(0);
    assert_eq!((reader.threshold, reader.tests.counts()), (6.0, [(2, 0, 1, 3), (2, 1, 1, 2)].map(table)));
}

fn table((tp, fp, fn_, tn): (u64, u64, u64, u64)) -> Counts {
    Counts::new(tp, fp, fn_, tn)
}

#[test]
fn two_yes_no_tests_are_paired_on_the_people_who_have_both() {
    let text = "truth,ct,mri,count\nyes,pos,pos,30\nyes,pos,neg,8\nyes,neg,pos,3\nyes,neg,neg,2\nno,pos,pos,1\n\
        no,pos,neg,5\nno,neg,pos,7\nno,neg,neg,60\nno,neg,,4\nyes,invalid,pos,6\n";
    let (outcome, proposals) = accepted(text, answering([(Subject::Score.of_file(), "ct")]));
    let Outcome::TwoByTwo { rows_used, counts, two_tests: Some(two) } = outcome else {
        panic!("{outcome:?}")
    };
    assert_eq!(proposals, [[Choice::Indeterminate]]);
    assert_eq!(
        (counts, rows_used.indeterminate),
        (table((38, 6, 5, 71)), Indeterminate { diseased: 6, healthy: 0 })
    );
    assert_eq!(two.tests.diseased, Pairs { both: 30, first_only: 8, second_only: 3, neither: 2 });
    assert_eq!(two.tests.healthy, Pairs { both: 1, first_only: 5, second_only: 7, neither: 60 });
    assert_eq!(two.left_out, 10);
}

#[test]
fn an_unreadable_test_is_proposed_as_indeterminate_among_labels_scores_and_grades() {
    for word in
        ["Indeterminate", "equivocal", "INVALID", "non-diagnostic", "Not evaluable", "uninterpretable"]
    {
        for results in [["pos", "pos", "neg", "neg"], ["1", "1", "0", "0"], ["7.5", "3.1", "4.2", "0.4"]] {
            let [a, b, c, d] = results;
            let text =
                format!("truth,result\n1,{a}\n1,{b}\n0,{c}\n0,{d}\n1,{word}\n0,{word}\n0,{word}\n,{word}\n");
            let (outcome, proposals) = accepted(&text, Choices::default());
            assert_eq!(proposals, [[Choice::Indeterminate]], "{text}");
            let rows = outcome.rows_used().unwrap();
            assert_eq!(
                (rows.used, rows.indeterminate),
                (4, Indeterminate { diseased: 1, healthy: 2 }),
                "{text}"
            );
        }
    }
    let grades = "truth,result\n1,3+\n1,2+\n0,1+\n0,trace\n1,invalid\n0,not done\n";
    let indeterminate = accepted(grades, Choices::default()).0.rows_used().unwrap().indeterminate;
    assert_eq!(indeterminate, Indeterminate { diseased: 1, healthy: 0 });
}

#[test]
fn levels_hold_each_person_once_and_none_that_is_proposed_is_empty() {
    for seed in 0..200 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (is_lower, scale, zeros) = (random.bool(), 10_f64.powi(random.i32(-6..6)), random.f64());
        let person = |row: usize| {
            let score = if random.f64() < zeros { 0.5 } else { 0.5 + (random.f64() * 80.0).round() / 8.0 };
            (row.is_multiple_of(3), score * scale)
        };
        let people: Vec<(bool, f64)> =
            (0..300).map(person).chain([(true, scale), (true, 2.0 * scale)]).collect();
        let rows = people.iter().map(|(is_ill, score)| format!("{is_ill},{score:e}\n"));
        let text: String = ["truth,score\n".into()].into_iter().chain(rows).collect();
        let mut session = open(text.as_bytes()).unwrap();
        for typed in [vec![], vec![4.0 * scale, 0.5 * scale, 99.0 * scale]] {
            let mut choices =
                Choices { level_cuts: typed.clone(), ..answering([direction("score", is_lower)]) };
            for decision in session.outcome(&choices, &Settings::default()).0.decisions {
                if decision.topic.subject == Subject::Oddity {
                    choices.answers.set(decision.topic, Choice::AsWritten.key());
                }
            }
            let levels = scored(&mut session, &choices, &Settings::default()).2.levels;
            let mut expected = vec![[0; 2]; levels.cuts.len() + 1];
            for &(is_ill, score) in &people {
                let reached =
                    levels.cuts.iter().filter(|&&cut| if is_lower { score <= cut } else { score >= cut });
                expected[reached.count()][usize::from(!is_ill)] += 1;
            }
            assert_eq!(
                levels.counts.iter().map(|it| [it.diseased, it.healthy]).collect::<Vec<_>>(),
                expected
            );
            assert!(
                !typed.is_empty() || (expected.len() >= 2 && !expected.contains(&[0, 0])),
                "{seed}: {levels:?}"
            );
        }
    }
}
