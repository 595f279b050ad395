use super::Scored;
use crate::components::{ConfidenceChoice, Exports, PageLink, Panel, Table};
use crate::state::{Inputs, PanelInfo};
use leptos::prelude::*;
use metrics::{Confidence, Metric};
use words::estimates::{Reported, estimate_grid};
use words::metric::{short_name, term};
use words::{Grid, Text, t, text};

pub const METRICS: PanelInfo = PanelInfo { name: "metrics", title: || t!("data-metrics") };

/// The 2×2 study page has the rest.
const MAIN_METRICS: usize = 6;

/// The main metrics at the threshold, with their intervals.
#[component]
pub fn MetricsPanel() -> impl IntoView {
    let scored = Scored::get();
    let (state, grid) = (scored.state, Signal::derive(move || grid(scored)));
    view! {
        <Panel info=METRICS class="half"  stale=scored.is_stale exports=Exports::table(grid)>
            <Table class="estimates" wide=true label=t!("data-metrics-label") grid />
            <ConfidenceChoice
                value=move || state.read().confidence
                on_change=move |confidence: Confidence| state.edit(|data| data.confidence = confidence)
            />
            <PageLink link=move || scored.study().link()>{t!("data-link-study")}</PageLink>
        </Panel>
    }
}

fn grid(scored: Scored) -> Grid {
    let study = scored.study();
    let own = Metric::OF_A_TEST.into_iter().take(MAIN_METRICS).map(|metric| {
        let name = if metric.definition().moves_with_prevalence {
            text!("data-metric-at-own-prevalence", metric = term(metric))
        } else {
            term(metric)
        };
        (name, study.report(metric))
    });
    estimate_grid(study.confidence, own.chain(in_new_patients(scored).into_iter().flatten()))
}

/// The rule's sensitivity and specificity in people it was not tuned on.
fn in_new_patients(scored: Scored) -> Option<[(Text, Reported); 2]> {
    let (has_tuning_rows, confidence) = (scored.has_tuning_rows(), scored.state.read().confidence);
    let counts = if has_tuning_rows { Some(scored.counts()) } else { scored.extras.read().cross_validated };
    let counts = counts.filter(|_| scored.has_rule())?;
    Some([Metric::Sensitivity, Metric::Specificity].map(|metric| {
        let name =
            text!("data-metric-validated", metric = short_name(metric), has_tuning_rows = has_tuning_rows);
        (
            name,
            Reported::new(metric.definition().slug, metric.estimate(counts, confidence)).of_class("honest"),
        )
    }))
}
