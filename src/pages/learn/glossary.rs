use super::Learn;
use crate::components::PageHeading;
use crate::state::State;
use crate::state::link::tidy_name;
use leptos::html::Input;
use leptos::prelude::*;
use lessons::glossary::{Term, search};
use words::t;

/// Every term. What is typed to find one is kept in the link.
#[component]
pub fn Glossary() -> impl IntoView {
    let state = State::<Learn>::get();
    let text = move || match &*state.read() {
        Learn::Glossary { find } => find.clone(),
        _ => String::new(),
    };
    let on_text = move |text: String| {
        state.edit(|learn| *learn = Learn::Glossary { find: tidy_name(&text).unwrap_or_default() });
    };
    view! {
        <PageHeading title=t!("question-glossary") />
        <TermFinder text on_text />
    }
}

/// One term, for the dialog that it opens. The user can go on to look for others.
#[component]
pub fn GlossaryEntry(
    /// Any of its names.
    term: String,
) -> impl IntoView {
    let text = RwSignal::new(term);
    view! { <TermFinder text on_text=move |typed: String| text.set(typed) prefers_one=true /> }
}

/// A search box, and the terms that it finds.
#[component]
fn TermFinder(
    /// What to look for.
    #[prop(into)]
    text: Signal<String>,
    /// Gets what was typed.
    #[prop(into)]
    on_text: Callback<String>,
    /// Whether a term is shown alone when the text is exactly its name.
    #[prop(optional)]
    prefers_one: bool,
) -> impl IntoView {
    let (text, input) = (Memo::new(move |_| text.get()), NodeRef::<Input>::new());
    Effect::new(move || {
        let text = text.get();
        // A space that has just been typed is not yet in the link.
        if let Some(input) = input.get().filter(|input| tidy_name(&input.value()) != tidy_name(&text)) {
            input.set_value(&text);
        }
    });
    let found = Memo::new(move |_| {
        let text = text.get();
        let mut found = search(&text);
        if prefers_one && found.first().is_some_and(|term| term.is_named(&text)) {
            found.retain(|term| term.is_named(&text));
        }
        found
    });
    let nothing = || view! { <p role="status">{t!("learn-found-nothing")}</p> };
    view! {
        <label class="listed">
            {t!("learn-find")}
            <input
                node_ref=input
                type="text"
                placeholder=t!("learn-find-examples")
                maxlength="60"
                on:input=move |event| on_text.run(event_target_value(&event))
            />
        </label>
        <Show when=move || !found.read().is_empty() fallback=nothing>
            <dl class="entries">
                <For each=move || found.get() key=|term| term.name.clone() let:term>
                    <Definition term />
                </For>
            </dl>
            <Show when=move || found.read().iter().any(|term| term.formula.is_some())>
                <p class="note">{t!("learn-formula-key")}</p>
            </Show>
        </Show>
    }
}

/// A term with its meaning, its formula and its other names.
#[component]
fn Definition(
    /// The term.
    term: Term,
) -> impl IntoView {
    let Term { name, aliases, meaning, formula } = term;
    let also = (!aliases.is_empty()).then(|| t!("learn-aliases", aliases = aliases.join(", ")));
    let note = |note: String| view! { <dd class="note">{note}</dd> };
    view! {
        <div>
            <dt>{name}</dt>
            <dd>{meaning}</dd>
            {formula.map(note)}
            {also.map(note)}
        </div>
    }
}
