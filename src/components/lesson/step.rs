//! One step of a lesson: a headline, a little text and one figure.

use super::figure::{Paragraphs, StepFigure};
use super::moving::MovingFigure;
use crate::components::Title;
use crate::components::quiz::{AfterGuess, GuessPlot, QuizCard};
use crate::state::link::Link;
use crate::state::{Pages, Screen};
use leptos::context::Provider;
use leptos::prelude::*;
use lessons::{Expected, FilledStep, Guess, Quiz, Step};
use words::{Text, t};

/// A step whose pages have loaded.
#[component]
pub fn LessonStep(
    /// It stands in for the title of a step that has none.
    lesson_title: String,
    /// The step.
    step: Step,
    /// There is none until a question is answered or skipped.
    #[prop(into)]
    guess: Signal<Option<Guess>>,
    /// Gets the learner's last answer.
    #[prop(into)]
    on_guess: Callback<Guess>,
    /// Gets a first try that was wrong.
    #[prop(optional_no_strip)]
    on_miss: Option<Callback<Guess>>,
    /// Whether that try was used up on an earlier visit.
    #[prop(optional)]
    has_missed: bool,
) -> impl IntoView {
    let pages = Pages::get();
    let filled = step.filled(&pages).ok().filter(|_| step.has_screens(&pages));
    let Some(FilledStep { title, scene, quiz, hint, explanation, stops }) = filled else {
        let refusal = view! {
            <Title text=lesson_title />
            <p class="notice" role="alert">{t!("learn-broken-step")}</p>
        };
        return refusal.into_any();
    };
    let (source, credit, is_question) = (step.source(), step.credit(&pages), step.is_question());
    let task = match (quiz, step.slider().cloned()) {
        (Some(quiz), _) => {
            // The scene stands above the figure, outside the card.
            let (expected, quiz) = (quiz.expected.clone(), Quiz { scene: Text::default(), ..quiz });
            let (given, is_of_ppv) = (step.given().map(Link::parse), step.asks_for_ppv());
            let draws_guess = given.is_none();
            let given = move || given.clone().map(|link| view! { <StepFigure screen=Screen::new(link) /> });
            view! {
                <Show when=move || guess.read().is_none()>{untrack(&given)}</Show>
                <div class="task" class:answered=move || guess.read().is_some()>
                    <QuizCard quiz guess on_guess on_miss has_one_try=has_missed advice=hint draws_guess />
                </div>
                <AfterGuess guess is_of_ppv>
                    <Reveal step=step.clone() expected=expected.clone() guess />
                    <Paragraphs class="explanation" texts=explanation.clone() />
                </AfterGuess>
            }
            .into_any()
        }
        (None, Some(slider)) => view! { <MovingFigure step slider stops /> }.into_any(),
        (None, None) => view! {
            {step.figure().map(|link| view! { <StepFigure screen=Screen::new(Link::parse(link)) /> })}
            <Paragraphs class="explanation" texts=explanation />
        }
        .into_any(),
    };
    let source = move || source.clone().filter(|_| !is_question || guess.read().is_some());
    view! {
        <Title text=if title.is_empty() { lesson_title } else { title } />
        <Paragraphs class="setting" texts=scene />
        {task}
        {move || source().map(|source| view! { <p class="note citation">{source}</p> })}
        {credit.map(|credit| view! { <p class="note citation">{credit}</p> })}
    }
    .into_any()
}

/// The step's figure, with the guess marked.
#[component]
fn Reveal(
    /// The step.
    step: Step,
    /// Its answer.
    expected: Expected,
    /// What the learner gave.
    guess: Signal<Option<Guess>>,
) -> impl IntoView {
    let (link, has_figure) = (Link::parse(&step.link), step.has_figure);
    let curve_marks_it = has_figure && step.asks_for_ppv() && link.get("show") == Some("curve");
    let screen = Screen::new(link);
    // A link with several panels has its controls too, so the answer may move.
    let live = move || step.answer_among(&screen.page().ok()?.results(&screen.link()));
    let line = (!curve_marks_it)
        .then(|| view! { <Provider value=screen><GuessPlot expected guess live /></Provider> });
    match has_figure {
        true => view! { <StepFigure screen>{line}</StepFigure> }.into_any(),
        false => view! { <div class="lone-guess">{line}</div> }.into_any(),
    }
}
