//! Any page, from its link alone. The pages come from context, so one can show another.

use super::deferred::{LoadFailure, Waiting};
use super::{Keyed, QuestionFirst};
use crate::state::{Change, Missing, Screen};
use leptos::context::Provider;
use leptos::prelude::*;
use words::t;

/// Whichever page the screen in context is on.
#[component]
pub fn ScreenPage() -> impl IntoView {
    let screen = Screen::get();
    let retry = move |()| screen.open(screen.link(), Change::Arrival);
    let build = move |page: Result<crate::state::Page, Missing>| {
        match page {
        Ok(page) if page.asks_for_itself() => page.view(),
        Ok(page) => view! {
            <QuestionFirst page results=move || page.results(&screen.link()) caption=move || page.caption(&screen.link())>
                {page.view()}
            </QuestionFirst>
        }
        .into_any(),
        Err(Missing::Loading) => view! { <Waiting /> }.into_any(),
        Err(Missing::NotLoaded) => view! { <LoadFailure on_retry=retry /> }.into_any(),
        Err(Missing::Unknown) => view! { <NoSuchPage /> }.into_any(),
    }
    };
    view! { <Keyed value=move || screen.page() children=build /> }
}

/// A page inside another. Its controls leave the address bar alone.
#[component]
pub fn LinkedScreen(
    /// From `Screen::new`.
    screen: Screen,
) -> impl IntoView {
    view! {
        <Provider value=screen>
            <ScreenPage />
        </Provider>
    }
}

/// For a link that is mistyped.
#[component]
fn NoSuchPage() -> impl IntoView {
    view! {
        <div class="notice" role="alert">
            <p>{t!("no-such-page")}</p>
            <a href="#/explore">{t!("no-such-page-home")}</a>
        </div>
    }
}
