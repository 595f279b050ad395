//! What was done to the rows, for the page and the results paragraph.

use super::names::{quoted, quoted_alternatives, quoted_list};
use import::reading::{Choice, Note};
use words::{print, sentences, t};

pub fn note(note: &Note) -> String {
    match note {
        Note::Spellings(labels) => t!("reading-note-spellings", labels = quoted_list(labels)),
        Note::NotPeople(lines) => {
            let numbers: Vec<_> = lines.iter().map(u32::to_string).collect();
            t!("reading-note-not-people", count = lines.len(), lines = print::list(&numbers))
        }
        Note::ReadAs(cell, value) => {
            t!("reading-note-read-as", cell = quoted(cell), value = print::number(*value))
        }
        &Note::Limit { limit, is_above: true, rows } => {
            t!("reading-note-above-limit", rows = rows, limit = print::observed(limit))
        }
        &Note::Limit { limit, is_above: false, rows } => {
            t!("reading-note-below-limit", rows = rows, limit = print::observed(limit))
        }
        Note::Ranked { column, names, side } => ranked(quoted(column), names, side),
        Note::Grades(grades) => {
            let grade =
                |(rank, key): &(usize, String)| t!("reading-note-grade", grade = quoted(key), rank = *rank);
            t!("reading-note-grades", grades = print::list(&grades.iter().map(grade).collect::<Vec<_>>()))
        }
        Note::PositiveResults(results) if results.is_empty() => t!("reading-note-no-positive"),
        Note::PositiveResults(results) => t!("reading-note-positive", results = quoted_alternatives(results)),
        Note::Indeterminate(results) => {
            t!("reading-note-indeterminate", results = quoted_alternatives(results))
        }
        Note::Confidence { score, label } => {
            t!("reading-note-confidence", score = quoted(score), label = quoted(label))
        }
        Note::Repeats { rows, people, way } => {
            let way = match way {
                Choice::EveryRow => t!("reading-note-every-row"),
                Choice::FirstRow => t!("reading-note-first-row"),
                Choice::MeanOfRows => t!("reading-note-mean"),
                _ => t!("reading-note-most-positive"),
            };
            sentences([t!("reading-note-repeats", rows = *rows, people = *people), way])
        }
        Note::InBothSets(column) => t!("reading-note-in-both-sets", column = quoted(column)),
        Note::SplitIgnored(column) => t!("reading-note-pooled", column = quoted(column)),
        Note::RepeatedName(column) => t!("reading-note-repeated-name", column = quoted(column)),
    }
}

fn ranked(column: String, keys: &[String], side: &Choice) -> String {
    let (values, count) = (quoted_list(keys), keys.len());
    match side {
        Choice::AboveAll => t!("reading-note-ranked-above", column = column, values = values, count = count),
        Choice::BelowAll => t!("reading-note-ranked-below", column = column, values = values, count = count),
        Choice::Positive => t!("reading-note-as-positive", column = column, values = values, count = count),
        _ => t!("reading-note-as-negative", column = column, values = values, count = count),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_is_a_sentence_that_agrees_with_its_numbers() {
        let names = vec!["ND".into(), import::BLANK.into()];
        for (given, words) in [
            (Note::ReadAs("1:160".into(), 160.0), "“1:160” was read as 160."),
            (Note::NotPeople(vec![1200]), "Line 1200 is a note or a summary, not a person."),
            (Note::NotPeople(vec![7, 9]), "Lines 7 and 9 are notes or summaries, not people."),
            (Note::Limit { limit: 5.0, is_above: true, rows: 1 }, "1 “>5” value was ranked just above 5."),
            (
                Note::Limit { limit: 0.01, is_above: false, rows: 1200 },
                "1,200 “<0.01” values were ranked together, just below 0.01.",
            ),
            (
                Note::Ranked { column: "Ct".into(), names, side: Choice::AboveAll },
                "In “Ct”, “ND” and “(blank)” were ranked above every score.",
            ),
        ] {
            assert_eq!(note(&given), words);
        }
    }
}
