//! What a positive or a negative result means, in people.

use crate::{Hook, Names, Text, metric, people, print, t, text};
use metrics::{Cell, Cohort, Group, Metric, Rates};

/// `metric` is PPV or NPV.
pub fn answer(metric: Metric, rates: Rates, size: u64, names: &Names) -> Text {
    let (cohort, group) = (Cohort::new(rates, size), metric.definition().fraction.denominator);
    let is_positive = group == Group::POSITIVE;
    let (result, condition) = (names.result(is_positive), names.condition());
    let Ok(value) = metric.of(rates) else {
        return text!("predictive-nobody", result = result, metric = metric::short_name(metric));
    };

    // Where 0.4 of a person is drawn as 1, whole people would contradict the percentage beside them.
    let is_overstated = |cell: Cell| cohort.people(cell) as f64 > 1.5 * cohort.expected(cell);
    if cohort.rounds_to_nobody(group) || group.cells().any(is_overstated) {
        let share = print::headline_percent(value);
        return Text::sentences([
            text!("predictive-few", count = cohort.people(group), size = size, result = result),
            text!("predictive-share", is_positive = is_positive, share = share, condition = condition),
        ]);
    }

    let [right, wrong] = if is_positive {
        [Cell::TruePositive, Cell::FalsePositive]
    } else {
        [Cell::TrueNegative, Cell::FalseNegative]
    };
    let [(all, all_count), (right, right_count), (wrong, wrong_count)] = [group, right.into(), wrong.into()]
        .map(|group| (people::in_words(&cohort, group), people::for_plural(&cohort, group)));
    let kind = match (is_positive, names.condition.is_empty()) {
        (true, _) => "positive",
        (false, true) => "negative",
        (false, false) => "negative-named",
    };
    text!(
        "predictive-in-people",
        kind = kind,
        result = result,
        condition = condition,
        all = all,
        all_count = all_count,
        right = right,
        right_count = right_count,
        wrong = wrong,
        wrong_count = wrong_count,
    )
}

/// The value to say aloud, as a result.
pub fn headline(metric: Metric, rates: Rates) -> Text {
    let outcome = metric.of(rates);
    Text::result(Hook::metric(metric, outcome), outcome.map_or_else(|_| t!("none"), print::headline_percent))
}

/// The same with the metric's name, for an answer card.
pub fn titled(metric: Metric, rates: Rates) -> Text {
    text!("headline", value = headline(metric, rates), name = metric::term(metric))
}
