use leptos::prelude::{document, request_animation_frame};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

fn first<T: JsCast>(selector: &str) -> Option<T> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// While there is one, the keyboard is its own.
pub fn open_dialog() -> Option<HtmlDialogElement> {
    first("dialog[open]")
}

/// Puts the focus on the first such element, once the page has caught up with a change.
pub fn soon(selector: impl Into<String>) {
    let selector = selector.into();
    request_animation_frame(move || _ = first(&selector).map(|it: HtmlElement| it.focus()));
}

/// Scrolls no further than it must to show the first such element.
pub fn reveal_soon(selector: &'static str) {
    request_animation_frame(move || {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        _ = first(selector)
            .map(|it: HtmlElement| it.scroll_into_view_with_scroll_into_view_options(&options));
    });
}
