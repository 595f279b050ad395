use super::bars::outlines;
use super::cautions::ThresholdCautions;
use super::threshold::ThresholdChoice;
use super::{Scored, wording};
use crate::components::tradeoff::{SCORES, ThresholdHandle};
use crate::components::{Exports, Panel, Plot, drawing};
use charts::Distributions;
use import::reading::Note;
use leptos::prelude::*;
use metrics::{Cell, Cells};
use words::{people, print, sentences, t};

/// The scores of each group, either side of the threshold. In the third step, its controls are here too.
#[component]
pub fn ScoresPanel(
    /// The threshold, which can be dragged.
    handle: ThresholdHandle,
) -> impl IntoView {
    let scored = Scored::get();
    let figure = drawing(move || {
        let (summary, tradeoff, people) = (scored.summary.read(), handle.tradeoff.read(), scored.counts().0);
        // A rating's whole bar is on the positive side.
        let shift = match (summary.histogram.is_rating, summary.is_lower) {
            (false, _) => 0.0,
            (true, true) => 0.5,
            (true, false) => -0.5,
        };
        Distributions {
            outlines: outlines(&summary, scored.chosen.get()),
            scores: tradeoff.scores.clone(),
            cut: tradeoff.chosen.threshold + shift,
            is_lower_positive: summary.is_lower,
            keys: Cells(
                Cell::ALL.map(|cell| people::with_fate(cell, print::count(people[cell]), people[cell])),
            ),
        }
    });
    let legend = Signal::derive(move || {
        let summary = scored.summary.read();
        let ranks =
            summary.rows_used.notes.iter().filter(|note| matches!(note, Note::Grades(_))).map(wording::note);
        sentences([t!("data-scores-legend", threshold = scored.threshold())].into_iter().chain(ranks))
    });
    let pointing = handle.along_scores();
    let has_steps = move || scored.analysis.has_steps.get();
    view! {
        <Panel
            info=SCORES
            hint=t!("tradeoff-drag-line")
            subtitle=t!("tradeoff-unscaled")
            stale=scored.is_stale
            exports=Exports::figure(figure).with_legend(legend)
        >
            <div class="with-threshold">
                <Plot figure pointing />
                <Show when=has_steps>
                    <ThresholdChoice />
                </Show>
            </div>
            <Show when=has_steps>
                <ThresholdCautions />
            </Show>
        </Panel>
    }
}
