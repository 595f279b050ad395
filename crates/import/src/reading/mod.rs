//! Turns a file's table and the user's answers into a settled reading, or the next question.
//!
//! Every decision is listed, whether the file settled it, the user did, or it is still open. Nothing
//! here reads the file again.

mod columns;
mod dataset;
mod decision;
mod fault;
mod layout;
mod measurements;
mod note;
mod oddities;
mod people;
mod readers;
mod results;
mod sides;
mod split;

pub use dataset::{Dataset, Fate, Marker, YesNoTest};
pub use decision::{Answers, Choice, Decision, Evidence, Subject, Topic, next_question};
pub use fault::{CitedCell, Fault};
pub use note::Note;
pub use readers::has_two_results;

use crate::file::{Column, MOST_ROWS, Table};
use crate::{MadeUp, hints, words};
use decision::Inquiry;
use sides::Sides;
use std::rc::Rc;

const MOST_LINES: usize = 20;

pub struct Reading {
    pub decisions: Vec<Decision>,
    /// The table that the decisions' columns are in.
    pub table: Rc<Table>,
    pub outcome: Result<Dataset, Unsettled>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Unsettled {
    /// See [`next_question`].
    Ask,
    Refused(Fault),
}

pub fn read(file: &Rc<Table>, answers: &Answers) -> Reading {
    let mut inquiry = Inquiry { answers, decisions: Vec::new() };
    let layout::Shaped { table, counts } = layout::settle(&mut inquiry, file);
    let data = dataset(&mut inquiry, &table, counts);
    let outcome = if inquiry.is_open() { Err(Unsettled::Ask) } else { data.map_err(Unsettled::Refused) };
    let outcome = outcome.map(|mut data| {
        let summaries = data.fates.contains(&Fate::Summary).then(|| {
            (0..table.rows).filter(|&row| data.fates[row] == Fate::Summary).map(|row| table.line(row))
        });
        let lines: Vec<u32> =
            summaries.into_iter().flatten().chain(table.footnotes.iter().copied()).take(MOST_LINES).collect();
        data.notes.extend((!lines.is_empty()).then_some(Note::NotPeople(lines)));
        data
    });
    Reading { decisions: inquiry.decisions, table, outcome }
}

/// Goes on past an open decision with its proposal, so that every list has something to show.
fn dataset(
    inquiry: &mut Inquiry,
    table: &Rc<Table>,
    counts: Option<(String, Vec<u64>)>,
) -> Result<Dataset, Fault> {
    let (taken, counts) = counts.unzip();
    let used @ [truth, score] = columns::settle(inquiry, table, taken.as_deref())
        .filter(|_| table.rows > 0)
        .ok_or(Fault::EmptyTable)?;
    check(used, counts.as_deref())?;
    let mut data = Dataset { table: table.clone(), truth: truth.name.clone(), counts, ..Dataset::default() };
    let (names, has_classes) = (truth.label_names(), results::are_classes(inquiry, used));
    let sides = if has_classes {
        vec![Choice::Positive; names.len()]
    } else {
        Sides {
            column: truth,
            subjects: [Subject::Positive, Subject::Diagnosis],
            known: &|_| None,
            counts: data.counts.as_deref(),
        }
        .settle(inquiry)
    };
    data.sides = [Choice::Positive, Choice::Negative].map(|side| {
        names.iter().zip(&sides).filter(|(_, its)| **its == side).map(|(name, _)| name.clone()).collect()
    });
    data.fates = truth.by_label(|label| match label.map(|label| (&sides[label], &names[label])) {
        Some((Choice::Positive, _)) => Fate::Diseased,
        Some((Choice::Negative, _)) => Fate::Healthy,
        Some((_, name)) if words::is_only(name, words::SUMMARY) => Fate::Summary,
        Some(_) => Fate::LabelLeftOut,
        None => Fate::NoTruth,
    });
    people::set_summaries_aside(inquiry, table, used, &mut data);
    split::settle(inquiry, table, used, &mut data);

    let known = |label: &str| {
        names
            .iter()
            .position(|name| name.to_lowercase() == label.to_lowercase())
            .map(|place| sides[place].clone())
            // An unclear truth is left out, which does not say what an unclear result is.
            .filter(|side| *side != Choice::LeftOut || !hints::sounds_indeterminate(label))
    };
    if has_classes {
        results::settle_classes(inquiry, used, &mut data)?;
    } else {
        let mut marker = results::settle(inquiry, table, score, &known, &mut data)?;
        if !marker.is_yes_or_no && marker.grades.is_empty() {
            results::settle_probability(inquiry, table, used, &known, &mut marker, &mut data);
        }
        let others = inquiry.answers.compared.iter().filter_map(|name| table.column(name));
        let others: Vec<&Column> = others
            .filter(|other| !marker.is_yes_or_no && used.iter().all(|used| used.name != other.name))
            .collect();
        let indeterminate = marker.indeterminate_names.clone();
        data.notes.extend((!indeterminate.is_empty()).then_some(Note::Indeterminate(indeterminate)));
        data.markers.push(marker);
        for other in others {
            let mut marker = results::settle(inquiry, table, other, &known, &mut data)?;
            marker.is_yes_or_no |= has_two_scores(marker.scores(table));
            data.markers.push(marker);
        }
        readers::settle(inquiry, table, taken.as_deref(), &known, &mut data);
    }
    people::settle_repeats(
        inquiry,
        table,
        used,
        data.markers[0].is_yes_or_no || !data.markers[0].grades.is_empty(),
        &mut data,
    );

    let labelled = used
        .into_iter()
        .filter(|column| !column.is_numeric() || column.name == truth.name)
        .flat_map(Column::label_list);
    let merged: Vec<String> =
        labelled.filter(|label| label.is_merged).map(|label| label.name.clone()).collect();
    data.notes.extend((!merged.is_empty()).then_some(Note::Spellings(merged)));
    data.notes.extend(
        table
            .columns
            .iter()
            .find(|column| matches!(MadeUp::of(&column.name), Some(MadeUp::Repeated(..))))
            .map(|column| Note::RepeatedName(column.name.clone())),
    );
    Ok(data)
}

/// As where 0 and 1 remain once a code is left out.
fn has_two_scores(scores: &[f64]) -> bool {
    let mut scores = scores.iter().filter(|score| !score.is_nan());
    let first = scores.next();
    let second = scores.find(|&score| Some(score) != first);
    second.is_some() && scores.all(|score| [first, second].contains(&Some(score)))
}

fn check([truth, score]: [&Column; 2], counts: Option<&[u64]>) -> Result<(), Fault> {
    let values = truth.labels.as_ref().map(|labels| labels.all.len());
    if values == Some(0) {
        return Err(Fault::EmptyTruth { column: truth.name.clone() });
    }
    if !columns::has_classes(truth) {
        return Err(Fault::TruthIsNotLabels { column: truth.name.clone(), values });
    }
    if truth.name == score.name {
        return Err(Fault::SameColumn);
    }
    if counts.is_some_and(|counts| counts.iter().sum::<u64>() > MOST_ROWS as u64) {
        return Err(Fault::TooManyPeople);
    }
    Ok(())
}

/// Turns 0.30000000000000004 into 0.3, so that equal scores tie.
fn without_float_noise(value: f64) -> f64 {
    let scale = 10_f64.powi(12 - value.abs().max(1.0).log10().ceil() as i32);
    if value.abs() < 1e12 { (value * scale).round() / scale } else { value }
}
