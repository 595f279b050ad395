use super::Review;
use crate::components::{Exports, Panel, Table};
use crate::state::PanelInfo;
use crate::state::study::Study;
use leptos::prelude::*;
use metrics::Metric;
use words::estimates::estimate_grid;
use words::{Grid, t};

pub const METRICS: PanelInfo = PanelInfo { name: "metrics", title: || t!("paper-metrics") };

/// The main metrics of the one table that fits, with their intervals.
#[component]
pub fn MetricsPanel() -> impl IntoView {
    let review = Review::get();
    let grid = Signal::derive(move || estimates(&review.read().study()));
    view! {
        <Panel info=METRICS class="half" exports=Exports::table(grid)>
            <Table class="estimates" wide=true label=t!("paper-metrics-label") grid />
        </Panel>
    }
}

fn estimates(study: &Study) -> Grid {
    let metrics = if study.is_agreement {
        study.metrics()
    } else {
        Metric::OF_A_TEST.into_iter().take(6).chain([Metric::Prevalence]).collect()
    };
    estimate_grid(
        study.confidence,
        metrics.into_iter().map(|metric| (study.label(metric), study.report(metric))),
    )
}
