//! A results paragraph that names its methods.

use crate::components::{Panel, ResultsParagraph};
use crate::state::study::Study;
use crate::state::{PanelInfo, State, subgroups};
use leptos::prelude::*;
use metrics::{Estimate, Group, Method, Metric};
use words::estimates::{method_name, printed};
use words::{print, sentences, t};

pub const REPORT: PanelInfo = PanelInfo { name: "report", title: || t!("report-title") };

/// A paragraph for a manuscript.
#[component]
pub fn ReportPanel() -> impl IntoView {
    let state = State::<Study>::get();
    view! {
        <Panel info=REPORT class="half manuscript">
            <ResultsParagraph text=move || paragraph(&state.read()) />
        </Panel>
    }
}

/// A sentence for sensitivity and one for specificity, where the study has them.
pub fn accuracy_in_words(study: &Study) -> String {
    let level = study.confidence.level.name();
    sentences(Study::RATES.into_iter().filter_map(|(metric, _)| {
        let (estimate, name) = (study.report(metric).estimate, study.name(metric));
        let ([value, low, high], [part, whole]) = (printed(estimate), study.fraction(metric));
        estimate.interval.map(|_| {
            t!(
                "study-report-rate",
                name = name,
                value = value,
                part = part,
                whole = whole,
                level = level,
                low = low,
                high = high
            )
        })
    }))
}

fn paragraph(study: &Study) -> String {
    if study.is_mixed() {
        return sentences([study.origin(), t!("study-report-mixed")]);
    }
    let [everyone, cases] = [Group::EVERYONE, Group::DISEASED].map(|group| study.counts.people(group));
    let (Findings { said, methods }, (names, measures)) = (findings(study), study.by_subgroup());
    let proportions =
        method_name(if study.confidence.is_exact { Method::ClopperPearson } else { Method::Wilson });
    let methods = [vec![t!("study-report-method-proportions", method = proportions)], methods].concat();
    sentences([
        if study.is_example() { study.origin() } else { String::new() },
        t!("study-report-people", is_agreement = study.is_agreement, everyone = everyone, cases = cases),
        accuracy_in_words(study),
        said,
        subgroups::difference(&measures).filter(|_| study.matches_subgroups()).unwrap_or_default(),
        subgroups::in_words(&names, &measures),
        t!("study-report-methods", level = study.confidence.level.name(), methods = methods.join("; ")),
    ])
}

/// What follows sensitivity and specificity.
struct Findings {
    said: String,
    /// Those that it used, besides the one for proportions.
    methods: Vec<String>,
}

fn findings(study: &Study) -> Findings {
    let is_agreement = study.is_agreement;
    let said = match study.missing_group(Metric::Accuracy) {
        Some(Group::HEALTHY) => t!("study-report-only-cases", is_agreement = is_agreement),
        Some(_) => t!("study-report-only-others", is_agreement = is_agreement),
        None if is_agreement => return agreement(study),
        None => return prediction(study),
    };
    Findings { said, methods: Vec::new() }
}

fn agreement(study: &Study) -> Findings {
    let [overall, kappa] =
        [Metric::Accuracy, Metric::Kappa].map(|metric| stated(study.report(metric).estimate));
    Findings {
        said: t!("study-report-agreement", overall = overall, kappa = kappa),
        methods: methods_of(study, &[Metric::Kappa]),
    }
}

fn prediction(study: &Study) -> Findings {
    let [ppv, npv, positive, negative] = [Metric::Ppv, Metric::Npv, Metric::LrPositive, Metric::LrNegative]
        .map(|metric| stated(study.report(metric).estimate));
    let mut said = vec![
        t!("study-report-predictive", ppv = ppv, npv = npv),
        t!("study-report-ratios", positive = positive, negative = negative),
    ];
    let mut methods = methods_of(study, &[Metric::LrPositive, Metric::LrNegative]);
    if let Some(prevalence) = study.prevalence {
        let [ppv, npv] = study.predictive_values().map(|value| stated(value.estimate));
        said.push(t!("study-report-elsewhere", prevalence = print::rate(prevalence), ppv = ppv, npv = npv));
        methods.push(t!("study-report-method-elsewhere"));
    }
    Findings { said: sentences(said), methods }
}

/// The method of each of these metrics that has an interval.
fn methods_of(study: &Study, metrics: &[Metric]) -> Vec<String> {
    let method = |&metric: &Metric| {
        let method = method_name(study.report(metric).estimate.interval?.method);
        Some(t!("study-report-method", metric = study.short_name(metric), method = method))
    };
    metrics.iter().filter_map(method).collect()
}

/// An estimate as a manuscript gives it, with a word for infinity.
fn stated(estimate: Estimate) -> String {
    let Ok(number) = estimate.value else { return t!("study-report-undefined") };
    let spelled =
        |number: f64, printed| if number.is_infinite() { t!("study-report-infinity") } else { printed };
    let [value, low, high] = printed(estimate);
    let value = spelled(number, value);
    match estimate.interval {
        Some(limits) => {
            t!("estimate", value = value, low = spelled(limits.low, low), high = spelled(limits.high, high))
        }
        None => value,
    }
}
