use super::{Explore, Panels};
use crate::components::quiz::{AfterGuess, GuessPlot, QuizCard};
use crate::state::State;
use crate::state::explore::Asked;
use leptos::prelude::*;
use lessons::{Expected, Guess, Quantity};
use metrics::{Metric, Rates};
use words::t;

/// The screen as a class poll. The first guess stands, and the panels appear with the answer.
#[component]
pub fn AskFirst() -> impl IntoView {
    let state = State::<Explore>::get();
    // The question keeps the numbers that it was set with, wherever the sliders go afterwards.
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
    let (expected, guess) = (quiz.expected.clone(), RwSignal::new(None::<Guess>));
    view! {
        <div class="learn asking" data-answered=move || guess.read().is_some().then_some("true")>
            <QuizCard quiz given guess has_one_try=true on_guess=move |made: Guess| guess.set(Some(made))>
                <GuessPlot expected guess live />
            </QuizCard>
        </div>
        <AfterGuess guess is_of_ppv=metric == Metric::Ppv && to_evaluate.is_none()>
            <Panels />
        </AfterGuess>
    }
}

fn number_to_evaluate(rates: Rates) -> Option<f64> {
    Metric::Ppv.of(rates).ok().filter(|&ppv| ppv > 0.0).map(f64::recip)
}
