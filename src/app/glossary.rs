use crate::browser::parts::part;
use crate::components::{Deferred, Dialog};
use crate::pages::learn::GlossaryEntry;
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use wasm_bindgen::JsCast;
use web_sys::Element;
use words::t;

/// Any term on any page opens its entry.
#[component]
pub fn GlossaryDialog() -> impl IntoView {
    let (is_open, term) = (RwSignal::new(false), StoredValue::new(String::new()));
    _ = use_event_listener(document(), ev::click, move |event| {
        let pressed =
            event.target().and_then(|target| target.dyn_into::<Element>().ok()?.closest(".term").ok()?);
        if let Some(words) = pressed.and_then(|pressed| pressed.text_content()) {
            term.set_value(words.trim().into());
            is_open.set(true);
        }
    });
    let load =
        part!(learn, glossary: fn(String) -> AnyView = |term| view! { <GlossaryEntry term /> }.into_any());
    view! {
        <Dialog class="glossary" title=t!("app-glossary") is_open>
            <Deferred load let:entry>{entry(term.get_value())}</Deferred>
        </Dialog>
    }
}
