//! Small things kept in this browser, where it allows that.

use leptos::prelude::window;

pub fn load(key: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(key).ok()?
}

/// An empty value removes the key. Gives `None` if the browser refused.
pub fn save(key: &str, value: &str) -> Option<()> {
    let storage = window().local_storage().ok()??;
    if value.is_empty() { storage.remove_item(key) } else { storage.set_item(key, value) }.ok()
}

/// What is kept only until the tab is closed, so that the next user of a shared computer finds nothing.
pub fn load_for_tab(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(key).ok()?
}

pub fn save_for_tab(key: &str, value: &str) -> Option<()> {
    window().session_storage().ok()??.set_item(key, value).ok()
}
