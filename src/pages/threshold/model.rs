//! What several panels derive from the inputs.

use super::inputs::{Threshold, in_words};
use crate::components::tradeoff::ThresholdHandle;
use crate::state::State;
use charts::{Axis, Tradeoff};
use leptos::prelude::*;
use metrics::Binormal;
use words::t;

/// Each drag rewrites the point that the model is read from. Its float noise is not a new model.
pub fn use_model(state: State<Threshold>) -> Memo<Binormal> {
    Memo::new_owning(move |last: Option<Binormal>| {
        let now = state.read().model();
        let is_same =
            |last: &Binormal| (last.mean() - now.mean()).abs() < 1e-6 && last.spread() == now.spread();
        last.filter(is_same).map_or((now, true), |last| (last, false))
    })
}

pub fn use_handle(state: State<Threshold>, model: Memo<Binormal>) -> ThresholdHandle {
    let points = Memo::new(move |_| model.get().points(120));
    let tradeoff = Memo::new(move |_| {
        let ((lowest, highest), points) = (model.get().range(), points.get());
        let inputs = state.read();
        let chosen = inputs.chosen();
        Tradeoff {
            points,
            chosen,
            chosen_in_words: in_words(chosen.threshold),
            rule: inputs.rules.rule(),
            prevalence: inputs.rates.prevalence,
            scores: (Axis::numbers(lowest, highest), t!("threshold-score-axis")),
        }
    });
    let on_threshold = Callback::new(move |threshold: f64| {
        state.edit(|inputs| inputs.set_threshold((threshold * 100.0).round() / 100.0));
    });
    ThresholdHandle { tradeoff, on_threshold }
}
