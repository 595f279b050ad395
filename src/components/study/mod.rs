//! The results of a 2×2 study. Each panel gets its `State<Study>` from context.

mod answer;
mod curve;
mod estimates;
mod finding;
mod intervals;
mod metric_list;
mod report;
mod table;

pub use answer::{ANSWER, AnswerPanel, people_in_words};
pub use curve::{CURVE, CurvePanel, predictive_method, predictive_sentence};
pub use finding::{provide_finding, use_finding};
pub use intervals::{INTERVALS, IntervalsPanel, StudyBars, level_and_method, saved_forest, saved_legend};
pub use metric_list::{METRICS, MetricsPanel};
pub use report::{REPORT, ReportPanel, accuracy_in_words};
pub use table::{TABLE, TablePanel};

use super::{INDETERMINATE, IndeterminateResults, Tab, Tabs};
use crate::state::study::Study;
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use words::t;

/// The answer and the main results, for counts that come from a user's file.
#[component]
pub fn StudyResults(
    /// The panels of the Subgroups tab.
    subgroups: &'static [PanelInfo],
    /// Whether that tab is offered.
    has_subgroups: Signal<bool>,
    /// Which rows the counts are from, as a sentence.
    #[prop(into)]
    rows_used: Signal<String>,
    /// Its content.
    children: ChildrenFn,
) -> impl IntoView {
    let state = State::<Study>::get();
    let has_curve = Signal::derive(move || state.read().has_predictive_values());
    let has_indeterminate = Signal::derive(move || state.read().indeterminate().people() > 0);
    view! {
        <AnswerPanel />
        <Tabs>
            <Tab slot label=t!("study-tab-sure") panels=&[INTERVALS]>
                <IntervalsPanel />
            </Tab>
            <Tab slot label=t!("study-tab-indeterminate") panels=&[INDETERMINATE] when=has_indeterminate>
                <IndeterminatePanel />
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
            <Tab slot label=t!("subgroups-title") panels=subgroups when=has_subgroups>
                {children()}
            </Tab>
            <Tab slot label=t!("study-tab-report") panels=&[REPORT]>
                <ReportPanel rows_used />
            </Tab>
        </Tabs>
    }
}

/// The study's indeterminate results.
#[component]
pub fn IndeterminatePanel() -> impl IntoView {
    let state = State::<Study>::get();
    let remark = move || {
        if state.read().subgroups.is_empty() { String::new() } else { t!("study-indeterminate-overall") }
    };
    view! {
        <IndeterminateResults
            definite=move || state.read().counts
            indeterminate=move || state.read().indeterminate()
            confidence=move || state.read().confidence
            is_agreement=move || state.read().is_agreement
            remark
        />
    }
}
