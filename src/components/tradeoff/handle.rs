use crate::components::{Drag, Pointing};
use charts::Tradeoff;
use leptos::prelude::*;
use metrics::Metric;

/// A test with a threshold, and the way to move that threshold.
#[derive(Clone, Copy)]
pub struct ThresholdHandle {
    pub tradeoff: Memo<Tradeoff>,
    pub on_threshold: Callback<f64>,
}

impl ThresholdHandle {
    /// For a figure whose x axis is the score.
    pub fn along_scores(self) -> Pointing {
        Pointing::drag_only(move |Drag { x, .. }| self.on_threshold.run(x))
    }

    /// For a curve of one metric against another.
    pub fn along_curve(self, across: Metric, up: Metric) -> Pointing {
        Pointing::drag_only(move |Drag { x, y, .. }| {
            let nearest = self.tradeoff.read().nearest((x, y), across, up);
            nearest.into_iter().for_each(|threshold| self.on_threshold.run(threshold));
        })
    }
}
