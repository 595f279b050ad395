use super::delay::Delay;
use super::events::listen;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::MouseEvent;

/// Whether a press has begun and its click has yet to land. Nothing may move meanwhile.
#[derive(Clone, Copy)]
pub struct Press(RwSignal<bool>);

impl Press {
    pub fn provide() {
        let is_down = RwSignal::new(false);
        let release = Delay::new(0, move || is_down.set(false));
        listen(&document(), "mousedown", move |_| is_down.set(true));
        // A drop-down list swallows the end of a press.
        for name in ["mouseup", "mousemove", "change", "keydown"] {
            listen(&document(), name, move |event| {
                let has_ended = match name {
                    "change" => event_target::<web_sys::Element>(&event).tag_name() == "SELECT",
                    _ => event.dyn_ref::<MouseEvent>().is_none_or(|mouse| mouse.buttons() == 0),
                };
                if has_ended && is_down.get_untracked() {
                    release.restart();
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
