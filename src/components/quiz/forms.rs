//! The ways to answer. None is a `<form>`, which a sandboxed frame would not submit.

use crate::components::Keyed;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use lessons::{Branch, Expected, Guess, Quantity};
use metrics::Unit;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use words::t;

/// Whichever form suits the answer.
#[component]
pub fn AnswerForm(
    /// The answer, of which only the kind shows.
    expected: Expected,
    /// Gets what the learner gave.
    on_guess: Callback<Guess>,
) -> impl IntoView {
    match expected {
        Expected::Choice { options, .. } => view! { <ChoiceForm options on_guess /> }.into_any(),
        Expected::Number { answer, .. } => view! { <NumberForm answer on_guess /> }.into_any(),
        Expected::Tree(_) => view! { <TreeForm on_guess /> }.into_any(),
    }
}

/// A button for each option.
#[component]
fn ChoiceForm(
    /// Their labels.
    options: Vec<String>,
    /// Gets the one that was pressed.
    on_guess: Callback<Guess>,
) -> impl IntoView {
    let option = move |(place, label): (usize, String)| {
        view! { <button type="button" on:click=move |_| on_guess.run(Guess::Choice(place))>{label}</button> }
    };
    view! {
        <div class="options">
            {options.into_iter().enumerate().map(option).collect_view()}
            <SkipButton on_guess />
        </div>
    }
}

/// One box.
#[component]
fn NumberForm(
    /// Says how to read what is typed.
    answer: Quantity,
    /// Gets the number.
    on_guess: Callback<Guess>,
) -> impl IntoView {
    let label = match answer.unit() {
        Some(Unit::Percent) => t!("quiz-your-percentage"),
        Some(Unit::Score) => t!("quiz-your-score"),
        Some(Unit::Ratio) | None => t!("quiz-your-number"),
    };
    let text = RwSignal::new(String::new());
    let read = Callback::new(move |()| answer.read_guess(&text.get_untracked()).map(Guess::Number));
    view! {
        <TypedForm read on_guess>
            <AnswerBox label text />
        </TypedForm>
    }
}

/// A box for each branch of a frequency tree.
#[component]
fn TreeForm(
    /// Gets the counts.
    on_guess: Callback<Guess>,
) -> impl IntoView {
    let texts = Branch::ALL.map(|_| RwSignal::new(String::new()));
    let read = Callback::new(move |()| Guess::read_tree(&texts.map(|text| text.get_untracked())));
    let answer_box =
        |(branch, text): (Branch, RwSignal<String>)| view! { <AnswerBox label=branch.name() text /> };
    view! {
        <TypedForm read on_guess>
            <div class="branches">{Branch::ALL.into_iter().zip(texts).map(answer_box).collect_view()}</div>
        </TypedForm>
    }
}

/// Boxes that are read on Enter or on Check, and not before.
#[component]
fn TypedForm(
    /// Reads the boxes, or gives advice.
    read: Callback<(), Result<Guess, String>>,
    /// Gets what was read.
    on_guess: Callback<Guess>,
    /// The boxes.
    children: Children,
) -> impl IntoView {
    // Refusals are counted, so that a screen reader speaks even the same one again.
    let refusal = RwSignal::new((0_u32, None::<String>));
    let check = move || match read.run(()) {
        Ok(guess) => on_guess.run(guess),
        Err(advice) => refusal.update(|last| *last = (last.0.wrapping_add(1), Some(advice))),
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && event.target().is_some_and(|it| it.has_type::<HtmlInputElement>()) {
            check();
        }
    };
    let alert = |(_, advice): (u32, Option<String>)| {
        advice.map(|advice| view! { <p class="notice refusal" role="alert">{advice}</p> })
    };
    view! {
        <div class="row" on:keydown=on_key>
            {children()}
            <button type="button" class="primary" on:click=move |_| check()>{t!("quiz-check")}</button>
            <SkipButton on_guess />
            <Keyed value=move || refusal.get() children=alert />
        </div>
    }
}

/// A labelled box for a number.
#[component]
fn AnswerBox(
    /// Stands before the box.
    label: String,
    /// What has been typed.
    text: RwSignal<String>,
) -> impl IntoView {
    view! {
        <label>
            <span>{label}</span>
            <input type="text" inputmode="decimal" autocomplete="off" bind:value=text />
        </label>
    }
}

/// For a learner who would rather not guess.
#[component]
fn SkipButton(
    /// Is told of the skip.
    on_guess: Callback<Guess>,
) -> impl IntoView {
    view! {
        <button type="button" class="quiet" on:click=move |_| on_guess.run(Guess::Skipped)>
            {t!("quiz-skip")}
        </button>
    }
}
