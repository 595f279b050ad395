use super::Explore;
use crate::components::Citation;
use crate::state::{Screen, State};
use leptos::prelude::*;
use words::t;

/// Says where a published example's numbers come from.
#[component]
pub fn SourceNote() -> impl IntoView {
    let (state, screen) = (State::<Explore>::get(), Screen::get());
    // It goes only once a drag has ended, so that no figure moves under the pointer.
    let source = screen.at_rest(move || state.read().source);
    move || {
        let example = source.get()?;
        let study = example.study.as_ref()?;
        let is_changed = move || state.read().rates.prevalence != example.rates.prevalence;
        Some(view! {
            <p class="source">
                {example.provenance()} " " <span class="citation"><Citation citation=study.citation doi=study.doi /> "."</span> " "
                <span class="strong">{move || is_changed().then(|| t!("explore-changed-prevalence"))}</span>
            </p>
        })
    }
}
