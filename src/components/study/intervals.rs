use crate::components::{Exports, Note, Panel, Plot, drawing};
use crate::state::study::Study;
use crate::state::{PanelInfo, State};
use charts::{Forest, ForestSection, Ink};
use leptos::prelude::*;
use metrics::{Method, Metric, Undefined, Unit};
use words::estimates::method_name;
use words::{metric, sentences, t};

pub const INTERVALS: PanelInfo = PanelInfo { name: "intervals", title: || t!("study-intervals") };

const CLINICAL_RATES: [Metric; 6] = [
    Metric::Sensitivity,
    Metric::Specificity,
    Metric::Ppv,
    Metric::Npv,
    Metric::Accuracy,
    Metric::Prevalence,
];

/// Every metric's interval, as a forest plot.
#[component]
pub fn IntervalsPanel() -> impl IntoView {
    let state = State::<Study>::get();
    let subtitle = move || t!("confidence-level-option", level = state.read().confidence.level.name());
    let figure = drawing(move || forest(&state.read()));
    let note = Signal::derive(move || cautions(&state.read()));
    let legend = Signal::derive(move || sentences([note.get(), other_methods(&state.read())]));
    view! {
        <Panel info=INTERVALS subtitle exports=Exports::figure(figure).with_legend(legend)>
            <Plot figure />
            <Note text=note />
        </Panel>
    }
}

fn forest(study: &Study) -> Forest {
    let section = |title: String, unit: Unit, is_clinical: bool| {
        let belongs = |metric: &Metric| {
            metric.definition().unit == unit && CLINICAL_RATES.contains(metric) == is_clinical
        };
        let row = |metric| (study.short_name(metric), study.report(metric).estimate);
        let rows = study.metrics().into_iter().filter(belongs).map(row).collect();
        ForestSection { title, ink: Ink::TEXT, rows, ends_in_summary: false }
    };
    let sections = [
        section(t!("study-intervals-rates"), Unit::Percent, true),
        section(t!("study-intervals-ratios"), Unit::Ratio, false),
        section(t!("study-intervals-other-rates"), Unit::Percent, false),
        section(t!("study-intervals-scores"), Unit::Score, false),
    ];
    Forest(sections.into_iter().filter(|section| !section.rows.is_empty()).collect())
}

fn cautions(study: &Study) -> String {
    let pooling = if study.is_pooled() { t!("study-intervals-pooled") } else { String::new() };
    sentences([pooling, t!("study-intervals-caution", is_agreement = study.is_agreement), remarks(study)])
}

/// Why any value is undefined or infinite, and where a correction was used. Each is said once.
fn remarks(study: &Study) -> String {
    let condition = if study.is_agreement { t!("study-positive-comparator") } else { t!("the-disease") };
    let mut remarks: Vec<(String, Vec<String>)> = Vec::new();
    for metric in study.metrics() {
        let reason = match study.missing_group(metric) {
            Some(group) => Some(metric::undefined(Undefined(group), &condition)),
            None => metric::remark(metric, &study.counts.into(), &condition),
        };
        let is_corrected =
            study.report(metric).estimate.interval.is_some_and(|it| it.method == Method::CorrectedLog);
        for remark in reason.into_iter().chain(is_corrected.then(|| t!("study-intervals-corrected"))) {
            let name = study.short_name(metric);
            match remarks.iter_mut().find(|(known, _)| *known == remark) {
                Some((_, names)) => names.push(name),
                None => remarks.push((remark, vec![name])),
            }
        }
    }
    sentences(
        remarks
            .iter()
            .map(|(remark, names)| t!("study-intervals-remark", metrics = names.join(", "), remark = remark)),
    )
}

/// The caption names only the method for proportions.
fn other_methods(study: &Study) -> String {
    let other = |metric| {
        let method = study.report(metric).estimate.interval?.method;
        (!matches!(method, Method::Wilson | Method::ClopperPearson)).then(|| {
            t!("study-intervals-method", metric = study.short_name(metric), method = method_name(method))
        })
    };
    let methods: Vec<String> = study.metrics().into_iter().filter_map(other).collect();
    t!("study-intervals-methods", methods = methods.join("; "))
}
