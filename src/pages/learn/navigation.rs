//! Getting from one section to another.

use super::Learn;
use crate::components::PageLink;
use crate::state::link::Link;
use crate::state::{Change, Inputs, Screen};
use leptos::html::H2;
use leptos::prelude::*;
use words::t;

/// For a `<PageLink>`.
pub fn link_to(place: Learn) -> Signal<Link> {
    Signal::stored(place.link())
}

/// The way back to the list of lessons.
#[component]
pub fn Trail(
    /// They follow the link.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        <p class="row trail">
            <PageLink link=link_to(Learn::Contents)>{t!("learn-all-lessons")}</PageLink>
            {children.map(|children| children())}
        </p>
    }
}

/// A section's title. It takes the focus when the user came by a link, but never when a page loads.
#[component]
pub fn SectionTitle(
    /// Its words.
    text: String,
) -> impl IntoView {
    let came_by_link = untrack(|| Screen::get().last_change()) == Change::Jump;
    let heading = NodeRef::<H2>::new();
    if came_by_link {
        Effect::new(move || _ = heading.get().map(|heading| heading.focus()));
    }
    view! { <h2 node_ref=heading tabindex=came_by_link.then_some("-1")>{text}</h2> }
}
