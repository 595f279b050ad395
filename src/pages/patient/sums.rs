use super::Patient;
use crate::components::{Exports, Note, Panel, Prose, Table};
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use metrics::Metric;
use words::{Grid, Text, metric, odds, t, text};

pub const ODDS: PanelInfo = PanelInfo { name: "odds", title: || t!("patient-odds") };
pub const COMBINED: PanelInfo = PanelInfo { name: "combined", title: || t!("patient-combined") };

fn working(patient: &Patient) -> Vec<Text> {
    let tests: Vec<_> = patient
        .tests
        .iter()
        .map(|test| (test.level.is_none().then_some(test.is_positive), test.ratio().unwrap_or_default()))
        .collect();
    odds::working(patient.pretest, &tests, &patient.odds(), &|posttest| patient.percent(posttest))
}

/// The post-test probability, as a sum that can be redone by hand.
#[component]
pub fn OddsPanel() -> impl IntoView {
    let state = State::<Patient>::get();
    let lines = Memo::new(move |_| working(&state.read()));
    view! {
        <Panel info=ODDS class="half" explains=t!("term-odds")>
            <ol class="sum">
                <For each=move || 0..lines.read().len() key=|place| *place let:place>
                    <li><Prose text=move || lines.read().get(place).cloned().unwrap_or_default() /></li>
                </For>
            </ol>
            <p class="note"><Prose text=move || text!("patient-odds-note") /></p>
        </Panel>
    }
}

fn combined(patient: &Patient) -> Grid {
    const METRICS: [Metric; 4] = [Metric::Sensitivity, Metric::Specificity, Metric::Ppv, Metric::Npv];
    let corner = Text::new(t!("patient-positive-if"));
    let mut grid = Grid::with_headings([corner].into_iter().chain(METRICS.map(metric::term)));
    let ways = [("both", t!("patient-both-positive")), ("either", t!("patient-either-positive"))];
    for ((class, name), rates) in ways.into_iter().zip(patient.combined().into_iter().flatten()) {
        let cells = METRICS.map(|metric| Text::metric(metric, metric.of(rates)).of_class(class));
        grid.push([Text::new(name)].into_iter().chain(cells));
    }
    grid
}

/// What exactly two tests would do if they were read as one.
#[component]
pub fn CombinedPanel() -> impl IntoView {
    let state = State::<Patient>::get();
    let grid = Signal::derive(move || combined(&state.read()));
    view! {
        <Show when=move || state.read().combined().is_some()>
            <Panel info=COMBINED exports=Exports::table(grid)>
                <Table wide=true label=t!("patient-combined-table") grid />
                <Note text=t!("patient-combined-note") />
            </Panel>
        </Show>
    }
}
