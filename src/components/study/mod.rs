//! The results of a 2×2 study. Each panel gets its `State<Study>` from context.

mod answer;
mod curve;
mod intervals;
mod metric_list;
mod report;
mod table;

pub use answer::{ANSWER, AnswerPanel};
pub use curve::{CURVE, CurvePanel, predictive_method, predictive_sentence};
pub use intervals::{INTERVALS, IntervalsPanel};
pub use metric_list::{METRICS, MetricsPanel};
pub use report::{REPORT, ReportPanel, accuracy_in_words};
pub use table::{TABLE, TablePanel};

use leptos::prelude::*;

/// The main results, for counts that come from a user's file.
#[component]
pub fn StudyResults() -> impl IntoView {
    view! {
        <AnswerPanel />
        <IntervalsPanel />
        <TablePanel />
        <CurvePanel />
        <MetricsPanel />
        <ReportPanel />
    }
}
