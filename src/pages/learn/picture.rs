//! The illustrations on Learn's cards.

use leptos::prelude::*;

/// A `<symbol id="picture-…">` for each, in the theme's colours.
const SYMBOLS: &str = include_str!("../../../assets/pictures.svg");

/// What every [`Picture`] on the page is drawn from.
#[component]
pub fn PictureSymbols() -> impl IntoView {
    view! { <div class="unseen" aria-hidden="true" inner_html=SYMBOLS></div> }
}

/// It only decorates.
#[component]
pub fn Picture(
    /// One of [`lessons::PICTURES`], or `story`.
    name: &'static str,
) -> impl IntoView {
    view! {
        <svg class="picture" aria-hidden="true">
            <use href=format!("#picture-{name}") />
        </svg>
    }
}

#[test]
fn every_picture_that_a_lesson_may_name_is_drawn() {
    for name in lessons::PICTURES {
        assert!(SYMBOLS.contains(&format!("<symbol id=\"picture-{name}\"")), "{name}");
    }
}
