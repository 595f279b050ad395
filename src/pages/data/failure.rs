//! Why there is no result for what the user opened.

use super::reader::Failure;
use super::{Analysis, wording};
use crate::components::{Keyed, recover_from_update};
use analysis::Outcome;
use leptos::prelude::*;
use words::{print, sentences, t};

/// Says why a file did not open, and whose results are there instead.
#[component]
pub fn FailureNotice() -> impl IntoView {
    let reader = Analysis::get().reader;
    let notice = move |failure: Option<Failure>| {
        let failure = failure?;
        let advice = (failure == Failure::NoWorker).then(recover_from_update);
        let file = reader.file.read();
        let kept = file
            .is_open()
            .then(|| t!("data-still-open", file = print::quoted(&wording::file_name(&file.origin))));
        let message = move || {
            let reason = advice.and_then(|advice| advice.get()).unwrap_or_else(|| wording::failure(&failure));
            sentences([reason].into_iter().chain(kept.clone()))
        };
        Some(view! { <p class="notice refusal screen-only" role="alert">{message}</p> })
    };
    view! { <Keyed value=move || reader.failure.get() children=notice /> }
}

/// Says why the open file, read as it is, has no result.
#[component]
pub fn RefusalNotice() -> impl IntoView {
    let outcome = Analysis::get().reader.outcome;
    let reason = move || match &*outcome.read() {
        Some((_, Outcome::Refused(refusal))) => Some(wording::refusal(refusal)),
        _ => None,
    };
    view! {
        <Keyed value=reason let:reason>
            {reason.map(|reason| view! { <p class="notice refusal" role="alert">{reason}</p> })}
        </Keyed>
    }
}
