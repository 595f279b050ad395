//! What any page may have to say about how it was reached.

use crate::state::{Change, Memory, Screen};
use leptos::prelude::*;
use words::t;

/// What is wrong with the link, and the way to carry on without it.
#[component]
pub fn LinkProblems() -> impl IntoView {
    let screen = Screen::get();
    let problems = Memo::new(move |_| screen.problems());
    let action = move || match problems.read().iter().any(|problem| problem.spoils_results) {
        true => t!("link-use-default"),
        false => t!("link-dismiss"),
    };
    let carry_on = move |_| {
        _ = screen.page().map(|page| screen.open_inputs(page.inputs_link(&screen.link()), Change::Jump))
    };
    view! {
        <Show when=move || !problems.read().is_empty()>
            <div class="notice">
                <div role="alert">
                    <For each=move || problems.get() key=|problem| problem.message.clone() let:problem>
                        <p>{problem.message}</p>
                    </For>
                </div>
                <button type="button" on:click=carry_on>{action}</button>
            </div>
        </Show>
    }
}

/// Offers the user's own entries back, once numbers from another page have taken their place.
#[component]
pub fn DisplacedEntries() -> impl IntoView {
    let (screen, memory) = (Screen::get(), Memory::get());
    let undo =
        move |_| _ = memory.take_displaced_entries().map(|entries| screen.open_inputs(entries, Change::Jump));
    view! {
        <Show when=move || memory.has_displaced_entries()>
            <div class="notice toast screen-only">
                <p role="status">{t!("app-displaced")}</p>
                <button type="button" on:click=undo>{t!("app-bring-back")}</button>
            </div>
        </Show>
    }
}
