use super::Panels;
use super::finding::{Finding, Verdict};
use super::inputs::Comparison;
use super::report::{difference_in_words, rates_in_words};
use crate::components::quiz::{AfterGuess, QuizCard};
use crate::state::State;
use leptos::prelude::*;
use lessons::{Expected, Guess, Quiz};
use words::{Text, sentences, t};

/// The screen as a class poll. The first guess stands, and the panels appear with the answer.
#[component]
pub fn AskFirst() -> impl IntoView {
    let state = State::<Comparison>::get();
    let inputs = untrack(|| state.read().clone());
    let (quiz, guess) =
        (inputs.question().map(|finding| quiz(&inputs, &finding)), RwSignal::new(None::<Guess>));
    let on_guess = move |made: Guess| guess.set(Some(made));
    view! {
        <div class="learn asking" data-answered=move || guess.read().is_some().then_some("true")>
            {quiz.map(|quiz| view! { <QuizCard quiz guess has_one_try=true on_guess /> })}
        </div>
        <AfterGuess guess>
            <Panels />
        </AfterGuess>
    }
}

fn quiz(inputs: &Comparison, finding: &Finding) -> Quiz {
    let names = inputs.names();
    let mut options: Vec<_> = names.iter().map(|name| t!("compare-ask-clearly", name = name)).collect();
    options.push(t!("compare-verdict", verdict = Verdict::Unclear.slug()));
    let right = match finding.verdict() {
        Verdict::Clear => usize::from(*finding.leader(&names) == names[1]),
        _ => 2,
    };
    let reason = sentences([difference_in_words(finding), finding.remark()]);
    Quiz {
        scene: Text::new(sentences([inputs.origin(), rates_in_words(inputs, finding)])),
        ask: t!("compare-ask", is_sensitivity = finding.is_sensitivity),
        expected: Expected::Choice { options, right, reasons: vec![reason; 3] },
    }
}
