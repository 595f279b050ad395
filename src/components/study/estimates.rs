//! Some of a study's metrics as a figure to save, and what must be said of them.

use crate::state::study::Study;
use charts::{Forest, ForestSection, Ink};
use metrics::{Method, Metric, Undefined, Unit};
use words::estimates::method_name;
use words::{Text, metric, print, sentences, t, text};

const CLINICAL_RATES: [Metric; 6] = [
    Metric::Sensitivity,
    Metric::Specificity,
    Metric::Ppv,
    Metric::Npv,
    Metric::Accuracy,
    Metric::Prevalence,
];

pub fn forest(study: &Study, metrics: &[Metric]) -> Forest {
    let section = |title: String, unit: Unit, is_clinical: bool| {
        let belongs = |metric: &Metric| {
            metric.definition().unit == unit && CLINICAL_RATES.contains(metric) == is_clinical
        };
        let row = |metric| (study.short_name(metric), study.report(metric).estimate);
        let rows = metrics.iter().copied().filter(belongs).map(row).collect();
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

/// What must be said beside these metrics, wherever they go.
pub fn cautions(study: &Study, metrics: &[Metric]) -> String {
    let mixes_groups = study.has_predictive_values() && metrics.contains(&Metric::Accuracy);
    let others = if mixes_groups { t!("study-metrics-caution") } else { String::new() };
    sentences([caution(study).to_string(), others, remarks(study, metrics)])
}

/// The sentences under a saved figure.
pub fn legend(study: &Study, metrics: &[Metric]) -> String {
    sentences([cautions(study, metrics), other_methods(study, metrics)])
}

pub fn caution(study: &Study) -> Text {
    let prevalence = Metric::Prevalence.of(study.counts).ok().filter(|_| study.counts.rates().is_some());
    let caution = match prevalence {
        _ if study.is_agreement => text!("study-intervals-agreement"),
        Some(prevalence) => text!(
            "study-intervals-caution",
            prevalence = print::percent(prevalence),
            has_indeterminate = study.indeterminate().people() > 0
        ),
        None => Text::default(),
    };
    let is_pooled = !study.subgroups.is_empty() && study.matches_subgroups();
    let pooled = if is_pooled { text!("study-intervals-pooled") } else { Text::default() };
    Text::sentences([pooled, study.left_out().into(), caution])
}

/// Why any value is undefined or infinite, and where a correction was used. Each is said once.
pub fn remarks(study: &Study, metrics: &[Metric]) -> String {
    let condition = if study.is_agreement { t!("study-positive-comparator") } else { t!("the-disease") };
    let mut remarks: Vec<(String, Vec<String>)> = Vec::new();
    for &metric in metrics {
        let reason = match study.missing_group(metric) {
            Some(_) if study.indeterminate().people() > 0 => {
                Some(study.lack_of_definite_results().to_string())
            }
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
fn other_methods(study: &Study, metrics: &[Metric]) -> String {
    let other = |metric| {
        let method = study.report(metric).estimate.interval?.method;
        (!matches!(method, Method::Wilson | Method::ClopperPearson)).then(|| {
            t!("study-intervals-method", metric = study.short_name(metric), method = method_name(method))
        })
    };
    let methods: Vec<String> = metrics.iter().copied().filter_map(other).collect();
    if methods.is_empty() {
        String::new()
    } else {
        t!("study-intervals-methods", methods = methods.join("; "))
    }
}
