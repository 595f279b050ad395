use super::Explore;
use crate::components::quiz::Poll;
use crate::state::State;
use crate::state::explore::Asked;
use leptos::prelude::*;
use lessons::{Expected, Quantity};
use metrics::{Metric, Rates};
use words::t;

/// The screen as a class poll.
#[component]
pub fn AskFirst(
    /// The panels.
    children: ChildrenFn,
) -> impl IntoView {
    let state = State::<Explore>::get();
    let Explore { asked, rates, cohort_size, names, .. } = untrack(|| state.read().clone());
    let metric = if let Some(Asked::Metric(metric)) = asked { metric } else { Metric::Ppv };
    let (mut quiz, given) = lessons::ask_first::quiz(metric, rates, cohort_size, &names);
    // Where no alert finds a case, the question about the PPV stands.
    let to_evaluate = number_to_evaluate(rates).filter(|_| asked == Some(Asked::NumberToEvaluate));
    if let Some(people) = to_evaluate {
        quiz.ask = t!("workload-ask");
        quiz.expected =
            Expected::Number { answer: Quantity::new("nne", people), slips: Vec::new(), working: None };
    }
    let live = move || {
        let rates = state.read().rates;
        if to_evaluate.is_some() { number_to_evaluate(rates) } else { metric.of(rates).ok() }
    };
    view! {
        <Poll quiz given live is_of_ppv=metric == Metric::Ppv && to_evaluate.is_none()>
            {children()}
        </Poll>
    }
}

fn number_to_evaluate(rates: Rates) -> Option<f64> {
    Metric::Ppv.of(rates).ok().filter(|&ppv| ppv > 0.0).map(f64::recip)
}
