//! A confusion matrix of many classes, each class first and the averages after.

mod controls;
mod editor;

use crate::components::classes::{
    ANSWER, AVERAGES, ClassesResults, EditedRow, INTERVALS, MATRIX, METRICS, REPORT, TABLE, weakest_in_words,
};
use crate::components::{PageLayout, Refusal};
use crate::state::classes::Classes;
use crate::state::{PageInfo, State};
use controls::{CONTROLS, ControlsPanel};
use leptos::prelude::*;
use words::t;

pub static PAGE: PageInfo = PageInfo::new::<Classes>(
    &[CONTROLS, ANSWER, MATRIX, INTERVALS, METRICS, AVERAGES, TABLE, REPORT],
    || view! { <ClassesPage /> }.into_any(),
);

/// Every panel that the link shows.
#[component]
fn ClassesPage() -> impl IntoView {
    let state = State::<Classes>::provide();
    provide_context(EditedRow(RwSignal::new(0)));
    let reason = move || (state.read().matrix.total() == 0).then(|| t!("classes-empty"));
    view! {
        <PageLayout class="classes" summary=move || weakest_in_words(&state.read()).to_string()>
            <div class="side">
                <ControlsPanel />
            </div>
            <div class="stage">
                <Refusal reason />
                <ClassesResults />
            </div>
        </PageLayout>
    }
}
