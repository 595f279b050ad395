use super::{Explore, Panels};
use crate::components::quiz::{AfterGuess, GuessPlot, QuizCard};
use crate::state::State;
use leptos::prelude::*;
use lessons::Guess;
use metrics::Metric;

/// The screen as a class poll. The first guess stands, and the panels appear with the answer.
#[component]
pub fn AskFirst() -> impl IntoView {
    let state = State::<Explore>::get();
    // The question keeps the numbers that it was set with, wherever the sliders go afterwards.
    let Explore { asked, rates, cohort_size, names, .. } = untrack(|| state.read().clone());
    let metric = asked.unwrap_or(Metric::Ppv);
    let (quiz, given) = lessons::ask_first::quiz(metric, rates, cohort_size, &names);
    let (expected, guess) = (quiz.expected.clone(), RwSignal::new(None::<Guess>));
    view! {
        <div class="learn asking" data-answered=move || guess.read().is_some().then_some("true")>
            <QuizCard quiz given guess has_one_try=true on_guess=move |made: Guess| guess.set(Some(made))>
                <GuessPlot expected guess live=move || metric.of(state.read().rates).ok() />
            </QuizCard>
        </div>
        <AfterGuess guess is_of_ppv=metric == Metric::Ppv>
            <Panels />
        </AfterGuess>
    }
}
