//! The ways to answer. None is a `<form>`, which a sandboxed frame would not submit.

use super::typed_share::TypedShare;
use crate::components::Keyed;
use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use lessons::{Branch, Expected, Guess};
use metrics::Unit;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use words::t;

/// Whichever form suits the answer.
#[component]
pub fn AnswerForm(
    /// The answer, of which only the kind shows.
    expected: Expected,
    /// A first try that was wrong.
    #[prop(into)]
    missed: Signal<Option<Guess>>,
    /// Whether a percentage is drawn as people while it is typed.
    draws_guess: bool,
    /// Gets what the learner gave.
    on_guess: Callback<Guess>,
) -> impl IntoView {
    match expected {
        Expected::Choice { options, .. } => view! { <ChoiceForm options missed on_guess /> }.into_any(),
        Expected::Number { ref answer, .. } => {
            let label = match answer.unit() {
                Some(Unit::Percent) => t!("quiz-your-percentage"),
                Some(Unit::Score) => t!("quiz-your-score"),
                Some(Unit::Ratio) | None => t!("quiz-your-number"),
            };
            let (text, needs_minus) = (RwSignal::new(String::new()), answer.can_be_negative());
            let is_drawn = draws_guess && answer.unit() == Some(Unit::Percent);
            let read = Callback::new(move |()| expected.read_number(&text.get_untracked()));
            view! {
                <TypedForm read missed on_guess>
                    <AnswerBox label text needs_minus />
                </TypedForm>
                <Show when=move || is_drawn && missed.read().is_none()>
                    <TypedShare text />
                </Show>
            }
            .into_any()
        }
        Expected::Tree(_) => view! { <TreeForm expected missed on_guess /> }.into_any(),
    }
}

/// The rest of a double click would use up the second try.
fn once(action: impl Fn()) -> impl Fn(MouseEvent) {
    move |click| _ = (click.detail() < 2).then(&action)
}

/// A button for each option.
#[component]
fn ChoiceForm(
    /// Their labels.
    options: Vec<String>,
    /// An option that was wrong, and cannot be pressed again.
    missed: Signal<Option<Guess>>,
    /// Gets the one that was pressed.
    on_guess: Callback<Guess>,
) -> impl IntoView {
    let option = move |(place, label): (usize, String)| {
        let choice = Guess::Choice(place);
        view! {
            <button
                type="button"
                disabled=move || missed.get() == Some(choice)
                on:click=once(move || on_guess.run(choice))
            >
                {label}
            </button>
        }
    };
    view! {
        <div class="options">
            {options.into_iter().enumerate().map(option).collect_view()}
            <SkipButton on_guess />
        </div>
    }
}

/// A box for each branch of a frequency tree.
#[component]
fn TreeForm(
    /// Says which boxes of a first try were wrong.
    expected: Expected,
    /// That first try.
    missed: Signal<Option<Guess>>,
    /// Gets the counts.
    on_guess: Callback<Guess>,
) -> impl IntoView {
    let texts = Branch::ALL.map(|_| RwSignal::new(String::new()));
    let read = Callback::new(move |()| Guess::read_tree(&texts.map(|text| text.get_untracked())));
    let wrong = Memo::new(move |_| Some(expected.mark(missed.get()?)?.wrong_branches));
    let answer_box = move |(branch, text): (Branch, RwSignal<String>)| {
        let is_wrong = move || wrong.read().iter().flatten().any(|&(wrong, _)| wrong == branch);
        view! { <AnswerBox label=branch.name() text is_wrong /> }
    };
    view! {
        <TypedForm read missed on_guess>
            <div class="branches">
                <b>{t!("quiz-tree-top")}</b>
                {Branch::ALL.into_iter().zip(texts).map(answer_box).collect_view()}
            </div>
        </TypedForm>
    }
}

/// Boxes that are read on Enter or on Check, and not before.
#[component]
fn TypedForm(
    /// Reads the boxes, or gives advice.
    read: Callback<(), Result<Guess, String>>,
    /// A first try that was wrong.
    missed: Signal<Option<Guess>>,
    /// Gets what was read.
    on_guess: Callback<Guess>,
    /// The boxes.
    children: Children,
) -> impl IntoView {
    // Refusals are counted, so that a screen reader speaks even the same one again.
    let refusal = RwSignal::new((0_u32, None::<String>));
    let check = move || {
        let reading = read.run(());
        refusal.update(|last| *last = (last.0.wrapping_add(1), reading.clone().err()));
        if let Ok(guess) = reading {
            on_guess.run(guess);
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let is_in_box = event.target().is_some_and(|it| it.has_type::<HtmlInputElement>());
        if event.key() == "Enter" && is_in_box && !event.repeat() {
            check();
        }
    };
    let alert = |(_, advice): (u32, Option<String>)| {
        advice.map(|advice| view! { <p class="notice refusal" role="alert">{advice}</p> })
    };
    let label = move || if missed.read().is_some() { t!("quiz-check-again") } else { t!("quiz-check") };
    view! {
        <div class="row answering" on:keydown=on_key>
            {children()}
            <button type="button" class="primary" on:click=once(check)>{label}</button>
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
    /// A phone's number pad has no minus sign.
    #[prop(optional)]
    needs_minus: bool,
    /// Whether its first try was wrong.
    #[prop(optional, into)]
    is_wrong: Signal<bool>,
) -> impl IntoView {
    view! {
        <label>
            <span>{label}</span>
            <input
                type="text"
                inputmode=if needs_minus { "text" } else { "decimal" }
                autocomplete="off"
                aria-invalid=move || is_wrong.get().then_some("true")
                bind:value=text
            />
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
        <button type="button" class="quiet" on:click=once(move || on_guess.run(Guess::Skipped))>
            {t!("quiz-skip")}
        </button>
    }
}
