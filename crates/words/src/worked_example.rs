//! From three rates to PPV and NPV. The sums use unrounded numbers, so that they come out as printed.

use crate::{Text, metric, print, t, text};
use metrics::{Cohort, Group, Metric, Rates, Table};

/// The people, those with the disease, those without, the PPV and the NPV.
pub fn steps(rates: Rates, size: u64, condition: &str, percent: fn(f64) -> String) -> [Text; 5] {
    let cohort = Cohort::new(rates, size);
    let amount = |group: Group| print::amount(cohort.expected(group));
    let [ill, well] = [Group::DISEASED, Group::HEALTHY];
    let conclusion = |metric: Metric, group: Group| {
        text!(
            "steps-conclusion",
            people = amount(group),
            is_positive = group == Group::POSITIVE,
            metric = metric::short_name(metric),
            sum = metric::working(metric, &Table::expected(rates, size)).unwrap_or_default(),
            value = metric.of(rates).map_or_else(|_| t!("none"), percent),
        )
    };
    [
        text!(
            "steps-prevalence",
            size = size,
            rate = print::rate(rates.prevalence),
            ill = amount(ill),
            well = amount(well),
            condition = condition,
        ),
        text!(
            "steps-sensitivity",
            rate = print::rate(rates.sensitivity),
            ill = amount(ill),
            found = amount(ill.and(Group::POSITIVE)),
            missed = amount(ill.and(Group::NEGATIVE)),
        ),
        text!(
            "steps-specificity",
            rate = print::rate(rates.specificity),
            well = amount(well),
            cleared = amount(well.and(Group::NEGATIVE)),
            alarms = amount(well.and(Group::POSITIVE)),
        ),
        conclusion(Metric::Ppv, Group::POSITIVE),
        conclusion(Metric::Npv, Group::NEGATIVE),
    ]
}

/// What ignoring the test would score.
pub fn best_guess(table: Table) -> String {
    table.best_guess().map_or_else(String::new, |(accuracy, is_positive)| {
        t!("best-guess", is_positive = is_positive, accuracy = print::percent(accuracy))
    })
}
