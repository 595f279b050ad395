//! For anything that is gone through a step at a time.

use crate::browser::focus::open_dialog;
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use wasm_bindgen::JsCast;
use words::t;

/// A dash for each step, filled as far as the one on screen.
#[component]
pub fn StepDashes(
    /// The step on screen, from 1.
    #[prop(into)]
    number: Signal<usize>,
    /// How many steps there are.
    count: usize,
) -> impl IntoView {
    let label = move || t!("step-position", number = number.get().min(count), count = count);
    let dash = move |step: usize| view! { <span class:reached=move || step <= number.get()></span> };
    view! { <div class="dashes" role="img" aria-label=label>{(1..=count).map(dash).collect_view()}</div> }
}

/// A presentation clicker sends Page Down and Page Up. They work for as long as the component lasts.
pub fn follow_clicker(forward: impl Fn() + 'static, back: impl Fn() + 'static) {
    _ = use_event_listener(document(), ev::keydown, move |event| {
        // A browser that fills a field in sends this event with no key.
        let is_plain = event.is_instance_of::<ev::KeyboardEvent>()
            && !(event.ctrl_key() || event.meta_key() || event.alt_key() || event.shift_key());
        if !is_plain || open_dialog().is_some() {
            return;
        }
        let turn: &dyn Fn() = match event.key().as_str() {
            "PageDown" => &forward,
            "PageUp" => &back,
            _ => return,
        };
        event.prevent_default();
        turn();
    });
}
