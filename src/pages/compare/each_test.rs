use super::inputs::Comparison;
use crate::components::{Exports, Note, PageLink, Panel, RateBar, RateBars, drawing};
use crate::state::study::Study;
use crate::state::{Inputs, PanelInfo, State};
use charts::{Forest, ForestSection};
use leptos::prelude::*;
use metrics::{Counts, Metric};
use words::estimates::{estimate_grid, intervals_in_words};
use words::{Text, metric, t, text};

pub const METRICS: PanelInfo = PanelInfo { name: "metrics", title: || t!("compare-each") };

/// Each test's own sensitivity and specificity.
#[component]
pub fn EachTestPanel() -> impl IntoView {
    let state = State::<Comparison>::get();
    let note = Signal::derive(move || {
        t!("compare-each-note", intervals = intervals_in_words(state.read().confidence))
    });
    let table = Signal::derive(move || {
        let inputs = state.read();
        let rows = [Metric::Sensitivity, Metric::Specificity].into_iter().flat_map(|metric| {
            let name = move |name| text!("compare-rate-of", name = name, rate = metric::name(metric));
            inputs.names().map(name).into_iter().zip(inputs.rates(metric))
        });
        estimate_grid(inputs.confidence, rows)
    });
    let exports = Exports::figure(drawing(move || forest(&state.read()))).with_table(table).with_legend(note);
    view! {
        <Panel info=METRICS exports>
            <RateBars bars=move || bars(&state.read()) />
            <Note text=note />
            <p class="row as-studies screen-only"><AsStudy test=0 /> <AsStudy test=1 /></p>
        </Panel>
    }
}

/// Carries one test's table to the 2×2 study, if that can hold it.
#[component]
fn AsStudy(
    /// 0 or 1.
    test: usize,
) -> impl IntoView {
    let state = State::<Comparison>::get();
    let counts = move || state.read().tests().counts()[test];
    let link = move || Study::of(counts(), state.read().confidence).link();
    view! {
        <Show when=move || counts().0.0.iter().all(|&count| count <= Counts::LARGEST)>
            <PageLink link>{move || t!("compare-as-study", name = &state.read().names()[test])}</PageLink>
        </Show>
    }
}

fn bars(inputs: &Comparison) -> Vec<RateBar> {
    let (names, tables) = (inputs.names(), inputs.tests().counts());
    let bars = inputs.findings().map(|finding| {
        let (metric, rates) = (finding.metric(), inputs.rates(finding.metric()));
        [0, 1].map(|test| {
            let (part, whole) =
                (tables[test].people(metric.definition().fraction.numerator), finding.pairs.people());
            let name: Text = text!("compare-rate-of", name = &names[test], rate = metric::full_term(metric));
            let detail =
                t!("compare-share", is_sensitivity = finding.is_sensitivity, part = part, whole = whole);
            RateBar { whose: RateBar::whose(metric), ..RateBar::of(name, detail, &rates[test]) }
        })
    });
    bars.concat()
}

fn forest(inputs: &Comparison) -> Forest {
    let sections = inputs.findings().map(|finding| ForestSection {
        title: metric::name(finding.metric()),
        ink: finding.ink(),
        rows: inputs.names().into_iter().zip(inputs.rates(finding.metric()).map(|it| it.estimate)).collect(),
        ends_in_summary: false,
    });
    Forest(sections.into())
}
