//! One step of a lesson: a scene, a prediction, and then the live figure.

use super::Learn;
use super::navigation::link_to;
use super::screens::load_pages;
use crate::components::quiz::{AfterGuess, GuessPlot, QuizCard};
use crate::components::{Deferred, LinkedScreen, PageLink, Prose};
use crate::state::link::Link;
use crate::state::{Pages, Screen};
use leptos::context::Provider;
use leptos::prelude::*;
use lessons::{Expected, Guess, Quiz, Step, UnknownName};
use words::t;

/// A step, once the pages that its numbers come from have loaded.
#[component]
pub fn LessonStep(
    /// The step.
    step: &'static Step,
    /// Where "Next" leads.
    next: Learn,
    /// Runs when the learner answers or skips.
    #[prop(into)]
    on_answer: Callback<()>,
) -> impl IntoView {
    let pages = Pages::get();
    let build = move |()| match step.quiz(&pages) {
        Ok(quiz) => view! { <StepQuestion step quiz next=next.clone() on_answer /> }.into_any(),
        Err(UnknownName(name)) => {
            view! { <p class="notice" role="alert">{t!("learn-unknown-name", name = name)}</p> }.into_any()
        }
    };
    view! { <Deferred load=move || load_pages(pages, step) children=build /> }
}

/// The question, and what answering it reveals.
#[component]
fn StepQuestion(
    /// The step.
    step: &'static Step,
    /// Its question, filled in.
    quiz: Quiz,
    /// Where "Next" leads.
    next: Learn,
    /// Runs when the learner answers or skips.
    on_answer: Callback<()>,
) -> impl IntoView {
    let (expected, guess) = (quiz.expected.clone(), RwSignal::new(None::<Guess>));
    let on_guess = move |made: Guess| {
        guess.set(Some(made));
        on_answer.run(());
    };
    view! {
        <QuizCard quiz guess on_guess />
        <AfterGuess guess is_of_ppv=step.asks_for_ppv()>
            <Explanation step expected=expected.clone() guess next=next.clone() />
        </AfterGuess>
    }
}

/// Why the answer is what it is, over the step's live figures.
#[component]
fn Explanation(
    /// The step.
    step: &'static Step,
    /// Its answer.
    expected: Expected,
    /// What the learner gave.
    #[prop(into)]
    guess: Signal<Option<Guess>>,
    /// Where "Next" leads.
    next: Learn,
) -> impl IntoView {
    // The figures have a screen of their own, so their sliders leave the lesson's address alone.
    let screen = Screen::new(Link::parse(&step.link));
    let live = move || step.answer_among(&screen.page().ok()?.results(&screen.link()));
    let explanation = step.explanation(&Pages::get()).unwrap_or_default();
    view! {
        <div class="quiz">
            <Provider value=screen>
                <GuessPlot expected guess live />
            </Provider>
            <p><Prose text=Signal::stored(explanation) /></p>
            {step.source().map(|source| view! { <p class="note">{source}</p> })}
        </div>
        <PageLink link=link_to(next) class="primary next">{t!("learn-next")}</PageLink>
        <div class="figures">
            <LinkedScreen screen />
        </div>
    }
}
