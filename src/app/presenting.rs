use crate::browser::focus::open_dialog;
use crate::browser::fullscreen;
use crate::state::Screen;
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// Presenting and the full screen end together, however either is left.
pub fn follow(screen: Screen) {
    let is_presenting = Memo::new(move |_| screen.display().presented.is_some());
    let leave_if = move |is_over: bool| {
        if is_over && is_presenting.get() {
            screen.set_key("present", "");
        }
    };
    _ = use_event_listener(document(), ev::fullscreenchange, move |_| match open_dialog() {
        // The browser took an Escape that was meant for the dialog.
        Some(dialog) if is_presenting.get() && !fullscreen::is_on() => dialog.close(),
        _ => leave_if(!fullscreen::is_on()),
    });
    _ = use_event_listener(document(), ev::keydown, move |event| {
        // A browser that fills a field in sends this event with no key.
        let is_escape = event.is_instance_of::<ev::KeyboardEvent>() && event.key() == "Escape";
        leave_if(is_escape && open_dialog().is_none());
    });
    Effect::new(move || _ = (!is_presenting.get()).then(fullscreen::leave));
    Effect::new(move |last: Option<Option<&'static str>>| {
        let presented = screen.display().presented;
        if let Some(panel) = last.flatten().filter(|_| presented.is_none()) {
            request_animation_frame(move || _ = return_to(panel));
        }
        presented
    });
}

/// Brings a panel into view, with the focus on its menu.
fn return_to(panel: &str) -> Option<()> {
    let figure = document().query_selector(&format!("[data-figure={panel}]")).ok()??;
    figure.scroll_into_view_with_bool(false);
    figure.query_selector(".menu summary").ok()??.unchecked_into::<HtmlElement>().focus().ok()
}
