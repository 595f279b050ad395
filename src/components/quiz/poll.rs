use super::{AfterGuess, GuessPlot, QuizCard};
use leptos::prelude::*;
use lessons::{Guess, Quiz};
use metrics::Cells;

/// A screen as a class poll. The first guess stands, and the screen appears with the answer.
#[component]
pub fn Poll(
    /// It keeps the numbers that it was set with, wherever the controls go afterwards.
    quiz: Quiz,
    /// A table to work from.
    #[prop(optional_no_strip)]
    given: Option<Cells<u64>>,
    /// The answer as the controls are now, if it is a number.
    #[prop(optional, into)]
    live: Signal<Option<f64>>,
    /// Whether the PPV is asked for.
    #[prop(optional)]
    is_of_ppv: bool,
    /// The screen's panels.
    children: ChildrenFn,
) -> impl IntoView {
    let (expected, guess) = (quiz.expected.clone(), RwSignal::new(None::<Guess>));
    view! {
        <div class="learn asking" data-answered=move || guess.read().is_some().then_some("true")>
            <QuizCard quiz given guess has_one_try=true on_guess=move |made: Guess| guess.set(Some(made))>
                <GuessPlot expected guess live />
            </QuizCard>
        </div>
        <AfterGuess guess is_of_ppv children />
    }
}
