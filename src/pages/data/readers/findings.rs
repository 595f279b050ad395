//! What the comparison with readers shows, in words.

use super::super::wording;
use super::{point, tables};
use analysis::{AgainstReader, Summary};
use metrics::{Cell, Level, Metric};
use std::cmp::Ordering;
use words::estimates::{in_points, p_in_words};
use words::{Text, sentences, t, text};

fn comparable(summary: &Summary) -> Vec<&AgainstReader> {
    summary.readers.iter().filter(|reader| point(reader).is_some()).collect()
}

/// The cases that the model found, and those that the reader did.
fn found(reader: &AgainstReader) -> [u64; 2] {
    reader.tests.counts().map(|counts| counts.0[Cell::TruePositive])
}

pub fn statement(summary: &Summary, level: Level) -> Text {
    let (readers, score) = (comparable(summary), wording::quoted(&summary.rows_used.score));
    let count = |order: Ordering, must_be_clear: bool| {
        let is_so = |reader: &&&AgainstReader| {
            let [model, own] = found(reader);
            model.cmp(&own) == order && (!must_be_clear || reader.tests.sensitivity(level).is_clear)
        };
        readers.iter().filter(is_so).count()
    };
    let [more, fewer] = [Ordering::Greater, Ordering::Less].map(|order| count(order, false));
    let [ahead, behind] = [Ordering::Greater, Ordering::Less].map(|order| count(order, true));
    let all = match readers[..] {
        [] => return text!("readers-none-comparable"),
        [reader] => {
            let [model, own] = found(reader);
            return text!(
                "readers-one",
                reader = wording::quoted(&reader.name),
                score = score,
                model = model,
                cases = reader.tests.diseased.people(),
                own = own,
                is_clear = ahead + behind > 0,
            );
        }
        _ => readers.len(),
    };
    let finding = match (more, fewer) {
        (0, 0) => text!("readers-as-many", score = score),
        (_, 0) => text!("readers-more", score = score, is_all = more == all, count = more, all = all),
        (0, _) => text!("readers-fewer", score = score, is_all = fewer == all, count = fewer, all = all),
        _ => text!("readers-mixed", score = score, more = more, fewer = fewer, all = all),
    };
    let certainty = match (ahead, behind) {
        (0, 0) => text!("readers-no-clear-difference"),
        (_, 0) => text!("readers-clearly-ahead", is_all = ahead == all, count = ahead),
        (0, _) => text!("readers-clearly-behind", is_all = behind == all, count = behind),
        _ => text!("readers-clearly-both", ahead = ahead, behind = behind),
    };
    Text::sentences([finding, certainty])
}

pub fn method(summary: &Summary, level: Level) -> Text {
    let lacks_rows = summary.readers.iter().any(|it| tables::people(it) < summary.rows_used.used);
    let rows = match (lacks_rows, summary.rows_used.test_rows.is_some()) {
        (true, is_test_set) => text!("readers-own-rows", is_test_set = is_test_set),
        (false, true) => text!("readers-test-rows"),
        (false, false) => Text::default(),
    };
    let several = summary.readers.len() > 1;
    Text::sentences([
        text!("readers-matched"),
        rows,
        text!("readers-method", level = level.name(), several = several),
    ])
}

/// For the results paragraph. It is empty where there are no readers.
pub fn in_a_paragraph(summary: &Summary, level: Level) -> String {
    let said = |reader: &AgainstReader| {
        let (_, sensitivities) = point(reader)?;
        let ([own, model], difference) =
            (sensitivities.map(tables::percent), reader.tests.sensitivity(level));
        let [difference_in_points, low, high] = in_points(difference.estimate);
        Some(t!(
            "readers-report",
            reader = wording::name(&reader.name),
            people = tables::people(reader),
            own = own,
            specificity = tables::rate(reader, tables::READER, Metric::Specificity).to_string(),
            score = wording::name(&summary.rows_used.score),
            model = model,
            difference = difference_in_points,
            level = level.name(),
            low = low,
            high = high,
            p = p_in_words(difference.p_value?),
        ))
    };
    let each = sentences(summary.readers.iter().filter_map(said));
    if each.is_empty() { each } else { sentences([each, t!("readers-report-method")]) }
}

#[test]
#[allow(clippy::unwrap_used, clippy::panic)]
fn the_sentence_follows_the_numbers() {
    use analysis::{Choices, Outcome, Session, Settings};
    // Ten cases score 11 to 20, and ten others 1 to 10 but for one at 15.5. Each reader calls a range positive.
    let sentence = |readers: &[(u8, u8)]| {
        let names: String = (0..readers.len()).map(|place| format!(",reader{place}")).collect();
        let mut text = format!("truth,model{names}\n");
        for row in 1..=20 {
            let calls: String =
                readers.iter().map(|it| format!(",{}", u8::from((it.0..=it.1).contains(&row)))).collect();
            text += &format!("{},{}{calls}\n", u8::from(row > 10), if row == 10 { 15.5 } else { row.into() });
        }
        let mut session =
            Session::open(std::io::Cursor::new(&text), text.len() as u64, &Default::default()).unwrap();
        match session.outcome(&Choices::default(), &Settings::default()).1 {
            Outcome::Scores(scores) => statement(&scores.0, Level::default()).to_string(),
            other => panic!("{other:?}"),
        }
    };
    for (readers, words) in [
        (&[(11, 20)][..], "found 5 of 10 cases and the reader found 10: no clear difference."),
        (&[(10, 12)], "found 10 of 10 cases and the reader found 2: a clear difference."),
        (
            &[(11, 20), (12, 20)],
            "fewer cases than both readers. Chance could explain any gap, so there is no clear difference.",
        ),
        (
            &[(10, 12), (11, 20), (16, 20)],
            "more cases than 1 of the 3 readers and fewer than 1. It is clearly ahead of 1",
        ),
        (&[(16, 20), (11, 15)], "as many cases as each reader."),
    ] {
        assert!(sentence(readers).contains(words), "{}", sentence(readers));
    }
}
