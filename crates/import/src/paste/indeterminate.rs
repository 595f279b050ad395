//! A third row or column, for results that were neither positive nor negative.

use super::Line;
use super::block::{total_line, transposed};
use super::headings::Headings;
use crate::words::{is_in, words};

/// docs/pasted-tables.md lists them.
const LABELS: &str = "indeterminate inconclusive equivocal uninterpretable unreadable unevaluable nonevaluable nondiagnostic invalid";

fn is_indeterminate(label: &str) -> bool {
    let mut words = words(label);
    words.retain(|word| !is_in(word, "index indextest test result results or"));
    is_in(&words.concat(), LABELS) || (!words.is_empty() && words.iter().all(|word| is_in(word, LABELS)))
}

/// Takes out the one line of three that is labelled so, if that leaves a 2×2 table.
pub(super) fn take_line(counts: &mut Vec<Vec<u64>>, headings: &mut Headings) -> Option<Line> {
    let is_row = headings.rows.names.iter().any(|name| is_indeterminate(name));
    let Headings { rows, columns, .. } = headings;
    let (axis, other) = if is_row { (rows, columns) } else { (columns, rows) };
    let labelled: Vec<usize> =
        (0..axis.names.len()).filter(|&at| is_indeterminate(&axis.names[at])).collect();
    let ([place], 3) = (<[usize; 1]>::try_from(labelled).ok()?, axis.names.len()) else { return None };
    let mut across = if is_row { transposed(counts) } else { counts.clone() };
    // With their totals, three results make a square, which passes for three classes.
    let total = total_line(&across);
    if across.len() != 2 + usize::from(total.is_some()) {
        return None;
    }
    if let Some(total) = total {
        across.remove(total);
        other.names.remove(total);
    }
    let taken = across.iter_mut().map(|line| line.remove(place)).collect();
    *counts = if is_row { transposed(&across) } else { across };
    Some(Line { is_row, place, name: axis.names.remove(place), counts: taken })
}
