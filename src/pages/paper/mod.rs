//! Checks a paper's figures against each other, and walks through an appraisal.

mod answer;
mod appraisal;
mod checklist;
mod controls;
mod doubt;
mod finding;
mod inputs;
mod intervals;
mod metric_table;
mod questions;
mod real_use;
mod review;
mod table;
mod verdict;

use crate::components::{PageLayout, Tab, Tabs};
use crate::state::{PageInfo, State};
use answer::{ANSWER, AnswerPanel};
use checklist::{CHECKLIST, ChecklistPanel};
use controls::{CONTROLS, ControlsPanel};
use inputs::Paper;
use intervals::{INTERVALS, IntervalsPanel};
use leptos::prelude::*;
use metric_table::{METRICS, MetricsPanel};
use review::Review;
use table::{TABLE, TablePanel};
use verdict::{VERDICT, VerdictPanel};
use words::t;

pub static PAGE: PageInfo =
    PageInfo::new::<Paper>(&[CONTROLS, ANSWER, INTERVALS, TABLE, METRICS, CHECKLIST, VERDICT], || {
        view! { <PaperPage /> }.into_any()
    })
    .with_optional_panels(|| vec![(TABLE, t!("share-needs-table")), (METRICS, t!("share-needs-one-table"))]);

/// Every panel that the link shows and that has something to say.
#[component]
fn PaperPage() -> impl IntoView {
    let review = Review::provide(State::<Paper>::provide());
    let has_tables = Signal::derive(move || review.read().whole_fits().is_some());
    view! {
        <PageLayout class="paper" summary=move || finding::answer(&review.read()).to_string()>
            <div class="side">
                <ControlsPanel />
            </div>
            <div class="stage">
                <AnswerPanel />
                <Tabs>
                    <Tab slot label=t!("study-tab-sure") panels=&[INTERVALS]>
                        <IntervalsPanel />
                    </Tab>
                    <Tab slot label=t!("paper-tab-checklist") panels=&[CHECKLIST]>
                        <ChecklistPanel />
                    </Tab>
                    <Tab slot label=t!("paper-tab-table") panels=&[TABLE, METRICS] when=has_tables>
                        <TablePanel />
                        <Show when=move || review.read().only_table().is_some()>
                            <MetricsPanel />
                        </Show>
                    </Tab>
                </Tabs>
                <VerdictPanel />
            </div>
        </PageLayout>
    }
}
