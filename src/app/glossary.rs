use crate::browser::address;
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
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let pressed = target.and_then(|target| target.closest(".term, [data-term]").ok()?);
        if let Some(words) =
            pressed.and_then(|it| it.get_attribute("data-term").or_else(|| it.text_content()))
        {
            term.set_value(words.trim().into());
            is_open.set(true);
        }
    });
    close_on_back(is_open);
    let load =
        part!(learn, glossary: fn(String) -> AnyView = |term| view! { <GlossaryEntry term /> }.into_any());
    view! {
        <Dialog class="glossary" title=t!("app-glossary") is_open>
            <Deferred load let:entry>{entry(term.get_value())}</Deferred>
        </Dialog>
    }
}

/// The open dialog has a history entry of its own, so Back closes it and leaves the page alone.
fn close_on_back(is_open: RwSignal<bool>) {
    let is_shown = Memo::new(move |_| is_open.get());
    let follow = |&is_shown: &bool, _: Option<&bool>, _| match is_shown {
        true => address::add_dialog_entry(),
        false => address::drop_dialog_entry(),
    };
    Effect::watch(move || is_shown.get(), follow, false);
    _ = use_event_listener(window(), ev::popstate, move |_| is_open.set(false));
}
