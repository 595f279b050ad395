use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

/// For a menu. `dismiss` gets true on Escape, and false on a press or focus outside the menu.
pub fn dismiss_on_leaving(menu: Callback<(), Option<Element>>, dismiss: Callback<bool>) {
    for name in ["pointerdown", "focusin", "keydown"] {
        _ = use_event_listener(document(), ev::Custom::<Event>::new(name), move |event| {
            let target = event.target().map(JsCast::unchecked_into);
            match event.dyn_ref::<KeyboardEvent>() {
                Some(key) if key.key() == "Escape" => dismiss.run(true),
                None if menu.run(()).is_some_and(|menu| !menu.contains(target.as_ref())) => {
                    dismiss.run(false)
                }
                _ => (),
            }
        });
    }
}
