use super::appraisal::{self, PARTS, Part};
use super::questions::QUESTIONS;
use super::verdict::{PrevalenceField, VERDICT};
use super::{Paper, Review};
use crate::components::{CopyBox, Panel, Select, TermHelp};
use crate::state::{PanelInfo, Screen, State};
use leptos::either::Either;
use leptos::prelude::*;
use words::t;

pub const CHECKLIST: PanelInfo = PanelInfo { name: "checklist", title: || t!("paper-appraisal") };

/// The appraisal, with its questions and as text to copy.
#[component]
pub fn ChecklistPanel() -> impl IntoView {
    let review = Review::get();
    let text = move || appraisal::as_text(&review.read());
    view! {
        <Panel info=CHECKLIST>
            <ul class="checklist">{PARTS.map(|part| view! { <ChecklistItem part /> })}</ul>
            <CopyBox label=t!("paper-appraisal-text") action=t!("paper-appraisal-copy") rows=3 text />
        </Panel>
    }
}

/// A verdict, beside the question that it depends on.
#[component]
fn ChecklistItem(
    /// One of the appraisal's.
    part: Part,
) -> impl IntoView {
    let review = Review::get();
    let verdict = Memo::new(move |_| part.verdict(&review.read()));
    let question = match part.question {
        Some(place) => Either::Left(view! { <ChoiceQuestion place /> }),
        None => Either::Right(view! { <PrevalenceQuestion /> }),
    };
    view! {
        <li>
            <div>
                <h3>{(part.heading)()} <TermHelp term=(part.term)() /></h3>
                <p class="result">{move || verdict.get()}</p>
            </div>
            {question}
        </li>
    }
}

/// A question with a list of answers.
#[component]
fn ChoiceQuestion(
    /// Among the questions.
    place: usize,
) -> impl IntoView {
    let (state, question) = (State::<Paper>::get(), QUESTIONS[place]);
    let answers = question.options.iter().enumerate();
    let answers = answers.map(|(answer, key)| (answer.to_string(), (question.label)(key)));
    let options: Vec<_> = [(String::new(), t!("choose"))].into_iter().chain(answers).collect();
    let value = move || state.read().answers[place].map(|answer| answer.to_string()).unwrap_or_default();
    let on_change = move |answer: String| state.edit(|paper| paper.answers[place] = answer.parse().ok());
    let label = (question.text)();
    view! {
        <label class="question">
            {label.clone()}
            <Select label options=Signal::stored(options) value on_change />
        </label>
    }
}

/// Asks for the prevalence, unless the verdict is there to do so.
#[component]
fn PrevalenceQuestion() -> impl IntoView {
    let screen = Screen::get();
    view! {
        <div class="question">
            <Show when=move || !screen.display().shows(VERDICT.name)>
                <PrevalenceField />
            </Show>
        </div>
    }
}
