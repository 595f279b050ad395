//! A column of numbers as scores. What its marks and signs mean is decided once, for the whole column.

use super::decision::{Choice, Decision, Evidence, Inquiry, Subject};
use super::{CitedCell, Dataset, Fault, Marker, Note, oddities};
use crate::file::cell::{Kind, Shape, shortened};
use crate::file::{Column, Table};
use numbers::english::print;
use numbers::{Marks, Numeral};

const MOST_LIMITS: usize = 12;

/// # Errors
/// The column cannot be scores.
pub(super) fn settle(
    inquiry: &mut Inquiry,
    table: &Table,
    column: &Column,
    marker: &mut Marker,
    data: &mut Dataset,
) -> Result<(), Fault> {
    let name = || column.name.clone();
    let first = |shape| column.first(|kind| kind.shape == shape);
    let cited =
        |shape| first(shape).map(|(row, text)| CitedCell { text: text.into(), line: table.line(row) });
    if let (Some(cell), Some(unit)) = (cited(Shape::OtherUnit), &column.unit) {
        return Err(Fault::OtherUnit { column: name(), cell, unit: shortened(unit) });
    }
    if column.first(Kind::is_number).is_none() || (column.labels.is_none() && !column.is_numeric()) {
        return Err(Fault::NotScores { column: name(), cell: cited(Shape::Word) });
    }
    if let Some(cell) = cited(Shape::Infinite) {
        return Err(Fault::Infinite { column: name(), cell });
    }
    let thousands = thousands_marks(inquiry, table, column);
    let are_fractions = has_fractions_among_percentages(inquiry, table, column);
    marker.unit = column.unit.clone().or(first(Shape::Percent).map(|_| "%".into())).unwrap_or_default();
    let score = |(value, kind): (f64, Kind)| {
        let value = Numeral { value, marks: kind.marks }
            .as_thousands()
            .filter(|_| thousands.contains(&kind.marks))
            .unwrap_or(value);
        match kind.shape {
            Shape::Measured if are_fractions => super::without_float_noise(100.0 * value),
            // A value past a limit ranks just beyond it, so it never ties with one that was measured there.
            Shape::Below => value.next_down(),
            Shape::Above => value.next_up(),
            Shape::Missing | Shape::Word => f64::NAN,
            _ => value,
        }
    };
    let is_as_stored = column.labels.is_none()
        && !are_fractions
        && column
            .first(|kind| {
                thousands.contains(&kind.marks) || !matches!(kind.shape, Shape::Measured | Shape::Missing)
            })
            .is_none();
    marker.own_scores = (!is_as_stored).then(|| (0..table.rows).map(|row| score(column.cell(row))).collect());
    let example = column.first(|kind| thousands.contains(&kind.marks)).or(first(Shape::Titre));
    data.notes.extend(example.map(|(row, text)| Note::ReadAs(text.into(), score(column.cell(row)))));
    if first(Shape::Below).or(first(Shape::Above)).is_some() {
        note_limits(table, column, marker, data);
    }
    oddities::settle(inquiry, table, column, marker, data);
    Ok(())
}

/// The doubtful marks that are for thousands.
fn thousands_marks(inquiry: &mut Inquiry, table: &Table, column: &Column) -> Vec<Marks> {
    let (point, comma) = (Marks::PointOrThousands, Marks::CommaOrThousands);
    let first = |marks| column.first(|kind| kind.marks == marks && kind.is_number());
    let has = |marks| first(marks).is_some();
    let mut settle = |doubtful: Marks, (same, other): (Marks, Marks)| {
        let (_, text) = first(doubtful)?;
        let (is_alone, is_a_separator) =
            (!(has(point) && has(comma)), table.separator == Some(b',') && doubtful == comma);
        let settled = match (has(same), has(other)) {
            (true, false) => Some(false),
            (false, true) => Some(true),
            // With thousands marks, not every number would have one. A file split by commas has decimal points.
            (false, false)
                if is_alone && !has(Marks::None) && (doubtful == point || table.separator == Some(b';')) =>
            {
                Some(false)
            }
            (false, false) if is_alone && is_a_separator && has(Marks::None) => Some(true),
            _ => None,
        };
        let likely = if settled.unwrap_or(has(Marks::None)) { Choice::Yes } else { Choice::No };
        let decision = Decision::new(
            Subject::Thousands.of(&column.name, if doubtful == point { "." } else { "," }),
            vec![Choice::Yes, Choice::No],
        );
        let is_plain = settled == Some(false) && has(same);
        let decision =
            decision.leaning_to(likely).open_if(settled.is_none()).citing(Evidence::Cell(text.into()));
        (!is_plain && inquiry.decide(decision) == Choice::Yes).then_some(doubtful)
    };
    [settle(point, (Marks::Point, Marks::Comma)), settle(comma, (Marks::Comma, Marks::Point))]
        .into_iter()
        .flatten()
        .collect()
}

/// Beside "75%", "6.2" is a percentage that has lost its sign, but "0.62" may be a fraction.
fn has_fractions_among_percentages(inquiry: &mut Inquiry, table: &Table, column: &Column) -> bool {
    let (Some(_), Some((_, bare))) = (
        column.first(|kind| kind.shape == Shape::Percent),
        column.first(|kind| kind.shape == Shape::Measured),
    ) else {
        return false;
    };
    let bare_values =
        (0..table.rows).map(|row| column.cell(row)).filter(|(_, kind)| kind.shape == Shape::Measured);
    let highest = bare_values.map(|(value, _)| value.abs()).fold(0.0, f64::max);
    let decision = Decision::new(Subject::Percent.of(&column.name, ""), vec![Choice::Yes, Choice::No])
        .open_if(true)
        .citing(Evidence::Cell(bare.into()));
    highest > 0.0 && highest <= 1.0 && inquiry.decide(decision) == Choice::Yes
}

fn note_limits(table: &Table, column: &Column, marker: &mut Marker, data: &mut Dataset) {
    let mut limits: Vec<(f64, bool, u64)> = Vec::new();
    for (row, &score) in
        marker.scores(table).iter().enumerate().filter(|&(row, _)| data.fates[row].is_diseased().is_some())
    {
        let (shape, people) =
            (column.cell(row).1.shape, data.people_in(row) * u64::from(data.fates[row].is_tested()));
        if matches!(shape, Shape::Below | Shape::Above) {
            match limits.iter().position(|limit| limit.0 == score) {
                Some(place) => limits[place].2 += people,
                None => limits.extend((limits.len() < MOST_LIMITS).then_some((
                    score,
                    shape == Shape::Above,
                    people,
                ))),
            }
        }
    }
    for (score, is_above, rows) in limits {
        let limit = if is_above { score.next_down() } else { score.next_up() };
        let sign = if is_above { '>' } else { '<' };
        marker.stand_ins.push((score, format!("{sign}{}", print::observed(limit))));
        data.notes.extend((rows > 0).then_some(Note::Limit { limit, is_above, rows }));
    }
}
