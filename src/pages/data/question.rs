//! Asks what the file does not settle.

use super::{Analysis, wording};
use crate::components::{Answer, LabelledSelect, Question};
use import::reading::{Choice, Decision, Subject, next_question};
use leptos::either::Either;
use leptos::prelude::*;
use words::t;

/// The first question that is open, if any is.
#[component]
pub fn OpenQuestion() -> impl IntoView {
    let interpretation = Analysis::get().reader.interpretation;
    let open = move || Some(next_question(&interpretation.read().decisions)).filter(|open| !open.is_empty());
    let question = |decisions: Vec<Decision>| {
        let (prompt, detail) = wording::question(&decisions);
        let answers = match &decisions[..] {
            [only] => {
                let decision = only.clone();
                Either::Left(view! { <Options decision /> })
            }
            _ => Either::Right(view! { <Proposal decisions /> }),
        };
        view! {
            <legend>{prompt}</legend>
            {(!detail.is_empty()).then(|| view! { <p>{detail}</p> })}
            {answers}
        }
    };
    view! { <Question open children=question /> }
}

/// A button for each likely answer.
#[component]
fn Options(
    /// What is asked.
    decision: Decision,
) -> impl IntoView {
    let analysis = Analysis::get();
    let button = |option: &Choice| {
        let (label, given) = (wording::answer(&decision, option), (decision.topic.clone(), option.key()));
        view! { <Answer label on_press=move |()| analysis.answer(vec![given.clone()]) /> }
    };
    let buttons = decision.options.iter().take(decision.offered).map(button).collect_view();
    view! { <div class="answers">{buttons}</div> }
}

/// Answers to several decisions, which the user can edit and then accept together.
#[component]
fn Proposal(
    /// They all have one subject.
    decisions: Vec<Decision>,
) -> impl IntoView {
    let analysis = Analysis::get();
    let draft: Vec<_> =
        decisions.iter().map(|it| (it.topic.clone(), RwSignal::new(it.chosen.key()))).collect();
    let row = |(decision, value): (&Decision, RwSignal<String>)| {
        let (label, share) =
            (wording::label(&decision.topic, &decision.topic.column), wording::share(decision));
        let options: Vec<_> =
            decision.options.iter().map(|option| (option.key(), wording::option(decision, option))).collect();
        view! {
            <div>
                <LabelledSelect label options value on_change=move |key: String| value.set(key) />
                <span class="note">{share}</span>
            </div>
        }
    };
    let rows = decisions.iter().zip(draft.iter().map(|&(_, key)| key)).map(row).collect_view();
    let is_order = decisions.iter().any(|decision| decision.topic.subject == Subject::Grade);
    let label = if is_order { t!("data-use-order") } else { t!("data-use-meanings") };
    let accept =
        move |()| analysis.answer(draft.iter().map(|(topic, key)| (topic.clone(), key.get())).collect());
    view! {
        <div class="proposal">{rows}</div>
        <div class="answers">
            <Answer label on_press=accept />
        </div>
    }
}
