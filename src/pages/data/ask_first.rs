//! `ask=` on a page whose results come from the worker.

use super::Analysis;
use crate::components::QuestionFirst;
use crate::state::{Caption, Screen};
use leptos::prelude::*;
use metrics::{Cell, Metric};
use words::Hook;

const OF_SCORES: [&str; 3] = ["auc", "average_precision", "threshold"];

/// What `ask=` takes.
pub fn names() -> Vec<&'static str> {
    let metrics = Metric::OF_A_TEST.map(|metric| metric.definition().slug);
    OF_SCORES.into_iter().chain(metrics).chain(Cell::ALL.map(Cell::slug)).collect()
}

fn results(analysis: Analysis) -> Vec<Hook> {
    let results = analysis.with_scores(|summary, thresholds| {
        let cut = analysis.cut(summary, thresholds);
        let (counts, level) = (cut.counts(summary.everybody()), analysis.state.read().confidence.level);
        let values =
            [summary.auc.estimate(level).value.ok(), Some(summary.average_precision), Some(cut.threshold)];
        let of_scores = OF_SCORES.into_iter().zip(values).map(|(slug, value)| Hook::new(slug, value));
        of_scores.chain(Hook::all_metrics(counts.into())).chain(Hook::cells(counts.0)).collect()
    });
    results.unwrap_or_default()
}

/// The results, or the question that hides them. That waits until the worker has answered for this link.
#[component]
pub fn AskFirst(
    /// The results.
    children: ChildrenFn,
) -> impl IntoView {
    let (screen, analysis, Caption(caption)) = (Screen::get(), Analysis::get(), expect_context());
    let (page, panels) = (untrack(|| screen.page()).ok()?, StoredValue::new(children));
    let answered_visit = Memo::new(move |last: Option<&Option<u32>>| {
        let visit = Some(screen.visit());
        visit.filter(|_| last == Some(&visit) || analysis.has_current_extras())
    });
    let is_waiting = move || screen.display().asked.is_some() && answered_visit.get().is_none();
    // A file with no scores has none of these results.
    let has_no_scores = move || analysis.reader.outcome.read().is_some() && !analysis.has_scores();
    let show_panels = move || panels.get_value()();
    Some(view! {
        <Show when=move || !(screen.display().asked.is_some() && has_no_scores()) fallback=show_panels>
            <Show when=move || !is_waiting()>
                <QuestionFirst page results=move || results(analysis) caption>{show_panels()}</QuestionFirst>
            </Show>
        </Show>
    })
}
