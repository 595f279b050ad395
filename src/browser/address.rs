//! The address bar.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

/// The fragment, or else the one that the single file was saved with.
pub fn fragment() -> String {
    let fragment = window().location().hash().ok().filter(|fragment| !fragment.is_empty());
    fragment.or_else(super::offline::start_link).unwrap_or_default()
}

/// This page's address, without its query or fragment.
pub fn site() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['#', '?']).next().unwrap_or_default().into()
}

/// Whether an address only works on this computer.
pub fn is_local(address: &str) -> bool {
    let Ok(url) = web_sys::Url::new(address) else { return true };
    let host = url.hostname();
    !url.protocol().starts_with("http")
        || ["localhost", "[::1]", "0.0.0.0"].contains(&host.as_str())
        || host.ends_with(".localhost")
        || host.starts_with("127.")
}

/// A web address as someone typed or pasted it, made whole and without its fragment.
pub fn web_address(text: &str) -> Option<String> {
    let text = text.trim();
    let scheme = if text.contains("://") { "" } else { "https://" };
    let url = web_sys::Url::new(&format!("{scheme}{text}")).ok()?;
    url.set_hash("");
    let is_named = url.hostname().contains('.') || scheme.is_empty();
    (["http:", "https:"].contains(&url.protocol().as_str()) && is_named && !url.host().contains('%'))
        .then(|| url.href())
}

pub fn is_framed() -> bool {
    window().parent().ok().flatten().is_some_and(|parent| parent != window())
}

/// Back undoes a new entry.
pub fn write_fragment(fragment: &str, is_new_entry: bool) {
    let Ok(history) = window().history() else { return };
    _ = if is_new_entry {
        history.push_state_with_url(&JsValue::NULL, "", Some(fragment))
    } else {
        history.replace_state_with_url(&JsValue::NULL, "", Some(fragment))
    };
}

/// Marks the history entry of an open dialog.
const DIALOG: &str = "dialog";

/// The entry has the same address. A frame adds none, since its history is its host's.
pub fn add_dialog_entry() {
    if let Some(history) = window().history().ok().filter(|_| !is_framed()) {
        _ = history.push_state(&DIALOG.into(), "");
    }
}

/// Does nothing if Back has already left the entry.
pub fn drop_dialog_entry() {
    let Ok(history) = window().history() else { return };
    if history.state().is_ok_and(|state| state == DIALOG) {
        _ = history.back();
    }
}
