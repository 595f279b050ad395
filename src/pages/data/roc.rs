use super::comparisons::area_in_words;
use super::{Scored, wording};
use crate::components::tradeoff::{ROC, ThresholdHandle};
use crate::components::{Exports, Panel, Plot, Prose, drawing};
use analysis::{Extras, RocCurve};
use charts::{Curve, Curves, Ink};
use leptos::prelude::*;
use metrics::Metric;
use words::{Text, estimates, print, sentences, t, text};

/// The ink and dash of each compared score, the main one first.
const STYLES: [(Ink, Option<f64>); 5] = [
    (Ink::TEXT, None),
    (Ink::ACCENT, Some(8.0)),
    (Ink::TEXT, Some(2.0)),
    (Ink::GUIDE, None),
    (Ink::ACCENT, Some(2.0)),
];

/// The ROC curve with its band, and the curve of each compared score.
#[component]
pub fn RocPanel(
    /// The threshold, which can be dragged.
    handle: ThresholdHandle,
) -> impl IntoView {
    let scored = Scored::get();
    let figure = drawing(move || with_extras(handle.tradeoff.read().roc(), scored));
    let note = Signal::derive(move || {
        let level = scored.state.read().confidence.level.name();
        let band = is_on_every_row(scored).then(|| text!("data-roc-band", level = level));
        Text::sentences(band.into_iter().chain(areas_in_words(&scored.extras.read()).map(Text::new)))
    });
    let legend = Signal::derive(move || {
        let is_alone = scored.extras.read().curves.is_empty();
        let area = is_alone.then(|| t!("data-auc-is", auc = estimates::in_words(scored.auc().estimate)));
        sentences(area.into_iter().chain([note.get().to_string()]))
    });
    let pointing = handle.along_curve(Metric::Fpr, Metric::Sensitivity);
    let exports = Exports::figure(figure).with_legend(legend);
    view! {
        <Panel info=ROC class="third" explains=(ROC.title)() stale=scored.is_stale exports>
            <Plot figure pointing />
            <p class="note"><Prose text=note /></p>
        </Panel>
    }
}

/// Compared curves are for the rows that have every score. The band and the threshold are for all rows.
fn is_on_every_row(scored: Scored) -> bool {
    scored.extras.read().curves.first().is_none_or(|curve| curve.rows == scored.summary.read().rows_used.used)
}

fn with_extras(mut figure: Curves, scored: Scored) -> Curves {
    let extras = scored.extras.read();
    if is_on_every_row(scored) {
        let [low, high] = [0, 1].map(|end| extras.band.iter().map(move |(fpr, limits)| (*fpr, limits[end])));
        figure.areas.push((low.chain(high.rev()).collect(), Ink::TEXT.faded(0.13)));
    } else {
        figure.handle = None;
    }
    if !extras.curves.is_empty() {
        let line = |(curve, (ink, dash)): (&RocCurve, _)| {
            let auc = area_in_words(curve.auc, &extras.pairs);
            let label = t!("data-roc-key", auc = auc, score = wording::name(&curve.name));
            Curve { dash, ..Curve::new(curve.points.clone(), ink, label, 0.0) }
        };
        // The rule's line would be taken for another score.
        (figure.lines, figure.has_key) = (extras.curves.iter().zip(STYLES).map(line).collect(), true);
        figure.guides.iter_mut().for_each(|(_, label)| label.clear());
    }
    figure
}

fn areas_in_words(Extras { curves, pairs, .. }: &Extras) -> Option<String> {
    let area = |RocCurve { name, rows, auc, .. }: &RocCurve| {
        t!("data-roc-area", score = wording::quoted(name), auc = area_in_words(*auc, pairs), rows = *rows)
    };
    let areas: Vec<_> = curves.iter().map(area).collect();
    (!areas.is_empty()).then(|| t!("data-roc-areas", areas = print::list(&areas)))
}
