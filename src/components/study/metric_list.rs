use super::estimates::{cautions, forest, legend};
use crate::components::{Exports, NumberField, Panel, Prose, Table, drawing};
use crate::state::study::{BETA_RANGE, Study};
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use metrics::Metric;
use words::estimates::{Reported, estimate_grid};
use words::{Grid, Text, print, t, text};

pub const METRICS: PanelInfo = PanelInfo { name: "metrics", title: || t!("study-metrics") };

/// Every metric with its interval, as a table. It can also be saved as a forest plot.
#[component]
pub fn MetricsPanel() -> impl IntoView {
    let state = State::<Study>::get();
    let grid = Signal::derive(move || estimates(&state.read()));
    let metrics = move || state.read().metrics();
    let note =
        move || Text::sentences([cautions(&state.read(), &metrics()).into(), text!("study-metrics-methods")]);
    let figure = drawing(move || forest(&state.read(), &metrics()));
    let legend = Signal::derive(move || legend(&state.read(), &metrics()));
    view! {
        <Panel info=METRICS exports=Exports::figure(figure).with_legend(legend).with_table(grid)>
            <Table class="estimates" wide=true label=t!("study-metrics") grid />
            <p class="note"><Prose text=note /></p>
            <Show when=move || !state.read().is_agreement>
                <WeightField />
            </Show>
        </Panel>
    }
}

/// The weight in F-beta, and what it means.
#[component]
fn WeightField() -> impl IntoView {
    let state = State::<Study>::get();
    let meaning = move || text!("study-beta-meaning", alarms = print::number(state.read().beta.powi(2)));
    view! {
        <div class="beside">
            <NumberField
                label=t!("study-beta-weight")
                range=BETA_RANGE
                value=move || state.read().beta
                on_change=move |beta: f64| state.edit(|study| study.beta = beta)
            />
            <p class="note"><Prose text=meaning /></p>
        </div>
    }
}

fn estimates(study: &Study) -> Grid {
    let rows = study.metrics().into_iter().map(|metric| (study.full_term(metric), study.report(metric)));
    let weighted = (!study.is_agreement).then(|| {
        let estimate = match study.missing_group(Metric::F1) {
            Some(_) => study.report(Metric::F1).estimate,
            None => study.counts.f_beta(study.beta, study.confidence),
        };
        (text!("study-beta", weight = print::number(study.beta)), Reported::new("f_beta", estimate))
    });
    estimate_grid(study.confidence, rows.chain(weighted))
}
