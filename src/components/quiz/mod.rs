//! Asks for a prediction. Nothing of the answer is on the page until one is given or skipped.

mod forms;
mod given_table;
mod guess_plot;

pub use given_table::GivenTable;
pub use guess_plot::GuessPlot;

use super::Prose;
use crate::state::GuessedPpv;
use forms::AnswerForm;
use leptos::context::Provider;
use leptos::html::P;
use leptos::prelude::*;
use lessons::{Guess, Quiz};
use metrics::Cells;
use words::Text;

/// A scene and a question, with a form that gives way to feedback.
#[component]
pub fn QuizCard(
    /// What is asked, and its answer.
    quiz: Quiz,
    /// A table to work from, between the scene and the question.
    #[prop(optional_no_strip)]
    given: Option<Cells<u64>>,
    /// There is none until the learner answers or skips.
    #[prop(into)]
    guess: Signal<Option<Guess>>,
    /// Gets the learner's answer.
    #[prop(into)]
    on_guess: Callback<Guess>,
    /// They go at the foot of the card.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let Quiz { scene, ask, expected } = quiz;
    let form_or_feedback = move || match guess.get() {
        None => view! { <AnswerForm expected=expected.clone() on_guess /> }.into_any(),
        Some(guess) => view! { <Feedback text=expected.feedback(guess) /> }.into_any(),
    };
    view! {
        <div class="quiz">
            <p class="scene"><Prose text=Signal::stored(scene) /></p>
            {given.map(|people| view! { <GivenTable people /> })}
            <p class="ask">{ask}</p>
            {form_or_feedback}
            {children.map(|children| children())}
        </div>
    }
}

/// What is said of a guess. It takes the focus, because the form that had it is gone.
#[component]
fn Feedback(
    /// The mark and the answer.
    text: Text,
) -> impl IntoView {
    let paragraph = NodeRef::<P>::new();
    Effect::new(move || _ = paragraph.get().map(|paragraph| paragraph.focus()));
    view! {
        <p node_ref=paragraph class="feedback" tabindex="-1"><Prose text=Signal::stored(text) /></p>
    }
}

/// What would give the answer away, and so waits for a guess.
#[component]
pub fn AfterGuess(
    /// The one that the card has.
    #[prop(into)]
    guess: Signal<Option<Guess>>,
    /// Whether the PPV was asked for. If so, any PPV curve inside marks the guess.
    #[prop(optional)]
    is_of_ppv: bool,
    /// They do not exist until then.
    children: ChildrenFn,
) -> impl IntoView {
    let guessed_ppv = Signal::derive(move || match guess.get() {
        Some(Guess::Number(value)) if is_of_ppv => Some(value),
        _ => None,
    });
    view! {
        <Provider value=GuessedPpv(guessed_ppv)>
            <Show when=move || guess.read().is_some()>{children()}</Show>
        </Provider>
    }
}
