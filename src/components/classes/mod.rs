//! The results of a confusion matrix, each class first and the averages after.

mod answer;
mod averages;
mod by_class;
mod intervals;
mod matrix;
mod weakest;

pub use answer::ANSWER;
pub use averages::AVERAGES;
pub use by_class::METRICS;
pub use intervals::INTERVALS;
pub use matrix::MATRIX;
pub use weakest::weakest_in_words;

use answer::AnswerPanel;
use averages::AveragesPanel;
use by_class::ByClassPanel;
use intervals::IntervalsPanel;
use leptos::prelude::*;
use matrix::MatrixPanel;

/// Every panel of results for the `State<Classes>` in context.
#[component]
pub fn ClassesResults() -> impl IntoView {
    view! {
        <AnswerPanel />
        <MatrixPanel />
        <IntervalsPanel />
        <ByClassPanel />
        <AveragesPanel />
    }
}
