//! A metric in words: its names, its meaning, its formula, and its formula with the numbers filled in.

use crate::message::{self, Argument};
use crate::{Text, people, print, t};
use metrics::{Cell, Group, Metric, Outcome, Probability, Symbol, Table, Undefined};

fn attribute(metric: Metric, attribute: &str, arguments: Vec<(&'static str, Argument)>) -> String {
    message::plain(&format!("metric-{}.{attribute}", metric.definition().slug), arguments)
}

pub fn name(metric: Metric) -> String {
    attribute(metric, "name", Vec::new())
}

/// Its name inside a formula, a sentence or a narrow column.
pub fn short_name(metric: Metric) -> String {
    attribute(metric, "short", Vec::new())
}

/// What else it is called.
pub fn aliases(metric: Metric) -> Vec<String> {
    attribute(metric, "aliases", Vec::new()).split(',').map(|alias| alias.trim().into()).collect()
}

/// What it means, in a sentence.
pub fn meaning(metric: Metric, condition: &str) -> String {
    attribute(metric, "meaning", vec![("condition", condition.into())])
}

/// The short name, which opens the glossary.
pub fn term(metric: Metric) -> Text {
    as_term(metric, short_name(metric))
}

/// The full name, which opens the glossary.
pub fn full_term(metric: Metric) -> Text {
    as_term(metric, name(metric))
}

fn as_term(metric: Metric, name: String) -> Text {
    if Metric::OF_A_TEST.contains(&metric) { Text::term(name) } else { Text::new(name) }
}

/// A value as a table shows it, or words in its place.
pub fn value(metric: Metric, outcome: Outcome) -> String {
    print::outcome(metric.definition().unit, outcome)
}

/// The formula in symbols.
///
/// ```
/// # use {metrics::Metric, posttest_words::metric::formula};
/// assert_eq!([Metric::Ppv, Metric::LrPositive].map(formula), ["TP ÷ (TP + FP)", "sensitivity ÷ FPR"]);
/// ```
pub fn formula(metric: Metric) -> String {
    let printed = |symbol| match symbol {
        Symbol::Signs(signs) => signs.into(),
        Symbol::Sum(group) | Symbol::Total(group) => sum_of(group, people::cell_symbol),
        Symbol::Rate(rate) => short_name(rate),
    };
    metric.symbols().into_iter().map(printed).collect()
}

/// The formula with a table's unrounded numbers in it. There is none for a rate that was assumed
/// for a group with nobody in it.
///
/// ```
/// # use {metrics::{Counts, Metric}, posttest_words::metric::working};
/// let table = Counts::new(180, 490, 20, 9310).into();
/// assert_eq!(working(Metric::Ppv, &table).as_deref(), Some("180 ÷ (180 + 490)"));
/// assert_eq!(working(Metric::LrPositive, &table).as_deref(), Some("90% ÷ 5%"));
/// ```
pub fn working(metric: Metric, table: &Table) -> Option<String> {
    let printed = |symbol| match symbol {
        Symbol::Signs(signs) => signs.into(),
        Symbol::Sum(group) => sum_of(group, |cell| print::amount(table.people(cell))),
        Symbol::Total(group) => print::amount(table.people(group)),
        Symbol::Rate(rate) => {
            rate.of(*table).map_or("(0 ÷ 0)".into(), |value| print::rate(Probability::nearest(value)))
        }
    };
    (!metric.is_assumed_of_nobody(table)).then(|| metric.symbols().into_iter().map(printed).collect())
}

fn sum_of(group: Group, printed: impl Fn(Cell) -> String) -> String {
    match group.only_cell() {
        Some(cell) => printed(cell),
        None => format!("({})", group.cells().map(printed).collect::<Vec<_>>().join(" + ")),
    }
}

/// Why the metric is undefined or infinite for this table, if it is.
pub fn remark(metric: Metric, table: &Table, condition: &str) -> Option<String> {
    match metric.of(*table) {
        Err(cause) => Some(undefined(cause, condition)),
        Ok(_) => metric.infinite_for_lack_of(table).map(|cell| t!("remark-infinite", cell = cell.slug())),
    }
}

/// As in "Undefined, because nobody tests positive."
pub fn undefined(Undefined(empty): Undefined, condition: &str) -> String {
    match empty {
        Group::DISEASED => t!("remark-nobody-diseased", condition = condition),
        Group::HEALTHY => t!("remark-nobody-healthy", condition = condition),
        Group::POSITIVE => t!("remark-nobody-positive"),
        Group::NEGATIVE => t!("remark-nobody-negative"),
        _ => t!("remark-empty-table"),
    }
}
