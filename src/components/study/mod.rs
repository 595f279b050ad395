//! The results of a 2×2 study. Each panel gets its `State<Study>` from context.

mod answer;
mod curve;
mod estimates;
mod intervals;
mod metric_list;
mod report;
mod table;

pub use answer::{ANSWER, AnswerPanel, people_in_words};
pub use curve::{CURVE, CurvePanel, predictive_method, predictive_sentence};
pub use intervals::{INTERVALS, IntervalsPanel, StudyBars, level_and_method, saved_forest, saved_legend};
pub use metric_list::{METRICS, MetricsPanel};
pub use report::{REPORT, ReportPanel, accuracy_in_words};
pub use table::{TABLE, TablePanel};

use super::{Tab, Tabs};
use crate::state::State;
use crate::state::study::Study;
use leptos::prelude::*;
use words::t;

/// The answer and the main results, for counts that come from a user's file.
#[component]
pub fn StudyResults() -> impl IntoView {
    let state = State::<Study>::get();
    let has_curve = Signal::derive(move || state.read().has_predictive_values());
    view! {
        <AnswerPanel />
        <Tabs>
            <Tab slot label=t!("study-tab-sure") panels=&[INTERVALS]>
                <IntervalsPanel />
            </Tab>
            <Tab slot label=t!("table-title") panels=&[TABLE]>
                <TablePanel />
            </Tab>
            <Tab slot label=t!("study-tab-clinic") panels=&[CURVE] when=has_curve>
                <CurvePanel />
            </Tab>
            <Tab slot label=t!("study-metrics") panels=&[METRICS]>
                <MetricsPanel />
            </Tab>
            <Tab slot label=t!("study-tab-report") panels=&[REPORT]>
                <ReportPanel />
            </Tab>
        </Tabs>
    }
}
