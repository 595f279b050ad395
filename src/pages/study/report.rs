//! A results paragraph that names its methods.

use super::{REPORT, Study, subgroups};
use crate::screen::State;
use crate::view::El;
use metrics::{Estimate, Group, Method, Metric};
use numbers::english::print;

pub fn panel(state: State<Study>) -> El {
    REPORT.view(move |panel| panel.paragraph(move || paragraph(&state.read())))
}

fn stated(estimate: Estimate) -> String {
    estimate.in_words().replace('∞', "infinity").replace("not defined", "undefined")
}

pub fn accuracy(study: &Study) -> String {
    let rate = |metric: Metric| {
        let (fraction, estimate) = (metric.definition().fraction, study.report(metric).estimate);
        let [part, whole] =
            [fraction.numerator, fraction.denominator].map(|group| print::count(study.counts.people(group)));
        let ([value, low, high], name) = (estimate.printed(), study.names(metric).0);
        estimate.interval.map(|_| {
            format!(
                "{name} was {value} ({part}/{whole}; {}% CI {low} to {high}).",
                study.confidence.level.name()
            )
        })
    };
    [Metric::Sensitivity, Metric::Specificity].into_iter().filter_map(rate).collect::<Vec<_>>().join(" ")
}

pub fn paragraph(study: &Study) -> String {
    if study.is_mixed() {
        return format!("{} Enter your own, or press “They are mine”.", study.origin());
    }
    let [everyone, diseased] =
        [Group::EVERYONE, Group::DISEASED].map(|group| print::count(study.counts.people(group)));
    let said = |metric| stated(study.report(metric).estimate);
    let method = |name: &str, metric| {
        Some(study.report(metric).method())
            .filter(|method| !method.is_empty())
            .map(|method| format!("{name}: {method}"))
    };
    let mut methods = vec![format!(
        "proportions: {}",
        if study.confidence.is_exact { Method::ClopperPearson } else { Method::Wilson }.name()
    )];
    let opening = if study.is_agreement {
        format!("Of {everyone} samples, {diseased} were positive on the comparator.")
    } else {
        format!("Of {everyone} participants, {diseased} had the target condition.")
    };
    let findings = if let Some(missing) = study.missing_group(Metric::Accuracy) {
        let (who, known) = match (missing == Group::HEALTHY, study.is_agreement) {
            (true, false) => ("nobody was free of the condition", Metric::Sensitivity),
            (false, false) => ("nobody had the condition", Metric::Specificity),
            (true, true) => ("no sample was negative on the comparator", Metric::Sensitivity),
            (false, true) => ("no sample was positive on the comparator", Metric::Specificity),
        };
        format!("Only {} could be estimated, because {who}.", study.names(known).0.to_lowercase())
    } else if study.is_agreement {
        methods.extend(method("kappa", Metric::Kappa));
        format!(
            "Overall agreement was {} and Cohen’s kappa was {}.",
            said(Metric::Accuracy),
            said(Metric::Kappa)
        )
    } else {
        methods.extend(
            [method("LR+", Metric::LrPositive), method("LR−", Metric::LrNegative)].into_iter().flatten(),
        );
        let elsewhere = study.prevalence.map(|prevalence| {
            let [ppv, npv] = study.predictive_values().map(|value| stated(value.estimate));
            methods.push(
                "predictive values at the assumed prevalence: from the limits of the likelihood ratios"
                    .into(),
            );
            format!(
                " At an assumed prevalence of {}, the PPV would be {ppv} and the NPV {npv}.",
                print::rate(prevalence)
            )
        });
        format!(
            "In this sample the positive predictive value (PPV) was {} and the negative predictive value (NPV) was {}. \
             The positive likelihood ratio (LR+) was {} and the negative likelihood ratio (LR−) was {}.{}",
            said(Metric::Ppv),
            said(Metric::Npv),
            said(Metric::LrPositive),
            said(Metric::LrNegative),
            elsewhere.unwrap_or_default()
        )
    };
    let (names, measures) = subgroups::results(study);
    let caution = crate::content::subgroups::difference(&measures).filter(|_| study.pooled() == study.counts);
    let origin = if study.is_example() { format!("{} ", study.origin()) } else { String::new() };
    format!(
        "{origin}{opening} {} {findings}{}{} Ranges are two-sided {}% confidence intervals ({}).",
        accuracy(study),
        caution.map(|caution| format!(" {caution}")).unwrap_or_default(),
        crate::content::subgroups::in_words(&names, &measures),
        study.confidence.level.name(),
        methods.join("; ")
    )
}
