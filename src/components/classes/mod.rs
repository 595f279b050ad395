//! The results of a confusion matrix, each class first and the averages after.

mod answer;
mod averages;
mod by_class;
mod intervals;
mod matrix;
mod one_class;
mod report;
mod weakest;

pub use answer::ANSWER;
pub use averages::AVERAGES;
pub use by_class::METRICS;
pub use intervals::INTERVALS;
pub use matrix::{EditedRow, MATRIX};
pub use one_class::TABLE;
pub use report::REPORT;
pub use weakest::weakest_in_words;

use super::{Tab, Tabs};
use answer::AnswerPanel;
use averages::AveragesPanel;
use by_class::ByClassPanel;
use intervals::IntervalsPanel;
use leptos::prelude::*;
use matrix::MatrixPanel;
use one_class::OneClassPanel;
use report::ReportPanel;
use words::t;

/// The answer and every panel of results for the `State<Classes>` in context.
#[component]
pub fn ClassesResults() -> impl IntoView {
    view! {
        <AnswerPanel />
        <Tabs>
            <Tab slot label=t!("classes-tab-matrix") panels=&[MATRIX]>
                <MatrixPanel />
            </Tab>
            <Tab slot label=t!("study-tab-sure") panels=&[INTERVALS]>
                <IntervalsPanel />
            </Tab>
            <Tab slot label=t!("classes-tab-metrics") panels=&[METRICS]>
                <ByClassPanel />
            </Tab>
            <Tab slot label=t!("classes-tab-averages") panels=&[AVERAGES]>
                <AveragesPanel />
            </Tab>
            <Tab slot label=t!("classes-tab-one") panels=&[TABLE]>
                <OneClassPanel />
            </Tab>
            <Tab slot label=t!("study-tab-report") panels=&[REPORT]>
                <ReportPanel />
            </Tab>
        </Tabs>
    }
}
