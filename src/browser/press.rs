use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use leptos_use_timeout_fn::use_timeout_fn;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

/// Whether a press has begun and its click has yet to land. Nothing may move meanwhile.
#[derive(Clone, Copy)]
pub struct Press(RwSignal<bool>);

impl Press {
    pub fn provide() {
        let is_down = RwSignal::new(false);
        let release = use_timeout_fn(move |()| is_down.set(false), 0.0).start;
        // A drop-down list swallows the end of a press.
        for name in ["mousedown", "mouseup", "mousemove", "change", "keydown"] {
            let release = release.clone();
            _ = use_event_listener(document(), ev::Custom::<Event>::new(name), move |event| {
                let has_ended = match name {
                    "mousedown" => return is_down.set(true),
                    "change" => event_target::<Element>(&event).tag_name() == "SELECT",
                    _ => event.dyn_ref::<MouseEvent>().is_none_or(|mouse| mouse.buttons() == 0),
                };
                if has_ended && is_down.get_untracked() {
                    release(());
                }
            });
        }
        provide_context(Self(is_down));
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn is_down(self) -> bool {
        self.0.get()
    }
}
