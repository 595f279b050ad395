use super::ThresholdHandle;
use crate::components::{Exports, Panel, Plot, drawing};
use crate::state::PanelInfo;
use leptos::prelude::*;
use metrics::Metric;
use words::{print, t};

pub const SCORES: PanelInfo = PanelInfo { name: "scores", title: || t!("tradeoff-scores") };
pub const ROC: PanelInfo = PanelInfo { name: "roc", title: || t!("tradeoff-roc") };
pub const PRECISION: PanelInfo = PanelInfo { name: "precision", title: || t!("tradeoff-precision") };
pub const SWEEP: PanelInfo = PanelInfo { name: "sweep", title: || t!("tradeoff-sweep") };
pub const RULES: PanelInfo = PanelInfo { name: "rules", title: || t!("tradeoff-rules") };

fn at_prevalence(handle: ThresholdHandle) -> String {
    t!("tradeoff-at-prevalence", prevalence = print::percent(handle.tradeoff.read().prevalence.get()))
}

/// Precision against recall.
#[component]
pub fn PrecisionPanel(
    /// The test and its threshold.
    handle: ThresholdHandle,
    /// Whether the figure has yet to catch up with the controls.
    #[prop(optional, into)]
    stale: Signal<bool>,
    /// They go below the figure.
    #[prop(optional)]
    children: Option<ChildrenFn>,
) -> impl IntoView {
    let figure = drawing(move || handle.tradeoff.read().precision_recall());
    let pointing = handle.along_curve(Metric::Sensitivity, Metric::Ppv);
    let subtitle = move || at_prevalence(handle);
    view! {
        <Panel info=PRECISION explains=(PRECISION.title)() class="third" subtitle stale exports=Exports::figure(figure)>
            <Plot figure pointing />
            {children.as_ref().map(|children| children())}
        </Panel>
    }
}

/// Sensitivity, specificity and PPV against the threshold.
#[component]
pub fn SweepPanel(
    /// The test and its threshold.
    handle: ThresholdHandle,
    /// Whether the figure has yet to catch up with the controls.
    #[prop(optional, into)]
    stale: Signal<bool>,
) -> impl IntoView {
    let figure = drawing(move || handle.tradeoff.read().against_threshold());
    let subtitle = move || at_prevalence(handle);
    view! {
        <Panel info=SWEEP class="third" subtitle stale exports=Exports::figure(figure)>
            <Plot figure pointing=handle.along_scores() />
        </Panel>
    }
}
