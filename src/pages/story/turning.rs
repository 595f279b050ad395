//! The ways from one step to another.

use super::{Story, script};
use crate::components::{PageLink, StepDashes, follow_clicker};
use crate::state::{Change, Inputs, State};
use charts::StoryStep;
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};
use words::t;

type Way = fn(StoryStep) -> Option<StoryStep>;

fn turn(state: State<Story>, way: Way) {
    if let Some(step) = way(untrack(|| state.read().step)) {
        state.change(Change::Jump, |story| story.step = step);
    }
}

/// The way that a key leads, unless the focused control or the window has a use for it.
fn way_of(event: &KeyboardEvent) -> Option<Way> {
    let is_plain = event.is_instance_of::<KeyboardEvent>()
        && !(event.ctrl_key() || event.meta_key() || event.alt_key() || event.shift_key() || event.repeat());
    let (target, root) = (event.target()?.dyn_into::<Element>().ok()?, document().document_element()?);
    let is_in = |selector| target.closest(selector).is_ok_and(|found| found.is_some());
    if !is_plain || is_in("dialog, .masthead") {
        return None;
    }
    let scrolls = root.scroll_height() > root.client_height();
    match event.key().as_str() {
        " " | "Enter" if !is_in("a, button") => Some(StoryStep::next),
        _ if is_in("input") => None,
        "ArrowRight" => Some(StoryStep::next),
        "ArrowLeft" => Some(StoryStep::previous),
        "ArrowDown" if !scrolls => Some(StoryStep::next),
        "ArrowUp" if !scrolls => Some(StoryStep::previous),
        _ => None,
    }
}

/// How far the story has got, and a way out of it.
#[component]
pub fn Progress() -> impl IntoView {
    let state = State::<Story>::get();
    view! {
        <div class="story-progress">
            <StepDashes number=move || state.read().step.number() count=StoryStep::ALL.len() />
            <Show when=move || state.read().step == StoryStep::Guess>
                <PageLink class="quiet" link=move || state.read().to_explore().link()>{t!("story-skip")}</PageLink>
            </Show>
        </div>
    }
}

/// On and back, by pointer, keyboard or clicker.
#[component]
pub fn StepButtons() -> impl IntoView {
    let state = State::<Story>::get();
    follow_clicker(move || turn(state, StoryStep::next), move || turn(state, StoryStep::previous));
    _ = use_event_listener(document(), ev::keydown, move |event| {
        if let Some(way) = way_of(&event) {
            event.prevent_default();
            turn(state, way);
        }
    });
    let label = Memo::new(move |_| script::onward(&state.read()));
    let leave = move || {
        view! { <PageLink class="primary" link=move || state.read().to_explore().link()>{label}</PageLink> }
    };
    view! {
        <div class="story-buttons">
            <Show when=move || state.read().step.next().is_some() fallback=leave>
                <button type="button" class="primary" on:click=move |_| turn(state, StoryStep::next)>{label}</button>
            </Show>
            <Show when=move || state.read().step.previous().is_some()>
                <button type="button" class="quiet" on:click=move |_| turn(state, StoryStep::previous)>
                    {t!("story-back")}
                </button>
            </Show>
        </div>
    }
}
