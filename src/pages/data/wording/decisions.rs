//! The words for each decision about a file: its list's label, and its options.

use super::{name, quoted};
use import::BLANK;
use import::reading::{Choice, Decision, Evidence, Subject, Topic};
use numbers::{Numeral, Written};
use words::{print, t};

/// `score` is the main score column, whose name goes without saying.
pub fn label(topic: &Topic, score: &str) -> String {
    let (column, is_main) = (quoted(&topic.column), topic.column == score);
    let item = if topic.item == BLANK { t!("reading-label-blank") } else { quoted(&topic.item) };
    match topic.subject {
        Subject::Layout => t!("reading-label-layout"),
        Subject::Truth => t!("reading-label-truth"),
        Subject::Score => t!("reading-label-score"),
        Subject::Positive => t!("reading-label-positive"),
        Subject::PositiveResult => t!("reading-label-positive-result", is_main = is_main, column = column),
        Subject::Diagnosis => t!("reading-label-diagnosis", item = item),
        Subject::Result | Subject::OtherClass | Subject::Oddity => {
            t!("reading-label-meaning", item = item, is_main = is_main, column = column)
        }
        Subject::Grade => t!("reading-label-grade", item = item, is_main = is_main, column = column),
        Subject::Direction => t!("reading-label-direction", is_main = is_main, column = column),
        Subject::Risk => t!("reading-label-risk"),
        Subject::Thousands if topic.item == "." => {
            t!("reading-label-dot", is_main = is_main, column = column)
        }
        Subject::Thousands => t!("reading-label-comma", is_main = is_main, column = column),
        Subject::Percent => t!("reading-label-percent", is_main = is_main, column = column),
        Subject::Classes => t!("reading-label-classes"),
        Subject::Confidence => t!("reading-label-confidence"),
        Subject::Summaries => t!("reading-label-summaries"),
        Subject::Repeats => t!("reading-label-repeats"),
        Subject::Split => t!("reading-label-split"),
        Subject::TestRows => t!("reading-label-test-rows"),
        Subject::TuningRows => t!("reading-label-tuning-rows"),
        Subject::Reader => name(&topic.column),
        Subject::FirstTest => t!("reading-label-first-test"),
        Subject::SecondTest => t!("reading-label-second-test"),
    }
}

/// An option, as its list has it.
pub fn option(decision: &Decision, choice: &Choice) -> String {
    let cell = if let Evidence::Cell(cell) = &decision.evidence { cell.as_str() } else { "" };
    let numeral = Written::parse(cell).map(|written| written.numeral);
    let value = numeral.map_or(0.0, |numeral| numeral.value);
    let thousands = numeral.and_then(Numeral::as_thousands).unwrap_or(0.0);
    match (decision.topic.subject, choice) {
        (Subject::Confidence, Choice::Named(key)) => t!("reading-option-confidence", column = quoted(key)),
        (_, Choice::Named(key)) => name(key),
        (_, Choice::CountedBy(key)) => t!("reading-option-counted-by", column = quoted(key)),
        (_, Choice::Rank(rank)) => rank.to_string(),
        (Subject::Thousands, Choice::Yes) => {
            t!("reading-option-thousands", value = print::observed(thousands))
        }
        (Subject::Thousands, _) => t!("reading-option-decimals", value = print::observed(value)),
        (Subject::Percent, Choice::Yes) => {
            t!("reading-option-fraction", value = print::number(100.0 * value))
        }
        (Subject::Percent, _) => t!("reading-option-percentage", value = print::number(value)),
        (Subject::Confidence, _) => t!("reading-option-chance"),
        (Subject::Classes, Choice::Yes) => t!("reading-option-same-classes"),
        (Subject::Classes, _) => t!("reading-option-own-scale"),
        (Subject::Summaries, Choice::Yes) => t!("reading-option-not-people"),
        (Subject::Summaries, _) => t!("reading-option-people"),
        (Subject::OtherClass, Choice::Yes) => t!("reading-option-own-class"),
        (Subject::Diagnosis, Choice::Positive) => t!("table-disease"),
        (Subject::Diagnosis, Choice::Negative) => t!("table-no-disease"),
        (Subject::TuningRows, Choice::None) => t!("reading-option-cross-validate"),
        (Subject::Repeats, Choice::EveryRow) => t!("reading-option-every-row"),
        (_, Choice::EveryRow) => t!("reading-option-pooled"),
        (_, Choice::None) => t!("reading-option-none"),
        (_, Choice::Yes) => t!("reading-option-yes"),
        (_, Choice::No) => t!("reading-option-no"),
        (_, Choice::RowForEachPerson) => t!("reading-option-row-for-each-person"),
        (_, Choice::ColumnForEachGroup) => t!("reading-option-column-for-each-group"),
        (_, Choice::CountsByRating) => t!("reading-option-counts"),
        (_, Choice::Positive) => t!("reading-option-positive"),
        (_, Choice::Negative) => t!("reading-option-negative"),
        (_, Choice::LeftOut) => t!("reading-option-left-out"),
        (_, Choice::Indeterminate) => t!("reading-option-indeterminate"),
        (_, Choice::Higher) => t!("reading-option-higher"),
        (_, Choice::Lower) => t!("reading-option-lower"),
        (_, Choice::AboveAll) => t!("reading-option-above"),
        (_, Choice::BelowAll) => t!("reading-option-below"),
        (_, Choice::AsWritten) => t!("reading-option-as-written"),
        (_, Choice::FirstRow) => t!("reading-option-first-row"),
        (_, Choice::MeanOfRows) => t!("reading-option-mean"),
        (_, Choice::MostPositiveRow) => t!("reading-option-most-positive"),
    }
}

fn rows_of(decision: &Decision, key: &str) -> Option<u64> {
    let Evidence::Labels(labels) = &decision.evidence else { return None };
    labels.iter().find(|(label, _)| label == key).map(|&(_, rows)| rows)
}

/// An option, as a question's button has it.
pub fn answer(decision: &Decision, choice: &Choice) -> String {
    let words = option(decision, choice);
    match rows_of(decision, &choice.key()).filter(|_| matches!(choice, Choice::Named(_))) {
        Some(rows) => t!("reading-answer-with-rows", label = words, rows = rows),
        None => words,
    }
}

/// How common a decision's label or value is.
pub fn share(decision: &Decision) -> String {
    if let Evidence::Groups([ill, well], [all_ill, all_well]) = decision.evidence {
        return t!("reading-share-of-groups", ill = ill, all_ill = all_ill, well = well, all_well = all_well);
    }
    let rows = rows_of(decision, &decision.topic.item);
    rows.map(|rows| t!("reading-share-of-rows", rows = rows)).unwrap_or_default()
}
