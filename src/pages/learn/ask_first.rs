//! Any Explore screen as a question.

use super::problems::{table_of, words_for};
use super::question;
use super::quiz::{Expected, Figure, Quiz};
use crate::content::{Hook, Text};
use crate::pages::explore::{self, Explore};
use crate::screen::State;
use crate::view::{El, el, fragment, region};
use leptos::prelude::*;
use metrics::{Cells, Cohort, Counts, Metric, Probability, Rates};
use numbers::english::print;

/// Whole people whose sensitivity and specificity print as the lecturer's do. Where the disease is
/// too rare for that, they are a study with equal groups.
fn table_that_gives(rates: Rates, size: u64) -> Cells<u64> {
    let cohorts = [(rates, size.max(10_000))]
        .into_iter()
        .chain((3..=6).map(|power| (rates.at(Probability::HALF), 2 * 10_u64.pow(power))));
    let tables: Vec<_> = cohorts.map(|(rates, size)| Cohort::new(rates, size).cells()).collect();
    let is_faithful =
        |table: &&Cells<u64>| {
            [Metric::Sensitivity, Metric::Specificity].iter().all(|metric| {
                metric.of(Counts(**table)).ok().zip(metric.of(rates).ok()).is_some_and(|(drawn, given)| {
                    (drawn - given).abs() <= 1e-3 * given.min(1.0 - given) + 1e-12
                })
            })
        };
    *tables.iter().find(is_faithful).unwrap_or(&tables[tables.len() - 1])
}

pub fn view(state: State<Explore>) -> El {
    let inputs = state.read().clone();
    let (metric, rates, condition) =
        (inputs.asked.unwrap_or(Metric::Ppv), inputs.rates, inputs.names.condition());
    // The rates would give these away, so they are asked from the table.
    let is_from_table =
        matches!(metric, Metric::Sensitivity | Metric::Specificity | Metric::Fpr | Metric::Fnr);
    let test = if inputs.names.test.is_empty() { "a test" } else { &inputs.names.test };
    let scene = if is_from_table {
        format!("These are the results of {test} for {condition}.")
    } else {
        let [sensitivity, specificity, prevalence] =
            [rates.sensitivity, rates.specificity, rates.prevalence].map(print::rate);
        format!(
            "Of the people you test, {prevalence} have {condition}. You use {test}, with a sensitivity of {sensitivity} and a specificity of {specificity}."
        )
    };
    let people = table_that_gives(rates, inputs.cohort_size);
    let expected = match metric.of(rates) {
        Ok(value) if value.is_finite() => Expected::Number {
            answer: Figure { slug: metric.definition().slug.into(), value },
            others: Hook::all_metrics(if is_from_table { Counts(people).into() } else { rates.into() }),
        },
        outcome => Expected::Choice {
            options: ["Zero", "Infinite", "It is not defined"].map(String::from).into(),
            right: if outcome.is_ok() { 1 } else { 2 },
        },
    };
    let guess = RwSignal::new(None);
    question::mark_on_ppv_curves(guess, metric == Metric::Ppv);
    let quiz =
        Quiz { scene: Text::new(scene), ask: words_for(metric, condition), expected: expected.clone() };
    let question = question::view(quiz, is_from_table.then(|| table_of(Some(people))), guess);
    let line = region(move || {
        let made = guess.get()?;
        untrack(|| {
            question::guess_line(&expected, &made, Box::new(move || metric.of(state.read().rates).ok()))
        })
    });
    let asking = el("div.learn.asking")
        .live_flag("data-answered", move || guess.read().is_some())
        .child(question.child(line));
    fragment().child(asking).child(region(move || guess.get().map(|_| untrack(|| explore::board(state)))))
}
