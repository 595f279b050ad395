//! What every kind of step is made of.

use crate::components::{LinkedScreen, Prose};
use crate::state::Screen;
use leptos::prelude::*;
use words::Text;

/// Another page's panel on a card. One panel is bare, and several keep their controls.
#[component]
pub fn StepFigure(
    /// A screen of its own, so that it leaves the lesson's address alone.
    screen: Screen,
    /// They go at the foot of the card.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let is_bare = untrack(|| screen.display().panels.len() == 1);
    view! {
        <div class="exhibit" class:bare=is_bare>
            <LinkedScreen screen />
            {children.map(|children| children())}
        </div>
    }
}

/// A lesson's own words.
#[component]
pub fn Paragraphs(
    /// For the style sheets.
    class: &'static str,
    /// One for each paragraph.
    texts: Vec<Text>,
) -> impl IntoView {
    let paragraph = |text: Text| view! { <p><Prose text=Signal::stored(text) /></p> };
    view! { <div class=class>{texts.into_iter().map(paragraph).collect_view()}</div> }
}
