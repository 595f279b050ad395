use super::drafts::Drafts;
use crate::state::Pages;
use leptos::ev::KeyboardEvent;
use leptos::html::Input;
use leptos::prelude::*;
use lessons::names::{LiveNumber, NumberKind};
use words::t;

/// Every number of the open step's screen, by name.
#[component]
pub fn NumberMenu(
    /// Gets the name of the one that was chosen.
    #[prop(into)]
    on_choose: Callback<String>,
) -> impl IntoView {
    let mut numbers = untrack(|| Drafts::get().step()).live_numbers(&Pages::get());
    // Explore's sensitivity is both an input and a result.
    let inputs: Vec<_> = numbers.iter().filter(|it| it.kind == NumberKind::Input).cloned().collect();
    numbers.retain(|it| {
        it.kind == NumberKind::Input
            || !inputs.iter().any(|input| input.label == it.label && input.printed == it.printed)
    });
    let (numbers, wanted, search) =
        (StoredValue::new(numbers), RwSignal::new(String::new()), NodeRef::<Input>::new());
    Effect::new(move || _ = search.get().map(|search| request_animation_frame(move || _ = search.focus())));

    let found = move || {
        let wanted = wanted.read().trim().to_lowercase();
        let fits = |it: &LiveNumber| {
            format!("{} {} {}", it.label, it.name, it.printed).to_lowercase().contains(&wanted)
        };
        numbers.get_value().into_iter().filter(fits).collect::<Vec<_>>()
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            event.prevent_default();
            found().into_iter().take(1).for_each(|first| on_choose.run(first.name));
        }
    };
    let button = move |LiveNumber { name, label, printed, .. }: LiveNumber| {
        view! { <button type="button" on:click=move |_| on_choose.run(name.clone())>{label}" "<b>{printed}</b></button> }
    };
    let group = move |(kind, heading): (NumberKind, String)| {
        let buttons: Vec<_> = found().into_iter().filter(|it| it.kind == kind).map(button).collect();
        (!buttons.is_empty()).then(|| view! { <h3>{heading}</h3><div class="numbers">{buttons}</div> })
    };
    let groups = move || {
        let kinds = [NumberKind::Input, NumberKind::People, NumberKind::Result];
        kinds
            .into_iter()
            .zip([t!("builder-inputs"), t!("builder-people"), t!("builder-results")])
            .map(group)
            .collect_view()
    };
    view! {
        <input
            node_ref=search
            type="text"
            aria-label=t!("builder-find-number")
            placeholder=t!("builder-find-number")
            bind:value=wanted
            on:keydown=on_key
        />
        {groups}
        <p class="note">{move || if found().is_empty() { t!("builder-no-numbers") } else { t!("builder-insert-key") }}</p>
    }
}
