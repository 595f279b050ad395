use leptos::prelude::document;

pub fn is_on() -> bool {
    document().fullscreen_element().is_some()
}

pub fn enter() {
    if let Some(root) = document().document_element().filter(|_| document().fullscreen_enabled()) {
        _ = root.request_fullscreen();
    }
}

pub fn leave() {
    if is_on() {
        document().exit_fullscreen();
    }
}
