//! What every kind of step is made of.

use crate::components::{LinkedScreen, Prose};
use crate::state::{Pages, PanelInfo, Screen};
use leptos::html::Div;
use leptos::prelude::*;
use words::{Text, t};

/// Another page's panel on a card. One panel of results is bare, and several keep their controls.
#[component]
pub fn StepFigure(
    /// A screen of its own, so that it leaves the lesson's address alone.
    screen: Screen,
    /// They go at the foot of the card.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    untrack(|| Pages::get().for_step(&screen.link()))?;
    let is_bare =
        matches!(untrack(|| screen.display().panels)[..], [only] if !PanelInfo::CONTROLS.contains(&only));
    let card = NodeRef::<Div>::new();
    let present = move |_| match card.get() {
        Some(card) if document().fullscreen_element().as_ref() != Some(card.as_ref()) => {
            _ = card.request_fullscreen()
        }
        _ => document().exit_fullscreen(),
    };
    let present = document().fullscreen_enabled().then(|| {
        let label = t!("learn-enlarge-figure");
        view! { <button type="button" class="enlarge screen-only" title=label.clone() aria-label=label on:click=present /> }
    });
    Some(view! {
        <div node_ref=card class="exhibit" class:bare=is_bare>
            <LinkedScreen screen />
            {children.map(|children| children())}
            {present}
        </div>
    })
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

/// What to remember.
#[component]
pub fn Points(
    /// Each point.
    points: Vec<Text>,
) -> impl IntoView {
    let point = |point: Text| view! { <li><Prose text=Signal::stored(point) /></li> };
    view! { <ul class="points">{points.into_iter().map(point).collect_view()}</ul> }
}
