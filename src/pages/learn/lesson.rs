//! The frame of a lesson: where the learner is, and the way forward and back.

use super::Learn;
use super::navigation::link_to;
use super::screens::load_pages;
use super::step::LessonStep;
use super::summary::Summary;
use crate::browser::fullscreen;
use crate::components::{Deferred, Keyed, PageLink, StepDashes, Toggle, follow_clicker};
use crate::state::progress::Progress;
use crate::state::{Pages, State};
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use lessons::{Guess, Lesson};
use words::t;

/// A lesson, once the pages that its numbers come from have loaded.
#[component]
pub fn LessonSection(
    /// Its place among the built-in ones.
    place: usize,
) -> impl IntoView {
    let (lesson, pages, state) = (lessons::built_in().get(place)?, Pages::get(), State::<Learn>::get());
    let number = Memo::new(move |last| match *state.read() {
        Learn::Lesson { step, .. } => step,
        _ => last.copied().unwrap_or(1),
    });
    // Going back to a question shows its answer again, until the lesson is left.
    let guesses: Vec<_> = lesson.steps.iter().map(|_| RwSignal::new(None::<Guess>)).collect();
    let guesses = StoredValue::new(guesses);
    let guess_at =
        move |number: usize| guesses.read_value().get(number.wrapping_sub(1)).copied().unwrap_or_default();
    let player = move |()| {
        view! {
            <article class="lesson">
                <header>
                    <StepDashes number count=lesson.steps.len() />
                    <p>{lesson.title()}</p>
                    <PageLink link=link_to(Learn::Contents)>{t!("learn-all-lessons")}</PageLink>
                </header>
                <Keyed value=move || number.get() let:number>
                    <Slide lesson place number guess=guess_at(number) />
                </Keyed>
            </article>
        }
    };
    Some(view! { <Deferred load=move || load_pages(pages, lesson) children=player /> })
}

/// A step or the summary, over the buttons that leave it.
#[component]
fn Slide(
    /// The lesson.
    lesson: &'static Lesson,
    /// Its place among the built-in ones.
    place: usize,
    /// The step, from 1. One past the last is the summary.
    number: usize,
    /// The answer that was given to it.
    guess: RwSignal<Option<Guess>>,
) -> impl IntoView {
    let (state, progress) = (State::<Learn>::get(), Progress::get());
    let step = number.checked_sub(1).and_then(|index| lesson.steps.get(index));
    let is_open_question = move || step.is_some_and(|step| step.is_question()) && guess.read().is_none();
    let previous = (number > 1).then(|| Learn::Lesson { place, step: number - 1 });
    let (next, label) = match (step, lessons::built_in().get(place + 1)) {
        (Some(_), _) => (Learn::Lesson { place, step: number + 1 }, t!("learn-next")),
        (None, Some(_)) => (Learn::Lesson { place: place + 1, step: 1 }, t!("learn-next-lesson")),
        (None, None) => (Learn::Contents, t!("learn-all-lessons")),
    };
    let (next_link, previous_link) = (link_to(next.clone()), previous.clone().map(link_to));

    let on_guess = move |made: Guess| {
        guess.set(Some(made));
        progress.record(&lesson.id, number);
    };
    let pass = move || {
        if step.is_some_and(|step| !step.is_question()) {
            progress.record(&lesson.id, number);
        }
    };
    let turn_to = move |to: Learn| {
        state.jump(to);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    let forward = move || {
        if is_open_question() {
            on_guess(Guess::Skipped);
        } else {
            pass();
            turn_to(next.clone());
        }
    };
    follow_clicker(forward, move || previous.clone().into_iter().for_each(turn_to));

    let body = match step {
        Some(step) => view! { <LessonStep lesson step guess on_guess /> }.into_any(),
        None => view! { <Summary lesson next_place=place + 1 /> }.into_any(),
    };
    view! {
        {body}
        <div class="turn" class:waits=is_open_question>
            // The step is recorded first, because following the link removes this listener.
            <PageLink link=next_link class="primary onwards" on:click:capture=move |_| pass()>{label}</PageLink>
            {previous_link.map(|link| view! { <PageLink link class="quiet">{t!("learn-back")}</PageLink> })}
            <PresentButton />
        </div>
    }
}

/// Gives the lesson the whole screen, where the style sheets enlarge it.
#[component]
fn PresentButton() -> impl IntoView {
    let is_on = RwSignal::new(fullscreen::is_on());
    _ = use_event_listener(document(), ev::fullscreenchange, move |_| is_on.set(fullscreen::is_on()));
    let on_press = move |()| if fullscreen::is_on() { fullscreen::leave() } else { fullscreen::enter() };
    document().fullscreen_enabled().then(|| view! { <Toggle label=t!("learn-present") is_on on_press /> })
}
