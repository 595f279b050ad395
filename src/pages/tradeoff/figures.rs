use crate::components::{Drag, Panel, PanelInfo, Pointing, drawing};
use charts::Tradeoff;
use leptos::prelude::*;
use metrics::Metric;
use numbers::english::print;
use std::rc::Rc;

pub const SCORES: PanelInfo = PanelInfo { name: "scores", title: "Scores" };
pub const ROC: PanelInfo = PanelInfo { name: "roc", title: "ROC curve" };
pub const PRECISION: PanelInfo = PanelInfo { name: "precision", title: "Precision and recall" };
pub const SWEEP: PanelInfo = PanelInfo { name: "sweep", title: "Metrics by threshold" };
pub const RULES: PanelInfo = PanelInfo { name: "rules", title: "Rules for choosing a threshold" };

/// A test with a threshold, and the way to move that threshold.
#[derive(Clone)]
pub struct Dial {
    pub tradeoff: Memo<Tradeoff>,
    pub on_threshold: Rc<dyn Fn(f64)>,
}

impl Dial {
    /// For a figure whose x axis is the score.
    pub fn along_scores(&self) -> Option<Pointing> {
        let on_threshold = self.on_threshold.clone();
        Some(Pointing::drag_only(move |Drag { x, .. }| on_threshold(x)))
    }

    /// For a curve of one metric against another.
    pub fn along_curve(&self, across: Metric, up: Metric) -> Option<Pointing> {
        let Self { tradeoff, on_threshold } = self.clone();
        Some(Pointing::drag_only(move |Drag { x, y, .. }| {
            let nearest = tradeoff.read().nearest((x, y), across, up);
            nearest.into_iter().for_each(|threshold| on_threshold(threshold));
        }))
    }

    pub fn precision_recall(&self, panel: Panel) -> Panel {
        let tradeoff = self.tradeoff;
        let figure = drawing(move || tradeoff.read().precision_recall());
        self.at_prevalence(panel).plot(figure, self.along_curve(Metric::Sensitivity, Metric::Ppv))
    }

    pub fn against_threshold(&self, panel: Panel) -> Panel {
        let tradeoff = self.tradeoff;
        self.at_prevalence(panel)
            .plot(drawing(move || tradeoff.read().against_threshold()), self.along_scores())
    }

    fn at_prevalence(&self, panel: Panel) -> Panel {
        let tradeoff = self.tradeoff;
        panel
            .width("third")
            .subtitle(move || format!("at {} prevalence", print::percent(tradeoff.read().prevalence.get())))
    }
}
