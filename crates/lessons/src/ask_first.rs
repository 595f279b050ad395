//! Any result of any screen, as a question.

use crate::fill::{ALL_CELLS, cells, quantity};
use crate::quiz::{RATES, ask_by_name, ask_plainly};
use crate::{Expected, Quantity, Quiz, mentions, names};
use metrics::{Cells, Cohort, Counts, Metric, Probability, Rates};
use words::{Hook, Names, Text, print, read, sentences, t, text};

/// A question, and a table to work from.
pub type Posed = (Quiz, Option<Cells<u64>>);

/// Asks for a result by its name.
pub fn question(name: &str) -> String {
    Metric::from_slug(name)
        .map_or_else(|| t!("quiz-ask-result", name = name, result = names::label(name)), ask_by_name)
}

/// For a page with no question of its own. `inputs` are its inputs in words, and `key` gives a key of its link.
pub fn of_result(
    name: &str,
    results: &[Hook],
    inputs: String,
    key: impl Fn(&str) -> Option<String>,
) -> Posed {
    let answer = quantity(results, name);
    let prevalence = key("prev").filter(|_| name.contains("_at")).and_then(|text| read::rate(&text).ok());
    let elsewhere = prevalence.map(|rate| t!("quiz-your-prevalence", prevalence = print::rate(rate)));
    let inputs = sentences([inputs, elsewhere.unwrap_or_default()]);
    let is_cell = metrics::Cell::ALL.iter().any(|cell| cell.slug() == name);
    // A ratio of 3 may well equal one of the counts that it comes from.
    let could_be_stated =
        |answer: &&Quantity| answer.unit() != Some(metrics::Unit::Ratio) || name == "threshold";
    let is_given_away =
        answer.as_ref().filter(could_be_stated).is_some_and(|it| mentions(&inputs, &it.to_string()));
    // A rate that the inputs state is asked from its table.
    let given = cells(results).filter(|_| is_given_away && !is_cell);
    let expected = match answer {
        Some(answer) if answer.value.is_finite() => {
            let shown = if given.is_some() { ALL_CELLS } else { "{sensitivity}{specificity}{prevalence}" };
            let look_up = |name: &str| quantity(results, name);
            Expected::of_lesson(name, answer, Vec::new(), results, shown, look_up, key)
        }
        answer => no_number(answer.is_some()),
    };
    let scene = if is_given_away { Text::default() } else { Text::new(inputs) };
    (Quiz { scene, ask: question(name), expected }, given)
}

/// What a page's result is now, by its name.
pub fn value(name: &str, results: &[Hook]) -> Option<f64> {
    Some(quantity(results, name)?.value)
}

fn no_number(is_infinite: bool) -> Expected {
    let options = vec![t!("quiz-zero"), t!("quiz-infinite"), t!("quiz-undefined")];
    Expected::Choice { options, right: if is_infinite { 1 } else { 2 }, reasons: Vec::new() }
}

/// The question, and the table to work from where the rates would give the answer away.
pub fn quiz(metric: Metric, rates: Rates, cohort_size: u64, names: &Names) -> Posed {
    let is_given_away =
        matches!(metric, Metric::Sensitivity | Metric::Specificity | Metric::Fpr | Metric::Fnr);
    let given = is_given_away.then(|| table_that_gives(rates, cohort_size));
    let condition = names.condition();
    let scene = if is_given_away {
        text!("quiz-scene-table", test = test_name(names), condition = &condition)
    } else {
        let printed = [rates.sensitivity, rates.specificity, rates.prevalence].map(print::rate);
        scene_of_rates(names, printed.each_ref().map(String::as_str))
    };
    let expected = match metric.of(rates) {
        Ok(value) if value.is_finite() => {
            let answer = Quantity::new(metric.definition().slug, value);
            // These two appear beside Explore's headlines.
            let answer =
                if matches!(metric, Metric::Ppv | Metric::Npv) { answer.as_headline() } else { answer };
            match given {
                Some(people) => Expected::metric(metric, answer, (Counts(people).into(), people), &[]),
                None => Expected::metric(
                    metric,
                    answer,
                    (rates.into(), Cohort::new(rates, cohort_size).cells()),
                    &RATES,
                ),
            }
        }
        outcome => no_number(outcome.is_ok()),
    };
    (Quiz { scene, ask: ask_plainly(metric, &condition), expected }, given)
}

fn test_name(names: &Names) -> String {
    if names.test.is_empty() { t!("quiz-a-test") } else { names.test.clone() }
}

pub(crate) fn scene_of_rates(names: &Names, [sensitivity, specificity, prevalence]: [&str; 3]) -> Text {
    text!(
        "quiz-scene-rates",
        test = test_name(names),
        condition = names.condition(),
        sensitivity = sensitivity,
        specificity = specificity,
        prevalence = prevalence,
    )
}

/// Whole people whose sensitivity and specificity print as the lecturer's do. Where the disease is
/// too rare for that, they are a study with equal groups.
fn table_that_gives(rates: Rates, size: u64) -> Cells<u64> {
    let study = |each_group: u64| Cohort::new(rates.at(Probability::HALF), 2 * each_group).cells();
    let is_faithful = |people: &Cells<u64>| {
        [Metric::Sensitivity, Metric::Specificity].into_iter().all(|metric| {
            let values = metric.of(Counts(*people)).ok().zip(metric.of(rates).ok());
            values
                .is_some_and(|(drawn, given)| (drawn - given).abs() <= 1e-3 * given.min(1.0 - given) + 1e-12)
        })
    };
    let tables = [Cohort::new(rates, size.max(10_000)).cells(), study(1_000), study(10_000), study(100_000)];
    tables.into_iter().find(is_faithful).unwrap_or_else(|| study(1_000_000))
}
