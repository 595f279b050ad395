//! The other yes/no columns: readers beside a score, or a second test beside a yes/no test.

use super::decision::{Answers, Choice, Decision, Inquiry, Subject};
use super::results::{Known, is_yes_or_no};
use super::sides::Sides;
use super::{Dataset, YesNoTest, split};
use crate::file::{Column, Table};
use crate::{hints, words};

const MOST_OFFERED: usize = 40;
/// A yes, a no, and a few ways of saying neither.
const MOST_LABELS: usize = 8;

/// Whether a column's labels come down to yes or no.
pub fn has_two_results(column: &Column) -> bool {
    // One "maybe" among 0s and 1s calls for a question, and does not make them scores.
    let has_only_codes = || {
        let (codes, words): (Vec<String>, Vec<String>) =
            column.label_names().into_iter().partition(|label| numbers::Written::parse(label).is_some());
        codes == ["0", "1"] && !words.iter().any(|word| hints::sounds_like_a_grade(word))
    };
    (2..=MOST_LABELS).contains(&column.label_list().len())
        && (is_yes_or_no(column, &|_| None) || has_only_codes())
}

fn definite_labels(column: &Column) -> Vec<String> {
    let labels = column.label_names().into_iter().filter(|label| !hints::sounds_like_no_result(label));
    labels.map(|label| label.to_lowercase()).collect()
}

/// A bare "Reader" over 1 and 2, or over two names, says who read each case.
pub(super) fn is_named_reader(column: &Column) -> bool {
    match words::reader_is_tagged(&column.name) {
        Some(true) => column.label_list().len() == 1 || has_two_results(column),
        Some(false) => matches!(
            &definite_labels(column)[..],
            [first, second] if words::is_positive_first([first, second]).is_some()
        ),
        None => false,
    }
}

/// `taken` is the column of counts, if there is one.
pub(super) fn settle(
    inquiry: &mut Inquiry,
    table: &Table,
    taken: Option<&str>,
    known: Known,
    data: &mut Dataset,
) {
    let split = inquiry.decisions.iter().find(|decision| decision.topic.subject == Subject::Split);
    let split = split.and_then(|decision| decision.chosen.name());
    let used = [Some(data.truth.as_str()), Some(data.markers[0].column.as_str()), taken, split];
    let could_be_a_test = |column: &&Column| {
        !used.contains(&Some(column.name.as_str()))
            && (has_two_results(column) || is_named_reader(column))
            && !words::is_only(&column.name, words::BACKGROUND)
            && !split::is_marked_in(column)
    };
    let mut columns: Vec<&Column> = table.columns.iter().filter(could_be_a_test).collect();
    columns.sort_by_cached_key(|column| !is_named_reader(column));
    columns.truncate(MOST_OFFERED);
    match (columns.is_empty(), data.markers[0].is_yes_or_no) {
        (true, _) => (),
        (false, true) => settle_second_test(inquiry, table, &columns, known, data),
        (false, false) => settle_readers(inquiry, columns, known, data),
    }
}

fn named(column: &&Column) -> Choice {
    Choice::Named(column.name.clone())
}

fn settle_readers(inquiry: &mut Inquiry, mut columns: Vec<&Column>, known: Known, data: &mut Dataset) {
    columns.retain(|column| {
        let likely = if is_named_reader(column) { Choice::Yes } else { Choice::No };
        let decision = Decision::new(Subject::Reader.of(&column.name, ""), vec![Choice::Yes, Choice::No]);
        inquiry.decide(decision.leaning_to(likely)) == Choice::Yes
    });
    data.yes_no_tests = read_alike(inquiry, &columns, known, data.counts.as_deref());
    if columns.len() >= 2 {
        let all: Vec<Choice> = columns.iter().map(named).collect();
        let first = inquiry.decide(Decision::new(Subject::FirstTest.of_file(), all.clone()));
        let others = all.iter().filter(|&other| *other != first).cloned().collect();
        let second = inquiry.decide(Decision::new(Subject::SecondTest.of_file(), others));
        let [first, second] = [first, second].map(|chosen| all.iter().position(|its| *its == chosen));
        data.pair = first.zip(second).map(<[usize; 2]>::from);
    }
}

/// No result depends on the second test until the user follows a link that names it, so one is offered
/// wherever that takes no question.
fn settle_second_test(
    inquiry: &mut Inquiry,
    table: &Table,
    columns: &[&Column],
    known: Known,
    data: &mut Dataset,
) {
    let is_plain = |column: &&&Column| {
        let mut trial = Inquiry { answers: &Answers::default(), decisions: Vec::new() };
        Sides::of_test(column, known, None).settle(&mut trial);
        !trial.is_open()
    };
    let likely = columns.iter().filter(is_plain).min_by_key(|column| hints::truth_likeness(&column.name));
    let options = [Choice::None].into_iter().chain(columns.iter().map(named)).collect();
    let chosen = inquiry.decide(Decision {
        chosen: likely.map_or(Choice::None, named),
        ..Decision::new(Subject::SecondTest.of_file(), options)
    });
    let Some(second) = chosen.name().and_then(|name| table.column(name)) else { return };
    let (main, is_positive) = (&data.markers[0], |score: &f64| (!score.is_nan()).then_some(*score == 1.0));
    let first = YesNoTest {
        column: main.column.clone(),
        results: main.scores(table).iter().map(is_positive).collect(),
    };
    data.yes_no_tests = read_alike(inquiry, &[second], known, data.counts.as_deref());
    data.yes_no_tests.insert(0, first);
    data.pair = Some([0, 1]);
}

/// Columns with the same yes and no share their meanings, so twenty readers take one question.
fn read_alike(
    inquiry: &mut Inquiry,
    columns: &[&Column],
    known: Known,
    counts: Option<&[u64]>,
) -> Vec<YesNoTest> {
    let mut earlier: Vec<(Vec<String>, String, Choice)> = Vec::new();
    let read = |column: &&Column| {
        let scale = definite_labels(column);
        let shared = |label: &str| {
            let same = earlier.iter().find(|(its, name, _)| *its == scale && *name == label.to_lowercase());
            same.map(|(.., side)| side.clone()).or_else(|| known(label))
        };
        let sides = Sides::of_test(column, &shared, counts).settle(inquiry);
        let result = |label: usize| match sides[label] {
            Choice::Positive => Some(true),
            Choice::Negative => Some(false),
            _ => None,
        };
        let test = YesNoTest {
            column: column.name.clone(),
            results: column.by_label(|label| label.and_then(result)),
        };
        let meanings = column.label_names().into_iter().zip(sides);
        earlier.extend(meanings.map(|(name, side)| (scale.clone(), name.to_lowercase(), side)));
        test
    };
    columns.iter().map(read).collect()
}
