//! Checks a paper's figures against each other, and walks through an appraisal.

mod answer;
mod appraisal;
mod checklist;
mod controls;
mod finding;
mod inputs;
mod metric_table;
mod questions;
mod review;
mod table;

use crate::components::PageLayout;
use crate::state::{PageInfo, State};
use answer::{ANSWER, AnswerPanel};
use checklist::{CHECKLIST, ChecklistPanel};
use controls::{CONTROLS, ControlsPanel};
use inputs::Paper;
use leptos::prelude::*;
use metric_table::{METRICS, MetricsPanel};
use review::Review;
use table::{TABLE, TablePanel};

pub static PAGE: PageInfo = PageInfo::new::<Paper>(&[CONTROLS, ANSWER, TABLE, METRICS, CHECKLIST], || {
    view! { <PaperPage /> }.into_any()
});

/// Every panel that the link shows and that has something to say.
#[component]
fn PaperPage() -> impl IntoView {
    let review = Review::provide(State::<Paper>::provide());
    view! {
        <PageLayout class="paper" summary=move || finding::in_words(&review.read()).to_string()>
            <div class="side">
                <ControlsPanel />
            </div>
            <div class="stage">
                <AnswerPanel />
                <Show when=move || review.read().whole_fits().is_some()>
                    <TablePanel />
                </Show>
                <Show when=move || review.read().only_table().is_some()>
                    <MetricsPanel />
                </Show>
                <ChecklistPanel />
            </div>
        </PageLayout>
    }
}
