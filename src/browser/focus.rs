use leptos::prelude::{document, request_animation_frame};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

/// Puts the focus on the first such element, once the page has caught up with a change.
pub fn soon(selector: impl Into<String>) {
    let selector = selector.into();
    request_animation_frame(move || {
        _ = document()
            .query_selector(&selector)
            .ok()
            .flatten()
            .map(|it| it.unchecked_into::<HtmlElement>().focus());
    });
}

/// Scrolls no further than it must to show the first such element.
pub fn reveal_soon(selector: &'static str) {
    request_animation_frame(move || {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        _ = document()
            .query_selector(selector)
            .ok()
            .flatten()
            .map(|it| it.scroll_into_view_with_scroll_into_view_options(&options));
    });
}
