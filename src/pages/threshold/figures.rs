use super::inputs::{COHORT, Threshold};
use crate::components::tradeoff::{ROC, SCORES, ThresholdHandle};
use crate::components::{Exports, Panel, Plot, Prose, Toggle, drawing};
use crate::state::State;
use charts::Distributions;
use leptos::prelude::*;
use metrics::{Binormal, Cell, Cells, Metric};
use words::{Hook, Text, people, print, t, text};

/// With the disease and then without, each at the height of its weight.
fn outlines(model: Binormal, weights: [f64; 2]) -> [Vec<(f64, f64)>; 2] {
    let (lowest, highest) = model.range();
    let scores = (0..=160).map(|step| lowest + (highest - lowest) * f64::from(step) / 160.0);
    [0, 1].map(|group| {
        scores.clone().map(|score| (score, weights[group] * model.densities(score)[group])).collect()
    })
}

/// The two curves, and the line that cuts them.
#[component]
pub fn ScoresPanel(
    /// The two curves.
    model: Memo<Binormal>,
    /// Moves the threshold.
    handle: ThresholdHandle,
) -> impl IntoView {
    let state = State::<Threshold>::get();
    let is_scaled = Memo::new(move |_| state.read().is_scaled);
    let weights = Memo::new(move |_| {
        let prevalence = state.read().rates.prevalence;
        if is_scaled.get() { [prevalence.get(), prevalence.complement().get()] } else { [1.0; 2] }
    });
    let outlines = Memo::new(move |_| outlines(model.get(), weights.get()));
    let figure = drawing(move || {
        let (outlines, cohort) = (outlines.get(), state.read().cohort());
        let tradeoff = handle.tradeoff.read();
        Distributions {
            outlines,
            scores: tradeoff.scores.clone(),
            cut: tradeoff.chosen.threshold,
            is_lower_positive: false,
            keys: Cells(Cell::ALL.map(|cell| people::key(&cohort, cell))),
        }
    });
    let subtitle = move || if is_scaled.get() { t!("threshold-scaled") } else { t!("tradeoff-unscaled") };
    let switch = move |()| state.edit(|inputs| inputs.is_scaled ^= true);
    let tools = move || view! { <Toggle label=t!("threshold-scale") is_on=is_scaled on_press=switch /> };
    let legend = Signal::stored(t!("threshold-scores-legend", size = COHORT));
    let exports = Exports::figure(figure).with_legend(legend);
    view! {
        <Panel info=SCORES hint=t!("tradeoff-drag-line") subtitle tools exports>
            <Plot figure pointing=handle.along_scores() />
        </Panel>
    }
}

/// The model's ROC curve, with the threshold on it.
#[component]
pub fn RocPanel(
    /// The two curves.
    model: Memo<Binormal>,
    /// Moves the threshold.
    handle: ThresholdHandle,
) -> impl IntoView {
    let figure = drawing(move || handle.tradeoff.read().roc());
    let auc = move || {
        let auc = model.get().auc();
        text!("threshold-auc", auc = Text::result(Hook::new("auc", Some(auc)), print::number(auc)))
    };
    view! {
        <Panel info=ROC class="third" explains=t!("term-roc-curve") exports=Exports::figure(figure)>
            <Plot figure pointing=handle.along_curve(Metric::Fpr, Metric::Sensitivity) />
            <p class="note"><Prose text=auc /></p>
        </Panel>
    }
}
