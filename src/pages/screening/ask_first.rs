use super::Panels;
use super::inputs::{ANY_FALSE_ALARM, Screening};
use crate::components::quiz::{AfterGuess, GuessPlot, QuizCard};
use crate::state::State;
use leptos::prelude::*;
use lessons::{Expected, Guess, Quantity, Quiz};
use words::{print, t, text};

/// The screen as a class poll. The first guess stands, and the panels appear with the answer.
#[component]
pub fn AskFirst() -> impl IntoView {
    let state = State::<Screening>::get();
    // The question keeps the numbers that it was set with, wherever the sliders go afterwards.
    let set = untrack(|| state.read().clone());
    let scene = text!(
        "screening-scene",
        rounds = set.rounds,
        first = print::rate(set.programme.first.specificity.complement()),
        later = print::rate(set.programme.later_specificity.complement()),
        prevalence = print::rate(set.programme.first.prevalence),
        incidence = print::rate(set.programme.incidence),
    );
    let answer = Quantity::new(ANY_FALSE_ALARM, set.last_round().any_false_alarm).as_headline();
    let expected = Expected::Number { answer, slips: Vec::new(), working: None };
    let quiz = Quiz { scene, ask: t!("screening-ask"), expected: expected.clone() };
    let guess = RwSignal::new(None::<Guess>);
    view! {
        <div class="learn asking" data-answered=move || guess.read().is_some().then_some("true")>
            <QuizCard quiz guess has_one_try=true on_guess=move |made: Guess| guess.set(Some(made))>
                <GuessPlot expected guess live=move || Some(state.read().last_round().any_false_alarm) />
            </QuizCard>
        </div>
        <AfterGuess guess>
            <Panels />
        </AfterGuess>
    }
}
