use super::{Panels, PatientSheet};
use crate::components::quiz::{AfterGuess, GuessPlot, QuizCard};
use crate::state::State;
use leptos::prelude::*;
use lessons::Guess;
use metrics::Probability;

/// The screen as a class poll. The first guess stands, and the sheet appears with the answer.
#[component]
pub fn AskFirst() -> impl IntoView {
    let state = State::<PatientSheet>::get();
    // The question keeps the numbers that it was set with, wherever the sliders go afterwards.
    let set = untrack(|| state.read().clone());
    let (quiz, _) =
        lessons::ask_first::quiz(set.metric(), set.rates(), set.explore.cohort_size, &set.explore.names);
    let (expected, guess) = (quiz.expected.clone(), RwSignal::new(None::<Guess>));
    view! {
        <div class="learn asking screen-only" data-answered=move || guess.read().is_some().then_some("true")>
            <QuizCard quiz guess has_one_try=true on_guess=move |made: Guess| guess.set(Some(made))>
                <GuessPlot expected guess live=move || state.read().posttest().map(Probability::get) />
            </QuizCard>
        </div>
        <AfterGuess guess>
            <Panels />
        </AfterGuess>
    }
}
