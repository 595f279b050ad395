use super::PatientSheet;
use crate::components::quiz::Poll;
use crate::state::State;
use leptos::prelude::*;
use metrics::Probability;

/// The screen as a class poll.
#[component]
pub fn AskFirst(
    /// The panels.
    children: ChildrenFn,
) -> impl IntoView {
    let state = State::<PatientSheet>::get();
    let set = untrack(|| state.read().clone());
    let (quiz, _) =
        lessons::ask_first::quiz(set.metric(), set.rates(), set.explore.cohort_size, &set.explore.names);
    view! {
        <Poll quiz live=move || state.read().posttest().map(Probability::get)>
            {children()}
        </Poll>
    }
}
