use super::Explore;
use crate::components::PageLink;
use crate::state::link::{Layout, Link};
use crate::state::{Screen, State};
use leptos::prelude::*;
use words::t;

/// The navigation never carries numbers to another page. These links do.
#[component]
pub fn OnwardLinks() -> impl IntoView {
    let (state, screen) = (State::<Explore>::get(), Screen::get());
    // A drag need not rewrite the address of a link that nobody can press meanwhile.
    let link_to = move |path| {
        Memo::new(move |last: Option<&Link>| match (screen.is_sliding(), last) {
            (true, Some(last)) => last.clone(),
            _ => state.read().carried_to(path),
        })
    };
    view! {
        <Show when=move || screen.display().layout() == Layout::Full>
            <p class="onward screen-only">
                <PageLink link=link_to("patient")>{t!("explore-to-patient")}</PageLink>
                <PageLink link=link_to("threshold")>{t!("explore-to-threshold")}</PageLink>
            </p>
        </Show>
    }
}
