//! Any test in any setting, as a question about one of its metrics.

use crate::quiz::{RATES, ask_plainly};
use crate::{Expected, Quantity, Quiz};
use metrics::{Cells, Cohort, Counts, Metric, Probability, Rates};
use words::{Names, print, t, text};

/// The question, and the table to work from where the rates would give the answer away.
pub fn quiz(metric: Metric, rates: Rates, cohort_size: u64, names: &Names) -> (Quiz, Option<Cells<u64>>) {
    let is_given_away =
        matches!(metric, Metric::Sensitivity | Metric::Specificity | Metric::Fpr | Metric::Fnr);
    let given = is_given_away.then(|| table_that_gives(rates, cohort_size));
    let test = if names.test.is_empty() { t!("quiz-a-test") } else { names.test.clone() };
    let condition = names.condition();
    let scene = if is_given_away {
        text!("quiz-scene-table", test = test, condition = &condition)
    } else {
        text!(
            "quiz-scene-rates",
            test = test,
            condition = &condition,
            sensitivity = print::rate(rates.sensitivity),
            specificity = print::rate(rates.specificity),
            prevalence = print::rate(rates.prevalence),
        )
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
        outcome => Expected::Choice {
            options: vec![t!("quiz-zero"), t!("quiz-infinite"), t!("quiz-undefined")],
            right: if outcome.is_ok() { 1 } else { 2 },
            reasons: Vec::new(),
        },
    };
    (Quiz { scene, ask: ask_plainly(metric, &condition), expected }, given)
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
