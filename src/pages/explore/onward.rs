//! The navigation never carries numbers to another page. These links do.

use super::Explore;
use crate::components::PageLink;
use crate::state::link::{Layout, Link};
use crate::state::{Screen, State};
use leptos::prelude::*;
use words::t;

/// A drag need not rewrite the address of a link that nobody can press meanwhile.
fn use_link_to(path: &'static str) -> Memo<Link> {
    let state = State::<Explore>::get();
    Screen::get().at_rest(move || state.read().carried_to(path))
}

/// The way in for a newcomer.
#[component]
pub fn StoryOffer() -> impl IntoView {
    let (screen, story) = (Screen::get(), use_link_to("story"));
    view! {
        <Show when=move || screen.display().layout() == Layout::Full>
            <PageLink class="story-offer screen-only" link=story>{t!("explore-to-story")}</PageLink>
        </Show>
    }
}

/// What else can be done with this test.
#[component]
pub fn OnwardLinks() -> impl IntoView {
    let (screen, [patient, threshold, sheet]) =
        (Screen::get(), ["patient", "threshold", "sheet"].map(use_link_to));
    view! {
        <Show when=move || screen.display().layout() == Layout::Full>
            <p class="onward screen-only">
                <PageLink link=patient>{t!("explore-to-patient")}</PageLink>
                <PageLink link=threshold>{t!("explore-to-threshold")}</PageLink>
                <PageLink link=sheet>{t!("explore-to-sheet")}</PageLink>
            </p>
        </Show>
    }
}
