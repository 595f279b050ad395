use super::inputs::{ANY_FALSE_ALARM, Screening};
use crate::components::quiz::Poll;
use crate::state::State;
use leptos::prelude::*;
use lessons::{Expected, Quantity, Quiz};
use words::{print, t, text};

/// The screen as a class poll.
#[component]
pub fn AskFirst(
    /// The panels.
    children: ChildrenFn,
) -> impl IntoView {
    let state = State::<Screening>::get();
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
    let quiz = Quiz { scene, ask: t!("screening-ask"), expected };
    view! {
        <Poll quiz live=move || Some(state.read().last_round().any_false_alarm)>
            {children()}
        </Poll>
    }
}
