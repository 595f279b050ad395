//! One step of a lesson: a headline, a little text and one figure.

use super::figure::{Paragraphs, StepFigure};
use super::moving::MovingFigure;
use crate::components::Title;
use crate::components::quiz::{AfterGuess, GuessPlot, QuizCard};
use crate::state::link::Link;
use crate::state::{Pages, Screen};
use leptos::context::Provider;
use leptos::prelude::*;
use lessons::{Expected, FilledStep, Guess, Lesson, Quiz, Step, UnknownName};
use words::{Text, t};

/// A step whose pages have loaded.
#[component]
pub fn LessonStep(
    /// Its title stands in for a step that has none.
    lesson: &'static Lesson,
    /// The step.
    step: &'static Step,
    /// There is none until a question is answered or skipped.
    #[prop(into)]
    guess: Signal<Option<Guess>>,
    /// Gets the learner's answer.
    #[prop(into)]
    on_guess: Callback<Guess>,
) -> impl IntoView {
    let FilledStep { title, scene, quiz, hint, explanation, stops } = match step.filled(&Pages::get()) {
        Ok(filled) => filled,
        Err(UnknownName(name)) => {
            let refusal = view! {
                <Title text=lesson.title() />
                <p class="notice" role="alert">{t!("learn-unknown-name", name = name)}</p>
            };
            return refusal.into_any();
        }
    };
    let task = match (quiz, step.slider()) {
        (Some(quiz), _) => view! { <StepQuestion step quiz hint explanation guess on_guess /> }.into_any(),
        (None, Some(slider)) => view! { <MovingFigure step slider stops /> }.into_any(),
        (None, None) => view! {
            {step.figure().map(|link| view! { <StepFigure screen=Screen::new(Link::parse(link)) /> })}
            <Paragraphs class="explanation" texts=explanation />
        }
        .into_any(),
    };
    let source = move || step.source().filter(|_| !step.is_question() || guess.read().is_some());
    view! {
        <Title text=if title.is_empty() { lesson.title() } else { title } />
        <Paragraphs class="setting" texts=scene />
        {task}
        {move || source().map(|source| view! { <p class="note citation">{source}</p> })}
    }
    .into_any()
}

/// A question, with the figure to work from and then the one that answers it.
#[component]
fn StepQuestion(
    /// The step.
    step: &'static Step,
    /// Its question, filled in.
    quiz: Quiz,
    /// Its own advice after a first miss.
    hint: Text,
    /// Why the answer is what it is.
    explanation: Vec<Text>,
    /// There is none until the learner answers or skips.
    guess: Signal<Option<Guess>>,
    /// Gets the learner's answer.
    on_guess: Callback<Guess>,
) -> impl IntoView {
    // The scene stands above the figure, outside the card.
    let quiz = Quiz { scene: Text::default(), ..quiz };
    let expected = quiz.expected.clone();
    let given =
        move || step.given().map(|link| view! { <StepFigure screen=Screen::new(Link::parse(link)) /> });
    view! {
        <Show when=move || guess.read().is_none()>{untrack(given)}</Show>
        <div class="task" class:answered=move || guess.read().is_some()>
            <QuizCard quiz guess on_guess advice=hint draws_guess=step.given().is_none() />
        </div>
        <AfterGuess guess is_of_ppv=step.asks_for_ppv()>
            <Reveal step expected=expected.clone() guess />
            <Paragraphs class="explanation" texts=explanation.clone() />
        </AfterGuess>
    }
}

/// The step's figure, with the guess marked.
#[component]
fn Reveal(
    /// The step.
    step: &'static Step,
    /// Its answer.
    expected: Expected,
    /// What the learner gave.
    guess: Signal<Option<Guess>>,
) -> impl IntoView {
    let link = Link::parse(&step.link);
    let curve_marks_it = step.figure().is_some() && step.asks_for_ppv() && link.get("show") == Some("curve");
    let screen = Screen::new(link);
    // A link with several panels has its controls too, so the answer may move.
    let live = move || step.answer_among(&screen.page().ok()?.results(&screen.link()));
    let line = (!curve_marks_it)
        .then(|| view! { <Provider value=screen><GuessPlot expected guess live /></Provider> });
    match step.figure() {
        Some(_) => view! { <StepFigure screen>{line}</StepFigure> }.into_any(),
        None => view! { <div class="lone-guess">{line}</div> }.into_any(),
    }
}
