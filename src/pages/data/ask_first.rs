//! `ask=` on a page whose results come from the worker.

use super::{Analysis, named_results};
use crate::components::QuestionFirst;
use crate::state::{Caption, Screen};
use leptos::prelude::*;
use words::Hook;

fn results(analysis: Analysis) -> Vec<Hook> {
    let results = analysis.with_scores(|summary, thresholds| {
        named_results::at_cut(analysis.cut(summary, thresholds), summary, &analysis.state.read())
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
