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
    let is_of_all = set.asked == Some(ANY_FALSE_ALARM);
    let chance = move |screening: &Screening| {
        let round = screening.last_round();
        if is_of_all { round.any_false_alarm } else { round.any_false_alarm_if_never_diseased }
    };
    let answer = Quantity::new(ANY_FALSE_ALARM, chance(&set)).as_headline();
    let expected = Expected::Number { answer, slips: Vec::new(), working: None };
    let quiz = Quiz { scene, ask: t!("screening-ask", is_of_all = is_of_all), expected };
    view! {
        <Poll quiz live=move || Some(chance(&state.read()))>
            {children()}
        </Poll>
    }
}
