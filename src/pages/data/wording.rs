//! The words for each decision about a file: its list's label, its question and its answers.

use import::file::BLANK;
use import::reading::{Choice, Decision, Evidence, Subject, Topic};
use numbers::english::print::{self, quoted};

fn item(topic: &Topic) -> String {
    if topic.item == BLANK { "A blank".into() } else { quoted(&topic.item) }
}

fn people(count: u64) -> String {
    format!("{} {}", print::count(count), if count == 1 { "row" } else { "rows" })
}

/// `score` is the main score column, whose name goes without saying.
pub fn label(topic: &Topic, score: &str) -> String {
    let place = if topic.column == score { String::new() } else { format!(" in {}", quoted(&topic.column)) };
    match topic.subject {
        Subject::Layout => "Layout".into(),
        Subject::Truth => "Truth column".into(),
        Subject::Score => "Score column".into(),
        Subject::Positive => "Positive label".into(),
        Subject::PositiveResult => format!("Positive result{place}"),
        Subject::Diagnosis => format!("{} means", item(topic)),
        Subject::Result | Subject::OtherClass | Subject::Oddity => format!("{}{place} is", item(topic)),
        Subject::Grade => format!("Rank of {}{place}", item(topic)),
        Subject::Direction if place.is_empty() => "Direction".into(),
        Subject::Direction => format!("Direction of {}", quoted(&topic.column)),
        Subject::Risk => "The scores are predicted risks".into(),
        Subject::Thousands => format!("A {}{place}", if topic.item == "." { "dot" } else { "comma" }),
        Subject::Percent => format!("With no %{place}"),
        Subject::Classes => "The test gives".into(),
        Subject::Confidence => "The score is".into(),
        Subject::Summaries => "Odd rows".into(),
        Subject::Repeats => "Several rows for a person".into(),
        Subject::Split => "Tune/test column".into(),
        Subject::TestRows => "Test rows".into(),
        Subject::TuningRows => "Tuning rows".into(),
    }
}

/// An option, as its list has it.
pub fn option(decision: &Decision, choice: &Choice) -> String {
    let cell = if let Evidence::Cell(cell) = &decision.evidence { cell.as_str() } else { "" };
    let numeral = numbers::Written::parse(cell).map(|written| written.numeral);
    let (value, thousands) = (
        numeral.map_or(0.0, |numeral| numeral.value),
        numeral.and_then(numbers::Numeral::as_thousands).unwrap_or(0.0),
    );
    match (decision.topic.subject, choice) {
        (Subject::Confidence, Choice::Named(name)) => {
            return format!("Confidence in the label in {}", quoted(name));
        }
        (_, Choice::Named(name)) => return name.clone(),
        (_, Choice::CountedBy(name)) => {
            return format!("{} is the number of people in each row", quoted(name));
        }
        (_, Choice::Rank(rank)) => return rank.to_string(),
        (Subject::Thousands, Choice::Yes) => return format!("Thousands: {}", print::observed(thousands)),
        (Subject::Thousands, _) => return format!("Decimals: {}", print::observed(value)),
        (Subject::Percent, Choice::Yes) => return format!("A fraction: {}%", print::number(100.0 * value)),
        (Subject::Percent, _) => return format!("A percentage: {}%", print::number(value)),
        (Subject::Confidence, _) => "The chance of disease",
        (Subject::Classes, Choice::Yes) => "A prediction of the same classes",
        (Subject::Classes, _) => "A score on its own scale",
        (Subject::Summaries, Choice::Yes) => "Not people: leave them out",
        (Subject::Summaries, _) => "People: keep them",
        (Subject::OtherClass, Choice::Yes) => "A class of its own",
        (Subject::Diagnosis, Choice::Positive) => "Disease",
        (Subject::Diagnosis, Choice::Negative) => "No disease",
        (Subject::TuningRows, Choice::None) => "None: cross-validate",
        (Subject::Repeats, Choice::EveryRow) => "Use every row",
        (_, Choice::EveryRow) => "Every row, pooled",
        (_, Choice::None) => "None",
        (_, Choice::Yes) => "Yes",
        (_, Choice::No) => "No",
        (_, Choice::RowForEachPerson) => "A row for each person",
        (_, Choice::ColumnForEachGroup) => "A column of scores for each group",
        (_, Choice::CountsByRating) => "A table of counts",
        (_, Choice::Positive) => "Positive",
        (_, Choice::Negative) => "Negative",
        (_, Choice::LeftOut) => "Left out",
        (_, Choice::Higher) => "Higher is positive",
        (_, Choice::Lower) => "Lower is positive",
        (_, Choice::AboveAll) => "Above every score",
        (_, Choice::BelowAll) => "Below every score",
        (_, Choice::AsWritten) => "A real measurement",
        (_, Choice::FirstRow) => "One row each: the first",
        (_, Choice::MeanOfRows) => "One row each: the mean",
        (_, Choice::MostPositiveRow) => "One row each: the most positive",
    }
    .into()
}

fn rows_of(decision: &Decision, name: &str) -> Option<u64> {
    let Evidence::Labels(labels) = &decision.evidence else { return None };
    labels.iter().find(|(label, _)| label == name).map(|&(_, rows)| rows)
}

/// An option, as a question's button has it.
pub fn answer(decision: &Decision, choice: &Choice) -> String {
    let words = option(decision, choice);
    rows_of(decision, &choice.key())
        .filter(|_| matches!(choice, Choice::Named(_)))
        .map_or(words.clone(), |rows| format!("{words} ({})", people(rows)))
}

/// How common a decision's label or value is.
pub fn share(decision: &Decision) -> String {
    match decision.evidence {
        Evidence::Groups(part, whole) => {
            let [cases, all_cases, others, all_others] =
                [part[0], whole[0], part[1], whole[1]].map(print::count);
            format!("{cases} of {all_cases} with the disease, and {others} of {all_others} without")
        }
        _ => rows_of(decision, &decision.topic.item).map(people).unwrap_or_default(),
    }
}

/// The question about some decisions of one subject, and what the user needs to answer it.
pub fn question(decisions: &[Decision]) -> (String, String) {
    let first = &decisions[0];
    let (column, is_one) = (quoted(&first.topic.column), decisions.len() == 1);
    let it = if first.topic.item == BLANK { "a blank".into() } else { item(&first.topic) };
    let meaning = if is_one {
        format!("What does {it} mean in {column}?")
    } else {
        format!("What do these mean in {column}?")
    };
    let (labels, cell) = match &first.evidence {
        Evidence::Labels(labels) => (
            print::quoted_list(&labels.iter().take(8).map(|(name, _)| name.clone()).collect::<Vec<_>>()),
            String::new(),
        ),
        Evidence::Cell(cell) => (String::new(), quoted(cell)),
        _ => Default::default(),
    };
    let among = if is_one {
        format!("The column has {labels}, and {it} is in {}.", share(first))
    } else if first.topic.subject == Subject::Diagnosis && decisions.len() > 3 {
        "This is only a proposal. Change what is wrong, or choose the one disease under “Positive label”."
            .into()
    } else {
        "This is only a proposal. Change what is wrong.".into()
    };
    match (first.topic.subject, &first.evidence) {
        (Subject::Layout, _) => ("How is this file laid out?".into(), String::new()),
        (Subject::Truth, _) => ("Which column says who really has the disease?".into(), String::new()),
        (Subject::Score, _) => ("Which column holds the test’s result?".into(), String::new()),
        (Subject::Positive, _) => (format!("In {column}, who has the disease?"), String::new()),
        (Subject::PositiveResult, _) => (format!("In {column}, which is a positive result?"), String::new()),
        (Subject::Grade, _) => (format!("Are the grades of {column} in the right order?"), "Rank 1 is the lowest. Grades with the same rank count as one.".into()),
        (Subject::Direction, _) => (format!("Does a lower or a higher {column} point to the disease?"), String::new()),
        (Subject::Thousands, _) => (format!("What number is {cell} in {column}?"), "The column’s other numbers do not show whether its mark is for thousands or decimals.".into()),
        (Subject::Percent, _) => (format!("Most of {column} has a % sign. What is {cell}?"), String::new()),
        (Subject::Oddity, _) if is_one => (meaning, format!("It is there for {}. Leaving out a very high or very low result would bias the answer.", share(first))),
        (Subject::Oddity, _) => (meaning, "This is only a proposal. Leaving out a very high or very low result would bias the answer.".into()),
        (Subject::Confidence, _) => (format!("What is {column}?"), format!("It is never below {cell}, as if it were the confidence in whichever class was predicted.")),
        (Subject::Classes, _) => (format!("What is {column}?"), format!("It has the same values as {cell}.")),
        (Subject::Summaries, _) => (format!("Are the rows named {labels} in {column} people?"), String::new()),
        (Subject::Repeats, &Evidence::Repeats { rows, people }) => (
            format!("By {column}, the {} rows come from {} people. How should they count?", print::count(rows), print::count(people)),
            "One person’s rows tend to agree, so using every row makes the intervals too narrow. With one row each, a person has the disease if any row that is used does.".into(),
        ),
        (Subject::TestRows, _) => (format!("Which rows in {column} are the test set?"), "The results are for those rows only. A model flatters the rows that it was fitted on.".into()),
        _ => (meaning, among),
    }
}
