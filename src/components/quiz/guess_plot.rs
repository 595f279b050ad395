use crate::components::{Plot, drawing};
use charts::GuessLine;
use leptos::prelude::*;
use lessons::{Expected, Guess, Quantity};
use words::t;

/// The guess beside the live value. There is nothing to draw for a choice or a skipped question.
#[component]
pub fn GuessPlot(
    /// The answer as the question was set.
    expected: Expected,
    /// The one that the card has.
    #[prop(into)]
    guess: Signal<Option<Guess>>,
    /// The answer as the sliders are now.
    #[prop(into)]
    live: Signal<Option<f64>>,
) -> impl IntoView {
    move || {
        let (Expected::Number { answer, .. }, Guess::Number(guess)) = (&expected, guess.get()?) else {
            return None;
        };
        let answer = answer.clone();
        let figure = drawing(move || line(&answer, guess, live.get().unwrap_or(answer.value)));
        Some(view! { <div class="guess"><Plot figure /></div> })
    }
}

fn line(answer: &Quantity, guess: f64, now: f64) -> GuessLine {
    let value = answer.with(now).to_string();
    let label = if now == answer.value {
        t!("quiz-line-answer", value = value)
    } else {
        t!("quiz-line-now", value = value)
    };
    GuessLine {
        unit: answer.unit(),
        guess: (t!("quiz-line-guess", value = answer.print_guess(guess)), guess),
        value: (label, now),
    }
}
