//! Small files as people save them.
#![allow(clippy::unwrap_used, clippy::panic)]

mod common;

use common::{answering, asking, assert_near, direction, fixture, items, open, scored};
use import::MadeUp;
use import::file::{FileError, Place};
use import::reading::{Choice, CitedCell, Fault, Note, Subject, next_question};
use metrics::{Counts, Probability, Rule};
use posttest_analysis::{Choices, Outcome, Refusal, Session, Settings, Summary};
use serde_json::Value;
use std::io::Cursor;

/// The browser tests check what each case must tell the user.
#[test]
fn the_awkward_files_give_their_result_once_the_meanings_are_known() {
    let cases: Value = serde_json::from_slice(&fixture("cases.json")).unwrap();
    let cases: Vec<_> = items(&cases)
        .iter()
        .filter(|case| {
            case["kind"] == "scores" && case["expect"]["outcome"] == "result" && case["repeat_rows"].is_null()
        })
        .collect();
    assert_eq!(cases.len(), 17);
    for case in cases {
        println!("{}", case["id"]);
        let mut session = open(&fixture(&format!("cases/{}", case["file"].as_str().unwrap()))).unwrap();
        let text = |key: &str| case[key].as_str().unwrap_or_default();
        let (truth, expected) = (text("truth_column"), &case["expect"]);
        let choices = answering([
            (Subject::Positive.of(truth, ""), text("positive_label")),
            (Subject::Diagnosis.of(truth, "indeterminate"), "out"),
            direction(text("score_column"), case["direction"] == "lower"),
        ]);
        let summary = scored(&mut session, &choices, &asking(Rule::Youden, None)).0;
        assert_near(Some(summary.auc.value), &expected["auc"]);
        assert!(
            expected["n_used"] == summary.rows_used.used
                && expected["n_distinct_scores"] == summary.distinct_scores
        );
        let mut lines: Vec<_> =
            summary.rows_used.skipped.iter().flat_map(|skipped| skipped.lines.clone()).collect();
        lines.sort_unstable();
        assert!(
            expected["n_skipped"] == lines.len()
                && (expected["skipped_lines"].is_null() || expected["skipped_lines"] == Value::from(lines))
        );
    }
}

/// Why a file gives no curve at once.
#[derive(Debug, PartialEq)]
enum Stop {
    Unread(FileError),
    Refused(Refusal),
    /// A subject, and the label or value that it concerns.
    Asks(Subject, String),
    Labels,
}

/// The result with nothing answered.
fn first_look(text: &[u8]) -> Result<Summary, Stop> {
    let (mut session, choices, settings) =
        (open(text).map_err(Stop::Unread)?, Choices::default(), Settings::default());
    let (interpretation, outcome) = session.outcome(&choices, &settings);
    session.extras(&choices, &settings);
    match outcome {
        Outcome::Scores(scores) => Ok(scores.0),
        Outcome::Refused(refusal) => Err(Stop::Refused(refusal)),
        Outcome::Ask => {
            let topic = next_question(&interpretation.decisions).remove(0).topic;
            Err(Stop::Asks(topic.subject, topic.item))
        }
        Outcome::TwoByTwo { .. } | Outcome::Classes { .. } => Err(Stop::Labels),
    }
}

#[test]
fn files_as_people_save_them_give_the_clean_result() {
    for text in [
        "1,1374\n0,850\n1,2.5\n0,-1\n",
        "Study 7, site B\nExported,2026\n\nID,Truth,Score,\r\n\r\n11,Yes,1374,\r\n12,NO,850,\r\n,,,\r\n13,yes,2.5,\r\n14,no,-1,",
        "truth,score\npositif,１３７４\nne\u{301}gatif,850\nPositif.,2.5\nnégatif,-1\nTotal,2225.5\n* Two samples were haemolysed",
        "Operator,JB,Lot,A7\ntruth,score\npos,1374 H\nNegative,850\n+,2.5\nneg,-1 L\n",
        "truth;troponin\nyes;1374 ng/L\nno;850ng/l\nyes;2,5 ng/L\nno;-1\n",
        "sep=;\ntruth;score\n1;1.374\n0;850\n1;2,5\n0;−1\n",
        "truth,score\r1,\"1,374\"\r0,850\r1,2.5%\r0,-1\r",
        "truth\tscore\n1.0\t1 374\n0.0\t850\ntruth\tscore\n1.0\t2.5\n0.0\t-1\n",
        "\"truth\" \"score\"\n\"1\" TRUE  1374\n\"2\" FALSE 850\n\"3\" TRUE 2.5\n\"4\" FALSE -1\n",
    ] {
        let cuts = first_look(text.as_bytes())
            .map(|summary| summary.cuts.iter().map(|cut| (cut.threshold, cut.tp)).collect::<Vec<_>>());
        assert_eq!(cuts, Ok(vec![(1374.0, 1), (850.0, 1), (2.5, 2), (-1.0, 2)]), "{text}");
    }
}

#[test]
fn a_workbook_is_read_as_it_looks() {
    let bytes = fixture("merged-and-hidden.xlsx");
    assert_eq!(open(&bytes).unwrap().overview().sheets, ["Results"]);
    // Cases score 9, 7 and 3, and controls 4, 2 and 1: eight of the nine pairs are in order.
    let summary = first_look(&bytes).unwrap();
    assert_eq!((summary.rows_used.used, summary.auc.value), (6, 8.0 / 9.0));
}

#[test]
fn the_first_offer_is_the_column_that_a_user_would_choose() {
    for (text, wanted) in [
        (&b"label,prob_0,prob_1\n0,0.8,0.2\n1,0.3,0.7\n0,0.6,0.4\n"[..], "prob_1"),
        (b"actual,predicted,confidence\nscc,scc,0.3\nbcc,mel,0.2\nmel,mel,0.9\nbcc,bcc,0.5\n", "predicted"),
        (b"Sepsis;PCT \xb5g/l\nja;2,5\nnein;0,1\nja;4\n", "PCT µg/l"),
        (
            b"truth;\xd0\xe5\xe7\xf3\xeb\xfc\xf2\xe0\xf2 \xe0\xed\xe0\xeb\xe8\xe7\xe0\n1;2,5\n0;0,1\n1;4\n",
            "Результат анализа",
        ),
    ] {
        let decisions = open(text).unwrap().outcome(&Choices::default(), &Settings::default()).0.decisions;
        let score = decisions.iter().find(|decision| decision.topic.subject == Subject::Score).unwrap();
        assert_eq!(score.chosen.key(), wanted);
    }
}

#[test]
fn a_column_that_is_mostly_undetermined_still_holds_scores() {
    let measured: String = (20..30).map(|ct| format!("{},{ct}.5\n", ct % 2)).collect();
    let text = format!("truth,Ct\n{measured}{}", "0,Undetermined\n".repeat(30));
    let mut session = open(text.as_bytes()).unwrap();
    let choices = answering([direction("Ct", true), (Subject::Oddity.of("Ct", "Undetermined"), "above")]);
    let summary = scored(&mut session, &choices, &Settings::default()).0;
    // Five cases are ahead of all 30 undetermined controls, and of 10 of the 25 pairs that were measured.
    assert_near(Some(summary.auc.value), &(160.0 / 175.0).into());
}

#[test]
fn a_model_is_not_judged_on_its_training_rows() {
    let text =
        "y,score,split\n1,9,train\n1,8,train\n0,1,train\n0,2,train\n1,7,test\n1,3,test\n0,5,test\n0,0,test\n";
    let mut session = open(text.as_bytes()).unwrap();
    let (choices, all_found) =
        (Choices::default(), asking(Rule::Sensitivity(Probability::percent(95.0)), None));
    let (summary, thresholds, _) = scored(&mut session, &choices, &all_found);
    assert_eq!((summary.rows_used.used, summary.auc.value), (4, 0.75));
    let chosen = thresholds.chosen;
    assert_eq!((chosen.threshold, chosen.counts(summary.everybody())), (8.0, Counts::new(0, 0, 2, 2)));
    let untuned = answering([(Subject::TuningRows.of("split", ""), "(none)")]);
    assert_eq!(scored(&mut session, &untuned, &all_found).0.rows_used.used, 4);
    let mut session = open(format!("{text}1,6,val\n0,4,val\n").as_bytes()).unwrap();
    assert_eq!(scored(&mut session, &choices, &all_found).1.chosen.threshold, 6.0);
}

#[test]
fn a_doubtful_file_is_asked_about_or_refused_with_its_cause() {
    let asks = |subject, item: &str| Stop::Asks(subject, item.into());
    let other_unit = |text: &str, unit: &str| {
        let cell = CitedCell { text: text.into(), line: 4 };
        Stop::Refused(Refusal::Reading(Fault::OtherUnit { column: "crp".into(), cell, unit: unit.into() }))
    };
    for (text, stop) in [
        ("truth\tscore\n1\t1,374\n0\t850\n0\t20\n", asks(Subject::Thousands, ",")),
        ("truth,score\n1,0,82\n0,0,3\n1,0,5\n", Stop::Unread(FileError::ExtraCells { line: 2, columns: 2 })),
        (
            "truth,score,note\n1,2,\n0,1,\"open\n1,3,\n0,4,\n",
            Stop::Unread(FileError::UnclosedQuote { line: 3 }),
        ),
        (
            "truth,score,note\n1,2,\n0,1,\"lysed\n1,3,\n0,4,5\" tube\n1,5,\n",
            Stop::Unread(FileError::UnclosedQuote { line: 3 }),
        ),
        ("truth,crp\n1,41 mg/L\n0,3 mg/L\n1,2 g/L\n0,5 mg/L\n", other_unit("2 g/L", "mg/L")),
        ("truth,crp\n1,4 g/L\n0,3 g/L\n1,20 mg/L\n0,5 g/L\n", other_unit("20 mg/L", "g/L")),
        ("cancer,score\nx,4\n,1\nx,3\n,2\n", asks(Subject::Positive, "")),
        ("Outcome (0=died; 1=survived),risk\n0,0.9\n1,0.2\n0,0.7", asks(Subject::Positive, "")),
        ("survived,score\nno,0.9\nyes,0.2\nno,0.7", asks(Subject::Positive, "")),
        ("truth,prob_normal\n1,0.1\n0,0.8\n1,0.3", asks(Subject::Direction, "")),
        ("truth,rating\n1,2\n2,3\n3,3\n1,1\n2,2", asks(Subject::Classes, "")),
        ("A,B\n4.4,1.2\n5.1,2\n6.3,3.1\n", asks(Subject::Layout, "")),
        ("truth,score\n1,4\n0,1\n1,-999\n0,2\n1,3", asks(Subject::Oddity, "−999")),
        ("truth,score\n1,24\n0,Undetermined\n1,30\n0,38", asks(Subject::Oddity, "Undetermined")),
        (
            &format!("truth,score\n1,2\n0,{}\n", "x".repeat(40_000)),
            Stop::Unread(FileError::LongCell { line: 3 }),
        ),
        ("truth,score\n", Stop::Unread(FileError::NoTable)),
        ("%PDF\0\0", Stop::Unread(FileError::NotText)),
    ] {
        assert_eq!(first_look(text.as_bytes()).err(), Some(stop), "{text}");
    }
    assert_eq!(
        Session::open(Cursor::new([]), 500_000_001, &Place::default()).err(),
        Some(FileError::TooLarge)
    );
}

#[test]
fn a_file_with_one_group_is_refused_with_the_group_that_it_lacks() {
    let refusal =
        Refusal::OneGroup { lacks_positives: true, test_rows: None, labels: vec!["0".into(), "1".into()] };
    assert_eq!(first_look(b"truth,score\n0,1.5\n0,2.5\n0,3.5\n1,\n").err(), Some(Stop::Refused(refusal)));
}

#[test]
fn columns_without_a_name_of_their_own_get_a_key() {
    let names = open(b"truth,,score,score\n1,5,7,8\n0,6,2,1\n1,9,4,3\n").unwrap().overview().opening.names;
    let made_up: Vec<_> = names.iter().map(|name| MadeUp::of(name)).collect();
    assert_eq!(made_up, [None, Some(MadeUp::Unnamed(2)), None, Some(MadeUp::Repeated("score", 4))]);
}

#[test]
fn titres_and_counts_are_read_for_what_they_are() {
    let titres = first_look(b"truth,titre\n1,1:160\n0,<1:20\n1,1:40\n0,1:80").unwrap();
    assert_eq!(titres.auc.value, 0.75);
    assert!(titres.rows_used.notes.contains(&Note::ReadAs("1:160".into(), 160.0)));
    let counted = first_look(b"disease,grade,count\n1,4,30\n0,1,50\n1,2,7\n0,3,2\n1,1,1").unwrap();
    assert_eq!(counted.rows_used.used, 90);
}

#[test]
fn a_total_in_the_truth_column_is_no_diagnosis() {
    let rows: String =
        (1..=12).map(|id| format!("{id},{},{}.5\n", ["MI", "no MI"][id % 2], id * 7 % 13)).collect();
    let mut session = open(format!("ID,diagnosis,troponin\n{rows}Total,12,\n").as_bytes()).unwrap();
    let sides = [("MI", Choice::Positive), ("no MI", Choice::Negative), ("12", Choice::Positive)];
    let keys = sides.map(|(label, side)| (Subject::Diagnosis.of("diagnosis", label), side.key()));
    let choices = answering(keys.iter().map(|(topic, key)| (topic.clone(), key.as_str())));
    let (summary, ..) = scored(&mut session, &choices, &Settings::default());
    assert_eq!(summary.rows_used.sides, [["MI"], ["no MI"]]);
}

#[test]
fn a_skewed_marker_gets_a_log_axis() {
    let scores = [5, 5, 6, 7, 8, 9, 11, 14, 19, 26, 90, 380];
    let rows: String =
        scores.iter().enumerate().map(|(row, score)| format!("{},{score}.5\n", row / 8)).collect();
    assert!(first_look(format!("truth,troponin\n{rows}").as_bytes()).unwrap().histogram.is_log);
}

#[test]
fn no_file_panics() {
    let pieces = [
        "1,", "0,", "0.5\n", "2\n", "1e308\n", "-1e308\n", "<1\n", "a,", "\n", ";", "\"", " ", "é", "1.000",
        "NA", "yes,no\n",
    ];
    let mut random = fastrand::Rng::with_seed(2);
    let texts = (0..1500).map(|_| {
        (0..random.u8(..30))
            .map(|place| {
                pieces[if random.u8(..6) > 0 {
                    usize::from(place % 2) * 2 + random.usize(..2)
                } else {
                    random.usize(..pieces.len())
                }]
            })
            .collect::<String>()
    });
    assert!(texts.filter(|text| first_look(text.as_bytes()).is_ok()).count() > 50);
}
