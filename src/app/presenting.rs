use crate::browser::fullscreen;
use crate::state::Screen;
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use wasm_bindgen::JsCast;

/// Presenting and the full screen end together, however either is left.
pub fn follow(screen: Screen) {
    let is_presenting = Memo::new(move |_| screen.display().presented.is_some());
    let leave_if = move |is_over: bool| {
        if is_over && is_presenting.get() {
            screen.set_key("present", "");
        }
    };
    _ = use_event_listener(document(), ev::fullscreenchange, move |_| leave_if(!fullscreen::is_on()));
    _ = use_event_listener(document(), ev::keydown, move |event| {
        // A browser that fills a field in sends this event with no key.
        let is_escape = event.is_instance_of::<ev::KeyboardEvent>() && event.key() == "Escape";
        leave_if(is_escape && matches!(document().query_selector("dialog[open]"), Ok(None)));
    });
    Effect::new(move || _ = (!is_presenting.get()).then(fullscreen::leave));
}
