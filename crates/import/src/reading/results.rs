//! What a test's column holds: measurements, grades, yes or no, or predicted classes.

use super::columns::{has_classes, shares_labels};
use super::decision::{Choice, Decision, Evidence, Inquiry, Subject};
use super::sides::{self, Sides};
use super::{Dataset, Fault, Marker, Note, measurements, oddities, readers};
use crate::file::cell::Shape;
use crate::file::{Column, Table};
use crate::{BLANK, hints, words};
use metrics::Matrix;

/// The side of a label that the truth column has too.
pub(super) type Known<'a> = &'a dyn Fn(&str) -> Option<Choice>;

fn is_number(label: &str) -> bool {
    numbers::Written::parse(label).is_some()
}

pub(super) fn is_yes_or_no(column: &Column, known: Known) -> bool {
    let names = column.label_names();
    let results: Vec<&String> = names.iter().filter(|name| !hints::sounds_like_no_result(name)).collect();
    let has = |side| names.iter().any(|name| words::polarity(name) == Some(side));
    let numbers = names.iter().filter(|name| is_number(name)).count();
    match results[..] {
        [] => false,
        [only] => known(only).is_some() || !is_number(only),
        [_, _] => true,
        _ => {
            names.len() <= Matrix::MOST_CLASSES
                && numbers == 0
                && has(true)
                && has(false)
                && !names.iter().any(|name| hints::sounds_like_a_grade(name))
        }
    }
}

fn is_graded(column: &Column) -> bool {
    let (numbers, words): (Vec<String>, Vec<String>) =
        column.label_names().into_iter().partition(|name| is_number(name));
    let is_short = numbers.len() <= 10 && numbers.iter().all(|number| !number.contains(['.', ',']));
    let has_grade = words.iter().any(|word| hints::sounds_like_a_grade(word) || word.starts_with('+'));
    !words.is_empty()
        && column.unit.is_none()
        && numbers.len() + words.len() <= Matrix::MOST_CLASSES
        && (numbers.len() < 2 || (is_short && has_grade))
}

/// Whether both columns hold the same three or more classes, and not a yes and a no with failures.
pub(super) fn are_classes(inquiry: &mut Inquiry, [truth, predicted]: [&Column; 2]) -> bool {
    let names = truth.label_names();
    let has = |list| names.iter().any(|name| words::is_only(name, list));
    let is_a_result = has("positive pos yes detected reactive true +")
        && names.iter().any(|name| words::polarity(name) == Some(false));
    let has_grades = names.iter().any(|name| hints::sounds_like_a_grade(name));
    // Two different scales may both run from 1 to 5.
    let is_doubtful = predicted.is_numeric() && !words::mentions(&predicted.name, words::PREDICTION);
    let decision = Decision::new(Subject::Classes.of(&predicted.name, ""), vec![Choice::Yes, Choice::No])
        .citing(Evidence::Cell(truth.name.clone()));
    names.len() > 2
        && (!is_a_result || has_grades)
        && (1..=Matrix::MOST_CLASSES).contains(&predicted.label_list().len())
        && shares_labels(predicted, truth)
        && inquiry.decide(decision.open_if(is_doubtful)) == Choice::Yes
}

/// Each row's score is the place of its predicted class.
pub(super) fn settle_classes(
    inquiry: &mut Inquiry,
    [truth, predicted]: [&Column; 2],
    data: &mut Dataset,
) -> Result<(), Fault> {
    let mut names = truth.label_names();
    let mut class = |label: String| {
        names.iter().position(|name| name.to_lowercase() == label.to_lowercase()).or_else(|| {
            let decision = Decision::new(
                Subject::OtherClass.of(&predicted.name, &label),
                vec![Choice::Yes, Choice::LeftOut],
            );
            let decision = decision.leaning_to(if hints::sounds_like_no_result(&label) {
                Choice::LeftOut
            } else {
                Choice::Yes
            });
            let is_a_class = inquiry
                .decide(decision.open_if(true).citing(sides::evidence(predicted, data.counts.as_deref())))
                == Choice::Yes;
            names.extend(is_a_class.then_some(label));
            is_a_class.then(|| names.len() - 1)
        })
    };
    let classes: Vec<Option<usize>> = predicted.label_names().into_iter().map(&mut class).collect();
    if names.len() > Matrix::MOST_CLASSES {
        return Err(Fault::TooManyClasses(names.len()));
    }
    let scores = predicted
        .by_label(|label| label.and_then(|label| classes[label]).map_or(f64::NAN, |class| class as f64));
    data.markers.push(Marker {
        column: predicted.name.clone(),
        own_scores: Some(scores),
        ..Marker::default()
    });
    data.classes = Some(names);
    Ok(())
}

/// # Errors
/// The column cannot be a test.
pub(super) fn settle(
    inquiry: &mut Inquiry,
    table: &Table,
    column: &Column,
    known: Known,
    data: &mut Dataset,
) -> Result<Marker, Fault> {
    let mut marker = Marker {
        column: column.name.clone(),
        is_yes_or_no: is_yes_or_no(column, known),
        ..Marker::default()
    };
    if marker.is_yes_or_no {
        let labels = Sides::of_test(column, known, data.counts.as_deref());
        let sides = labels.settle(inquiry);
        let score =
            |label: usize| [Choice::Negative, Choice::Positive].iter().position(|side| *side == sides[label]);
        marker.own_scores =
            Some(column.by_label(|label| label.and_then(score).map_or(f64::NAN, |score| score as f64)));
        marker.set_indeterminate(column, labels.labels_on(&Choice::Indeterminate, &sides));
        data.notes.push(Note::PositiveResults(labels.labels_on(&Choice::Positive, &sides)));
        oddities::settle(inquiry, table, column, &mut marker, data);
        return Ok(marker);
    }
    let direction =
        Decision::new(Subject::Direction.of(&column.name, ""), vec![Choice::Higher, Choice::Lower]);
    let is_of_health = words::mentions(&column.name, words::SCORE) && hints::sounds_negative(&column.name);
    let direction = if is_of_health || words::mentions(&column.name, hints::CYCLES) {
        direction.leaning_to(Choice::Lower).open_if(true)
    } else {
        direction
    };
    marker.is_lower = inquiry.decide(direction) == Choice::Lower;
    if is_graded(column) {
        settle_grades(inquiry, column, &mut marker, data);
        oddities::settle(inquiry, table, column, &mut marker, data);
    } else {
        measurements::settle(inquiry, table, column, &mut marker, data)?;
    }
    Ok(marker)
}

fn settle_grades(inquiry: &mut Inquiry, column: &Column, marker: &mut Marker, data: &mut Dataset) {
    let names = column.label_names();
    // On a scale of words, "indeterminate" is a step. Among numbers it is a failure.
    let is_a_step = |name: &&String| {
        *name != BLANK
            && !(*name == "0" && words::mentions(&column.name, hints::ZERO_IS_NOTHING))
            && (!hints::sounds_like_no_result(name)
                || (words::mentions(name, "indeterminate equivocal uncertain") && !column.is_numeric()))
    };
    let mut order: Vec<&String> = names.iter().filter(is_a_step).collect();
    order.sort_by(|a, b| hints::grade_order(a).partial_cmp(&hints::grade_order(b)).unwrap_or(a.cmp(b)));
    let (mut ranks, mut indeterminate) = (vec![None; names.len()], Vec::new());
    for name in order.iter().copied().chain(names.iter().filter(|name| !is_a_step(name))) {
        let options =
            (1..=names.len()).map(Choice::Rank).chain([Choice::LeftOut, Choice::Indeterminate]).collect();
        let likely = match order.iter().position(|&step| step == name) {
            Some(place) => Choice::Rank(place + 1),
            None if hints::sounds_indeterminate(name) => Choice::Indeterminate,
            None => Choice::LeftOut,
        };
        let decision =
            Decision { chosen: likely, ..Decision::new(Subject::Grade.of(&column.name, name), options) };
        match inquiry.decide(decision.open_if(true).citing(sides::evidence(column, data.counts.as_deref()))) {
            Choice::Rank(rank) => names
                .iter()
                .zip(&mut ranks)
                .filter(|(label, _)| *label == name)
                .for_each(|(_, its)| *its = Some(rank)),
            Choice::Indeterminate => indeterminate.push(name.clone()),
            _ => (),
        }
    }
    marker.set_indeterminate(column, indeterminate);
    for rank in 1..=names.len() {
        let alike: Vec<&str> = names
            .iter()
            .zip(&ranks)
            .filter(|(_, its)| **its == Some(rank))
            .map(|(name, _)| name.as_str())
            .collect();
        marker.grades.extend((!alike.is_empty()).then(|| (rank, alike.join(", "))));
    }
    marker.stand_ins = marker.grades.iter().map(|(rank, name)| (*rank as f64, name.clone())).collect();
    marker.own_scores = Some(
        column.by_label(|label| label.and_then(|label| ranks[label]).map_or(f64::NAN, |rank| rank as f64)),
    );
    data.notes.push(Note::Grades(marker.grades.clone()));
}

/// A score that is never under a half, beside predicted labels that it does not separate, may be the
/// confidence in those labels. Also settles whether the scores are predicted risks.
pub(super) fn settle_probability(
    inquiry: &mut Inquiry,
    table: &Table,
    [truth, column]: [&Column; 2],
    known: Known,
    marker: &mut Marker,
    data: &mut Dataset,
) {
    let is_headed_so = words::mentions(&column.name, words::SCORE)
        || words::mentions(&column.name, "conf confidence certainty");
    let scores = marker.scores(table);
    let is_upper_half =
        |top: &f64| scores.iter().all(|score| score.is_nan() || (top / 2.0..=*top).contains(score));
    let top = [1.0, 100.0].into_iter().take(if is_headed_so { 2 } else { 1 }).find(is_upper_half);
    let sides = |other: &Column| {
        let is_positive =
            |name: &String| known(name).map(|side| side == Choice::Positive).or(words::polarity(name));
        let sides: Vec<bool> = other
            .label_names()
            .iter()
            .map(is_positive)
            .collect::<Option<_>>()
            .filter(|_| has_classes(other) && other.name != truth.name)?;
        let sides = other.by_label(|label| label.map(|label| sides[label]));
        let with = |side| {
            scores.iter().zip(&sides).filter(move |(_, its)| **its == Some(side)).map(|(&score, _)| score)
        };
        (with(false).fold(f64::NAN, f64::max) > with(true).fold(f64::NAN, f64::min)).then_some(sides)
    };
    let mut predictions: Vec<_> = table
        .columns
        .iter()
        .filter(|other| top.is_some() && !readers::is_named_reader(other))
        .filter_map(|other| Some((other.name.clone(), sides(other)?)))
        .collect();
    predictions.sort_by_key(|(name, _)| hints::truth_likeness(name));
    if let (Some(top), false) = (top, predictions.is_empty()) {
        let options =
            predictions.iter().map(|(name, _)| Choice::Named(name.clone())).chain([Choice::None]).collect();
        let lowest = scores.iter().copied().fold(f64::NAN, f64::min);
        let decision = Decision::new(Subject::Confidence.of(&column.name, ""), options)
            .citing(Evidence::Cell(numbers::english::print::observed(lowest)));
        let chosen = inquiry.decide(decision.open_if(true));
        if let Some((name, sides)) = predictions.into_iter().find(|(name, _)| chosen.name() == Some(name)) {
            let turned = |(&score, side): (&f64, Option<bool>)| {
                side.map_or(f64::NAN, |is_positive| {
                    if is_positive { score } else { super::without_float_noise(top - score) }
                })
            };
            marker.own_scores = Some(scores.iter().zip(sides).map(turned).collect());
            data.notes.push(Note::Confidence { score: column.name.clone(), label: name });
        }
    }
    let is_named_a_risk = words::mentions(&column.name, hints::RISK)
        && column.first(|kind| kind.shape == Shape::Word).is_none();
    let decision = Decision::new(Subject::Risk.of(&column.name, ""), vec![Choice::Yes, Choice::No]);
    marker.is_risk =
        inquiry.decide(decision.leaning_to(if is_named_a_risk { Choice::Yes } else { Choice::No }))
            == Choice::Yes;
}
