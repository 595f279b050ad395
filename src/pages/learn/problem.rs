//! The parts of a problem that practice and worksheets share.

use crate::components::{Plot, drawing};
use charts::Tree;
use leptos::prelude::*;
use lessons::practice::COHORT_SIZE;
use metrics::{Cohort, Rates};
use words::Names;

/// A problem's frequency tree.
#[component]
pub fn ProblemTree(
    /// The problem's test and setting.
    rates: Rates,
    /// Whether it is left for the learner to fill in.
    #[prop(optional)]
    is_blank: bool,
) -> impl IntoView {
    let cohort = Cohort::new(rates, COHORT_SIZE);
    let figure = drawing(move || Tree { rates, cohort, names: Names::default(), lit: None, is_blank });
    view! { <div class="third"><Plot figure /></div> }
}

/// A worked solution.
#[component]
pub fn Solution(
    /// Its steps, in order.
    lines: Vec<String>,
) -> impl IntoView {
    view! { <ol>{lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ol> }
}
