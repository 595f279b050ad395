//! The people in a 2×2 table, in words.

use crate::{print, t};
use metrics::{Cell, Cohort, Counts, Group};

/// As in "True positives".
pub fn cell_name(cell: Cell) -> String {
    t!("cell-name", cell = cell.slug())
}

/// As in "TP".
pub fn cell_symbol(cell: Cell) -> String {
    t!("cell-symbol", cell = cell.slug())
}

/// As in "TP 88, FP 45, FN 12, TN 855".
pub fn counts(counts: Counts) -> String {
    let [tp, fp, fn_, tn] = counts.0.0;
    t!("counts", tp = tp, fp = fp, fn = fn_, tn = tn)
}

/// A group's number as a sentence gives it: "180", "about 9" or "fewer than 1".
pub fn in_words(cohort: &Cohort, group: impl Into<Group>) -> String {
    let group = group.into();
    if cohort.rounds_to_nobody(group) {
        t!("people-fewer-than-one")
    } else if cohort.is_rounded(group) {
        t!("people-about", count = cohort.people(group))
    } else {
        print::count(cohort.people(group))
    }
}

/// A group's number as a figure or a table gives it: "180" or "<1".
pub fn in_figures(cohort: &Cohort, group: impl Into<Group>) -> String {
    let group = group.into();
    if cohort.rounds_to_nobody(group) { "<1".into() } else { print::count(cohort.people(group)) }
}

/// The number that the words around [`in_words`] or [`in_figures`] agree with.
pub fn for_plural(cohort: &Cohort, group: impl Into<Group>) -> u64 {
    let group = group.into();
    if cohort.rounds_to_nobody(group) { 1 } else { cohort.people(group) }
}

/// As in "20 missed". `number` prints the people, and `count` is what the words agree with.
pub fn with_fate(cell: Cell, number: String, count: u64) -> String {
    t!("people-with-fate", cell = cell.slug(), number = number, count = count)
}

/// A cohort's cell as a figure labels it: "20 missed" or "<1 false alarm".
pub fn key(cohort: &Cohort, cell: Cell) -> String {
    with_fate(cell, in_figures(cohort, cell), for_plural(cohort, cell))
}
