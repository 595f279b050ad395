//! What a positive or a negative result means, in people.

use super::{Hook, Names, Text, Tone};
use metrics::{Cell, Cohort, Group, Metric, Rates};
use numbers::english::print;

/// The word that agrees with a group's number.
fn agreeing(cohort: &Cohort, group: impl Into<Group>, one: &'static str, many: &'static str) -> &'static str {
    let group = group.into();
    if cohort.people(group) == 1 || cohort.rounds_to_nobody(group) { one } else { many }
}

/// What a result means, in people. `metric` is PPV or NPV.
pub fn answer(metric: Metric, rates: Rates, size: u64, names: &Names) -> Text {
    let (cohort, condition) = (Cohort::new(rates, size), names.condition());
    let group = metric.definition().fraction.denominator;
    let is_positive = group == Group::POSITIVE;
    let result = format!("{}{}", if is_positive { "positive" } else { "negative" }, names.on_test());
    let Ok(value) = metric.of(rates) else {
        return Text::new(format!(
            "Nobody tests {result}, so there is no {}.",
            metric.definition().short_name
        ));
    };
    // Where 0.4 of a person is drawn as 1, whole people would contradict the percentage beside them.
    let is_overstated = |cell: Cell| cohort.people(cell) as f64 > 1.5 * cohort.expected(cell);
    if cohort.rounds_to_nobody(group) || group.cells().any(is_overstated) {
        let (tone, verb) =
            if is_positive { (Tone::Disease, "have") } else { (Tone::Healthy, "are clear of") };
        let people = if cohort.rounds_to_nobody(group) {
            "Fewer than 1".into()
        } else {
            format!("About {}", print::count(cohort.people(group)))
        };
        return Text::new(format!(
            "{people} in {} people test {result}. Of those who do, ",
            print::count(size)
        ))
        .with(tone, format!("{} {verb} {condition}", print::headline_percent(value)))
        .plain(".");
    }
    let clause = |cell: Cell| {
        let (one, many, object) = match cell {
            Cell::TruePositive => ("has ", "have ", condition),
            Cell::FalsePositive => ("does not", "do not", ""),
            Cell::TrueNegative if names.condition.is_empty() => ("is clear", "are clear", ""),
            Cell::TrueNegative => ("is clear of ", "are clear of ", condition),
            Cell::FalseNegative => ("is missed", "are missed", ""),
        };
        format!("{} {}{object}", cohort.in_words(cell), agreeing(&cohort, cell, one, many))
    };
    let (right, wrong) = if is_positive {
        (Cell::TruePositive, Cell::FalsePositive)
    } else {
        (Cell::TrueNegative, Cell::FalseNegative)
    };
    Text::new("Of ")
        .strong(cohort.in_words(group))
        .plain(format!(" {} {result}, ", agreeing(&cohort, group, "person who tests", "people who test")))
        .with(Tone::of(right), clause(right))
        .plain(" and ")
        .with(Tone::of(wrong), clause(wrong))
        .plain(".")
}

pub fn headline(metric: Metric, rates: Rates) -> String {
    metric.of(rates).map_or("none".into(), print::headline_percent)
}

/// The figure as the page shows it, with the metric's name.
pub fn titled(metric: Metric, rates: Rates, hook: Hook) -> Text {
    Text::toned(Tone::Strong, headline(metric, rates))
        .hooked(hook)
        .plain(format!(" {}", metric.definition().short_name))
}
