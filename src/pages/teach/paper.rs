//! The open lesson as worksheets, and their key.

use super::drafts::Drafts;
use super::inputs::{Section, Teach};
use crate::components::lesson::{Paragraphs, StepFigure};
use crate::components::quiz::AnswerBlank;
use crate::components::{Choice, Keyed, Waiting};
use crate::state::link::Link;
use crate::state::{Change, Pages, Screen, State};
use leptos::prelude::*;
use lessons::{FilledStep, Lesson, Step};
use words::{Text, t};

const VERSIONS: [&str; 3] = ["A", "B", "C"];

/// A version for each letter, where the lesson's numbers vary.
#[component]
pub fn Worksheets() -> impl IntoView {
    let (state, drafts, pages) = (State::<Teach>::get(), Drafts::get(), Pages::get());
    let is_key = move || state.read().section == Section::Key;
    let choose = move |place: usize| {
        state.edit(|it| it.section = if place == 1 { Section::Key } else { Section::Worksheet })
    };
    let variants =
        Memo::new(move |_| drafts.lesson.read().variants(&pages).take(VERSIONS.len()).collect::<Vec<_>>());
    let sheets = move |(variants, is_key): (Vec<(u64, Lesson)>, bool)| {
        let has_letters = variants.len() > 1;
        let sheet =
            |((_, lesson), letter)| view! { <Sheet lesson letter=has_letters.then_some(letter) is_key /> };
        variants.into_iter().zip(VERSIONS).map(sheet).collect_view()
    };
    view! {
        <div class="lesson-sheets">
            <p class="row screen-only">
                <Choice
                    label=t!("practice-sheet")
                    options=[t!("practice-sheet-questions"), t!("practice-sheet-key")]
                    value=move || usize::from(is_key())
                    on_change=choose
                />
                <button type="button" class="primary" on:click=|_| _ = window().print()>{t!("practice-sheet-print")}</button>
                <button type="button" on:click=move |_| state.change(Change::Jump, |it| it.section = Section::Builder)>
                    {t!("learn-edit")}
                </button>
                <span class="note">{move || t!("handout-versions", count = variants.read().len())}</span>
            </p>
            <Show when=move || drafts.awaited.read().is_empty() fallback=Waiting>
                <Keyed value=move || (variants.get(), is_key()) children=sheets />
            </Show>
        </div>
    }
}

/// One version, which starts a page.
#[component]
fn Sheet(
    /// With this version's numbers.
    lesson: Lesson,
    /// There is none where there is one version.
    letter: Option<&'static str>,
    /// Whether it has the answers.
    is_key: bool,
) -> impl IntoView {
    let about = t!(
        "handout-about",
        is_key = is_key,
        has_letter = letter.is_some(),
        letter = letter.unwrap_or_default()
    );
    let item = |(number, step): (usize, &Step)| {
        (step.is_question() || !is_key)
            .then(|| view! { <li value=number><PrintedStep step=step.clone() is_key /></li> })
    };
    view! {
        <section class="paper-sheet">
            <h2>{lesson.title()}</h2>
            <p class="row"><b>{about}</b>{(!is_key).then(|| view! { <span>{t!("handout-name")}</span> })}</p>
            <ol class="sheet">{(1..).zip(&lesson.steps).map(item).collect_view()}</ol>
        </section>
    }
}

/// On a worksheet, all that the player shows before the answer. In a key, the answer and its explanation.
#[component]
fn PrintedStep(
    /// The step.
    step: Step,
    /// Whether it is in the key.
    is_key: bool,
) -> impl IntoView {
    let FilledStep { title, scene, quiz, explanation, .. } = step.filled(&Pages::get()).ok()?;
    let working = if is_key { step.working(&Pages::get()) } else { Vec::new() };
    let figure = if step.is_question() { step.given() } else { step.figure() }.filter(|_| !is_key);
    let is_explained = is_key || !step.is_question();
    let question = quiz.map(|quiz| {
        let answer = match is_key {
            true => view! { <p class="strong key">{quiz.expected.as_key()}</p> }.into_any(),
            false => view! { <AnswerBlank expected=quiz.expected /> }.into_any(),
        };
        view! { <p class="strong">{quiz.ask}</p>{answer} }
    });
    Some(view! {
        {(!title.is_empty()).then(|| view! { <h3>{title}</h3> })}
        <Paragraphs class="setting" texts=scene />
        {figure.map(|link| view! { <StepFigure screen=Screen::new(Link::parse(link)) /> })}
        {question}
        <Paragraphs class="explanation" texts=working.into_iter().map(Text::new).collect() />
        {is_explained.then(|| view! { <Paragraphs class="explanation" texts=explanation /> })}
        {step.source().filter(|_| is_explained).map(|source| view! { <p class="note">{source}</p> })}
        {step.credit(&Pages::get()).map(|credit| view! { <p class="note">{credit}</p> })}
    })
}
