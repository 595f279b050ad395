//! What a test asks of a service each day, in words.

use crate::{Hook, Text, print, t};
use metrics::{Cell, Cells, Group};

const DAYS_IN_A_YEAR: f64 = 365.25;
const MOST_YEARS: u64 = 1000;

/// Alerts, false alerts, misses and the number needed to evaluate, from the cases expected in a day.
pub fn hooks(day: Cells<f64>) -> [Hook; 4] {
    let alerts = day.sum(Group::POSITIVE);
    [
        Hook::new("alerts", Some(alerts)),
        Hook::new("false_alerts", Some(day[Cell::FalsePositive])),
        Hook::new("misses", Some(day[Cell::FalseNegative])),
        Hook::new("nne", (alerts > 0.0).then(|| alerts / day[Cell::TruePositive])),
    ]
}

/// The same four, as results.
pub fn results(day: Cells<f64>) -> [Text; 4] {
    let [alerts, false_alerts, misses, to_evaluate] = hooks(day);
    let [alerts, false_alerts, misses] = [alerts, false_alerts, misses].map(|hook| {
        let often = how_often(hook.value.unwrap_or_default());
        Text::result(hook, often)
    });
    let people = match to_evaluate.value {
        Some(people) if people.is_finite() => print::to_resolve(people, people),
        Some(_) => t!("workload-none-found", has_disease = day.sum(Group::DISEASED) > 0.0),
        None => t!("workload-no-alerts", has_cases = day.sum(Group::EVERYONE) > 0.0),
    };
    [alerts, false_alerts, misses, Text::result(to_evaluate, people)]
}

/// So many a day, or one in so many days.
///
/// ```
/// let often = [0.0, 516.9, 6.7, 0.97, 0.4, 0.16, 0.0001].map(posttest_words::workload::how_often);
/// assert_eq!(often[..4], ["none", "517 a day", "6.7 a day", "about one a day"]);
/// assert_eq!(often[4..], ["about one every 2.5 days", "about one every 6 days", "about one every 27 years"]);
/// ```
pub fn how_often(per_day: f64) -> String {
    let rough = |value: f64| print::number(print::to_two_digits(value));
    let (days, years) = (1.0 / per_day, 1.0 / per_day / DAYS_IN_A_YEAR);
    let (kind, number) = match per_day {
        0.0 => ("none", String::new()),
        1.0.. => ("daily", rough(per_day)),
        _ if days < 1.05 => ("one", String::new()),
        _ if days < 3.0 => ("days", rough(days)),
        _ if years < 2.0 => ("days", rough(days.round())),
        _ if years <= MOST_YEARS as f64 => ("years", rough(years)),
        _ => ("rarer", print::count(MOST_YEARS)),
    };
    t!("workload-how-often", kind = kind, number = number)
}
