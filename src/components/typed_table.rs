use crate::state::{Gesture, Screen};
use leptos::prelude::*;

/// Boxes of which each changes many results. Results that are out of sight wait for a pause in typing,
/// as they do for a drag.
#[component]
pub fn TypedTable(
    /// For the style sheets.
    class: &'static str,
    /// The boxes.
    children: Children,
) -> impl IntoView {
    let screen = Screen::get();
    view! {
        <div
            class=class
            on:beforeinput=move |_| screen.set_gesture(Some(Gesture::Typing))
            on:focusout=move |_| screen.set_gesture(None)
        >
            {children()}
        </div>
    }
}
