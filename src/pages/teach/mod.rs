//! The lesson builder, and a plan for one class.

mod arrival;
mod builder;
mod drafts;
mod give;
mod history;
mod inputs;
mod library;
mod live_text;
mod number_menu;
mod paper;
mod plan;
mod preview;
mod question;
mod ranges;
mod screen_choice;
mod shelf;
mod step_editor;
mod step_list;
mod toolbar;

use crate::components::{Deferred, Keyed};
use crate::state::{PageInfo, Pages, State};
use builder::Builder;
use drafts::Drafts;
use inputs::{Section, Teach};
use leptos::prelude::*;
use leptos::task::spawn_local;
use paper::Worksheets;
use plan::ClassPlan;
use words::t;

pub static PAGE: PageInfo = PageInfo::new::<Teach>(&[], || view! { <TeachPage /> }.into_any());

/// The plan, or the open lesson once every page that it could use has loaded.
#[component]
fn TeachPage() -> impl IntoView {
    let (state, pages) = (State::<Teach>::provide(), Pages::get());
    view! {
        <Show when=move || state.read().section != Section::Plan fallback=ClassPlan>
            <Deferred load=move || pages.load_all() children=|()| view! { <OpenLesson /> } />
        </Show>
    }
}

/// The builder, or the lesson on paper.
#[component]
fn OpenLesson() -> impl IntoView {
    let (state, drafts, pages) = (State::<Teach>::get(), Drafts::get(), Pages::get());
    arrival::follow(state, drafts);
    Effect::new(move || {
        let awaited = drafts.awaited.get();
        spawn_local(async move {
            if pages.work_out(awaited).await.is_none() {
                drafts.notice.set(Some(t!("builder-no-results")));
            }
        });
    });
    view! {
        <Keyed value=move || state.read().section == Section::Builder let:is_builder>
            {if is_builder { view! { <Builder /> }.into_any() } else { view! { <Worksheets /> }.into_any() }}
        </Keyed>
    }
}
