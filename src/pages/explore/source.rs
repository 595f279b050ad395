use super::Explore;
use crate::state::{Screen, State};
use leptos::either::Either;
use leptos::prelude::*;
use words::t;

/// Says where a published example's numbers come from.
#[component]
pub fn SourceNote() -> impl IntoView {
    let (state, screen) = (State::<Explore>::get(), Screen::get());
    // It goes only once a drag has ended, so that no figure moves under the pointer.
    let source = Memo::new(move |last| {
        let now = state.read().source;
        last.copied().filter(|&last| last != now && screen.is_sliding()).unwrap_or(now)
    });
    move || {
        let example = source.get()?;
        let study = example.study.as_ref()?;
        let citation = match study.doi {
            Some(doi) => Either::Left(view! {
                <a href=format!("https://doi.org/{doi}") target="_blank" rel="noreferrer">{study.citation}</a>
            }),
            None => Either::Right(study.citation),
        };
        let is_changed = move || state.read().rates.prevalence != example.rates.prevalence;
        Some(view! {
            <p class="source">
                {example.provenance()} " " {citation} ". "
                <span class="strong">{move || is_changed().then(|| t!("explore-changed-prevalence"))}</span>
            </p>
        })
    }
}
