//! The frame of any lesson: where the learner is, and the way forward and back.

use super::Learn;
use super::navigation::link_to;
use crate::browser::fullscreen;
use crate::components::lesson::LessonStep;
use crate::components::{Keyed, PageLink, StepDashes, Toggle, follow_clicker};
use crate::state::{Pages, State};
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use lessons::{Attempt, Expected, Guess, Lesson};
use words::t;

/// One answer to a question, before the attempt has it.
pub struct Try {
    pub step: usize,
    pub guess: Guess,
    pub expected: Expected,
}

/// What differs between a built-in lesson and a lecturer's own.
#[derive(Clone)]
pub struct Playing {
    /// With this learner's numbers.
    pub lesson: StoredValue<Lesson>,
    pub attempt: RwSignal<Attempt>,
    /// The step on screen, from 1. One past the last is the summary.
    pub number: Signal<usize>,
    pub on_try: Callback<Try>,
    /// Gets a step once it is answered or read.
    pub on_done: Callback<usize>,
    pub summary: ViewFn,
    /// Where the summary leads, with its label.
    pub onwards: Option<(Learn, String)>,
    /// Showing an answer costs its mark, so Page Down then does that only on the whole screen.
    pub is_marked: bool,
}

/// A lesson whose pages have loaded.
#[component]
pub fn Player(
    /// The lesson and its record.
    playing: Playing,
    /// They go in its header.
    children: Children,
) -> impl IntoView {
    let Playing { lesson, number, .. } = playing;
    let (title, count) = lesson.with_value(|lesson| (lesson.title(), lesson.steps.len()));
    view! {
        <div class="lesson-frame">
            <article class="lesson">
                <header>
                    <StepDashes number count />
                    <p>{title}</p>
                    {children()}
                </header>
                <Keyed value=move || number.get() let:number>
                    <Slide playing=playing.clone() number />
                </Keyed>
            </article>
        </div>
    }
}

/// A step or the summary, over the buttons that leave it.
#[component]
fn Slide(
    /// The lesson and its record.
    playing: Playing,
    /// The step, from 1. One past the last is the summary.
    number: usize,
) -> impl IntoView {
    let Playing { lesson, attempt, on_try, on_done, summary, onwards, is_marked, .. } = playing;
    let (state, pages) = (State::<Learn>::get(), Pages::get());
    let step = lesson.read_value().steps.get(number.wrapping_sub(1)).cloned();
    let expected =
        StoredValue::new(step.as_ref().and_then(|step| step.quiz(&pages).ok()?).map(|it| it.expected));
    let is_text = step.as_ref().is_some_and(|step| !step.is_question());
    let guess = Memo::new(move |_| attempt.read().reply(number).guess);
    let is_open_question = move || expected.read_value().is_some() && guess.read().is_none();
    let previous = (number > 1).then(|| state.read().at_step(number - 1));
    let next =
        if step.is_some() { Some((state.read().at_step(number + 1), t!("learn-next"))) } else { onwards };

    let record = move |guess: Guess, is_last: bool| {
        let Some(expected) = expected.get_value() else { return };
        on_try.run(Try { step: number, guess, expected: expected.clone() });
        if is_last {
            attempt.write().answer(number, guess, &expected);
            on_done.run(number);
        } else {
            attempt.write().miss(number);
        }
    };
    let pass = move || _ = is_text.then(|| on_done.run(number));
    let turn_to = move |to: Learn| {
        state.jump(to);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    let (ahead, behind) = (next.clone(), previous.clone());
    let forward = move || {
        if !is_open_question() {
            pass();
            ahead.clone().into_iter().for_each(|(next, _)| turn_to(next));
        } else if !is_marked || fullscreen::is_on() {
            record(Guess::Skipped, true);
        }
    };
    follow_clicker(forward, move || behind.clone().into_iter().for_each(turn_to));

    let body = match step {
        Some(step) => view! {
            <LessonStep
                lesson_title=lesson.read_value().title()
                step
                guess
                on_guess=move |guess: Guess| record(guess, true)
                on_miss=Some(Callback::new(move |guess| record(guess, false)))
                has_missed=attempt.read_untracked().reply(number).has_missed
            />
        }
        .into_any(),
        None => summary.run(),
    };
    // The step is recorded first, because following the link removes this listener.
    let onwards = |(next, label): (Learn, String)| {
        view! { <PageLink link=link_to(next) class="primary onwards" on:click:capture=move |_| pass()>{label}</PageLink> }
    };
    view! {
        {body}
        <div class="turn" class:waits=is_open_question>
            {next.map(onwards)}
            {previous.map(|to| view! { <PageLink link=link_to(to) class="quiet">{t!("learn-back")}</PageLink> })}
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
