use super::drafts::Drafts;
use super::preview::{Preview, Revealed};
use super::step_editor::{StepEditor, SummaryEditor};
use super::step_list::StepList;
use super::toolbar::Toolbar;
use crate::components::Keyed;
use leptos::either::Either;
use leptos::prelude::*;

/// The steps, the one being edited, and what a student sees of it.
#[component]
pub fn Builder() -> impl IntoView {
    let drafts = Drafts::get();
    let revealed = Revealed(RwSignal::new(false));
    provide_context(revealed);
    let open = move || (drafts.place.get(), drafts.place.get() < drafts.lesson.read().steps.len());
    let editor = move |(_, is_step): (usize, bool)| {
        revealed.0.set(false);
        if is_step {
            Either::Left(view! { <StepEditor /> })
        } else {
            Either::Right(view! { <SummaryEditor /> })
        }
    };
    view! {
        <div class="builder">
            <Toolbar />
            <StepList />
            <section class="step-editor">
                <Keyed value=open children=editor />
            </section>
            <Preview />
        </div>
    }
}
