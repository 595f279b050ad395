//! Asks for a prediction. Nothing of the answer is on the page until the tries are over or skipped.

mod blank;
mod cell_pictures;
mod forms;
mod given_table;
mod guess_plot;
mod poll;
mod typed_share;

pub use blank::AnswerBlank;
pub use given_table::{GivenRows, GivenTable};
pub use guess_plot::GuessPlot;
pub use poll::{Poll, PollProps};

use super::Prose;
use crate::state::GuessedPpv;
use cell_pictures::CellPictures;
use forms::AnswerForm;
use leptos::context::Provider;
use leptos::html::Div;
use leptos::prelude::*;
use lessons::{Feedback, Guess, Quiz};
use metrics::Cells;
use words::{Grid, Text};

/// A scene and a question. A first wrong answer gets its reason and a second try.
#[component]
pub fn QuizCard(
    /// What is asked, and its answer.
    quiz: Quiz,
    /// A table to work from, between the scene and the question.
    #[prop(optional_no_strip)]
    given: Option<Cells<u64>>,
    /// The same, for a table that is not 2×2.
    #[prop(optional_no_strip)]
    rows: Option<Grid>,
    /// There is none until the learner has had their tries or skipped.
    #[prop(into)]
    guess: Signal<Option<Guess>>,
    /// Gets the learner's last answer, once.
    #[prop(into)]
    on_guess: Callback<Guess>,
    /// Is told whether the first try was right. A skip is not.
    #[prop(optional, into)]
    on_first_try: Option<Callback<bool>>,
    /// Gets a first try that leads to a second.
    #[prop(optional_no_strip)]
    on_miss: Option<Callback<Guess>>,
    /// For a guess that is the point in itself, as in a class poll: the answer follows it at once.
    #[prop(optional)]
    has_one_try: bool,
    /// A lesson's own advice, for a first try that is no known slip.
    #[prop(optional)]
    advice: Text,
    /// Draws a percentage as people while it is typed, for a question with no other picture.
    #[prop(optional)]
    draws_guess: bool,
    /// They go at the foot of the card.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let Quiz { scene, ask, expected } = quiz;
    let (expected, missed) = (StoredValue::new(expected), RwSignal::new(None::<Guess>));
    let on_try = Callback::new(move |made: Guess| match missed.get_untracked() {
        // Whoever gives up still sees their first try beside the answer.
        Some(first) => on_guess.run(if made == Guess::Skipped { first } else { made }),
        None => {
            let is_right = expected.read_value().is_right(made);
            let has_more = !has_one_try && expected.read_value().deserves_second_try(made);
            if let Some(on_first_try) = on_first_try {
                on_first_try.run(is_right);
            }
            if has_more {
                missed.set(Some(made));
                on_miss.into_iter().for_each(|on_miss| on_miss.run(made));
            } else {
                on_guess.run(made);
            }
        }
    });
    let (advice, was_answered) = (StoredValue::new(advice), guess.read_untracked().is_some());
    let hint = move || {
        let feedback = expected.read_value().hint_with(missed.get()?, advice.get_value());
        Some(view! { <Remark feedback /> })
    };
    let form_or_feedback = move || match guess.get() {
        None => view! {
            {hint}
            <AnswerForm expected=expected.get_value() missed draws_guess on_guess=on_try />
        }
        .into_any(),
        Some(guess) => {
            let (feedback, is_right) = expected.with_value(|it| (it.feedback(guess), it.is_right(guess)));
            view! { <Remark feedback is_right is_old=was_answered /> }.into_any()
        }
    };
    view! {
        <div class="quiz">
            <p class="scene"><Prose text=Signal::stored(scene) /></p>
            {given.map(|people| view! { <GivenTable people /> })}
            {rows.map(|grid| view! { <GivenRows grid /> })}
            <p class="ask">{ask}</p>
            {form_or_feedback}
            {children.map(|children| children())}
        </div>
    }
}

/// What is said of a guess. It takes the focus, so that it is read out and a phone's keyboard closes.
#[component]
fn Remark(
    /// The words and the cells.
    feedback: Feedback,
    /// Whether the guess was right.
    #[prop(optional)]
    is_right: bool,
    /// Whether the guess was made before the card was shown. The focus then stays where it is.
    #[prop(optional)]
    is_old: bool,
) -> impl IntoView {
    let remark = NodeRef::<Div>::new();
    Effect::new(move || _ = remark.get().filter(|_| !is_old).map(|remark| remark.focus()));
    view! {
        <div node_ref=remark class="feedback" class:right=is_right tabindex="-1">
            <p><Prose text=Signal::stored(feedback.text) /></p>
            {feedback.comparison.map(|comparison| view! { <CellPictures comparison /> })}
        </div>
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
