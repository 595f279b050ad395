//! A results paragraph that names its methods.

use super::use_finding;
use crate::components::{Panel, ResultsParagraph};
use crate::state::study::Study;
use crate::state::subgroup_finding::SubgroupFinding;
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use metrics::{Estimate, Group, Method, Metric};
use words::estimates::{method_name, printed, rate_of_people};
use words::{metric, print, sentences, t};

pub const REPORT: PanelInfo = PanelInfo { name: "report", title: || t!("report-title") };

/// A paragraph for a manuscript.
#[component]
pub fn ReportPanel(
    /// Which rows of a file the counts are from.
    #[prop(optional, into)]
    rows_used: Signal<String>,
) -> impl IntoView {
    let (state, finding) = (State::<Study>::get(), use_finding());
    view! {
        <Panel info=REPORT class="half manuscript">
            <ResultsParagraph text=move || sentences([rows_used.get(), paragraph(&state.read(), &finding.read())]) />
        </Panel>
    }
}

/// A sentence for sensitivity and one for specificity, where the study has them.
pub fn accuracy_in_words(study: &Study) -> String {
    sentences(Study::RATES.into_iter().filter_map(|(metric, _)| {
        let rate = rate_of_people(metric, study.counts, study.confidence)?;
        Some(t!("study-report-rate", name = study.name(metric), rate = rate))
    }))
}

fn paragraph(study: &Study, finding: &SubgroupFinding) -> String {
    if study.is_mixed() {
        return sentences([study.origin(), t!("study-report-mixed")]);
    }
    let cases = study.counts.people(Group::DISEASED) + study.indeterminate().diseased;
    let people = t!(
        "study-report-people",
        is_agreement = study.is_agreement,
        everyone = study.tested(),
        cases = cases
    );
    let ([left_out, as_wrong], each) = (study.indeterminate_report(), each_subgroup(study));
    let overall = sentences([accuracy_in_words(study), further_results(study), as_wrong]);
    let tests = if each.len() > 1 { finding.tests().to_string() } else { String::new() };
    let results = if finding.differs() {
        let caution = t!("study-report-overall", is_pooled = study.matches_subgroups());
        [finding.weakest().to_string(), tests, sentences(each), caution, overall].to_vec()
    } else {
        [overall, sentences(each), tests].to_vec()
    };
    let origin = if study.is_example() { study.origin() } else { String::new() };
    sentences([origin, people, left_out, sentences(results), mismatch(study), methods(study)])
}

/// A mistyped subgroup must not reach a manuscript unseen.
fn mismatch(study: &Study) -> String {
    match study.pooled().people(Group::EVERYONE) {
        people if people > 0 && !study.matches_subgroups() => t!("study-report-other-table", people = people),
        _ => String::new(),
    }
}

/// A sentence for each subgroup that has anyone in it.
fn each_subgroup(study: &Study) -> Vec<String> {
    let sentence = |(name, counts): (String, _)| {
        let findings = study.rates_in_words(counts)?;
        Some(t!("subgroups-findings", name = name, findings = findings))
    };
    study.named_subgroups().into_iter().filter_map(sentence).collect()
}

/// What follows sensitivity and specificity, or why nothing does.
fn further_results(study: &Study) -> String {
    let is_agreement = study.is_agreement;
    match study.missing_group(Metric::Accuracy) {
        Some(_) if study.indeterminate().people() > 0 => study.lack_of_definite_results().to_string(),
        Some(Group::HEALTHY) => t!("study-report-only-cases", is_agreement = is_agreement),
        Some(_) => t!("study-report-only-others", is_agreement = is_agreement),
        None if is_agreement => {
            let overall = rate_of_people(Metric::Accuracy, study.counts, study.confidence);
            let kappa = stated(study, study.report(Metric::Kappa).estimate);
            t!("study-report-agreement", overall = overall.unwrap_or_default(), kappa = kappa)
        }
        None => {
            sentences([meaning_of_result(study, true), meaning_of_result(study, false), elsewhere(study)])
        }
    }
}

/// The predictive value and the likelihood ratio of one result.
fn meaning_of_result(study: &Study, is_positive: bool) -> String {
    let [predictive, ratio] =
        if is_positive { [Metric::Ppv, Metric::LrPositive] } else { [Metric::Npv, Metric::LrNegative] };
    let Some(value) = rate_of_people(predictive, study.counts, study.confidence) else {
        return t!("study-report-nobody", is_positive = is_positive);
    };
    let estimate = study.report(ratio).estimate;
    if estimate.value.is_ok_and(f64::is_finite) {
        t!("study-report-result", is_positive = is_positive, value = value, ratio = stated(study, estimate))
    } else {
        let ([_, low, _], level) = (printed(estimate), study.confidence.level.name());
        t!("study-report-unbounded", is_positive = is_positive, value = value, level = level, low = low)
    }
}

fn elsewhere(study: &Study) -> String {
    let Some(prevalence) = study.prevalence else { return String::new() };
    let values = [Metric::Ppv, Metric::Npv].into_iter().zip(study.predictive_values());
    let values = values.filter(|(_, value)| value.estimate.value.is_ok()).map(|(metric, value)| {
        t!("study-report-would-be", name = metric::short_name(metric), value = stated(study, value.estimate))
    });
    let values: Vec<String> = values.collect();
    if values.is_empty() {
        return String::new();
    }
    t!("study-report-elsewhere", prevalence = print::rate(prevalence), values = print::list(&values))
}

/// As in "7.17 (95% CI 4.58 to 11.21)".
fn stated(study: &Study, estimate: Estimate) -> String {
    let ([value, low, high], level) = (printed(estimate), study.confidence.level.name());
    match estimate.interval {
        Some(_) => t!("study-report-estimate", value = value, level = level, low = low, high = high),
        None => value,
    }
}

fn methods(study: &Study) -> String {
    let method_of = |metric| study.report(metric).estimate.interval.map(|interval| interval.method);
    let ratios = [Metric::LrPositive, Metric::LrNegative].into_iter().filter(|_| !study.is_agreement);
    let corrected = ratios.filter(|&ratio| method_of(ratio) == Some(Method::CorrectedLog));
    let corrected: Vec<String> = corrected.map(metric::short_name).collect();
    let others = match study.is_agreement {
        true if method_of(Metric::Kappa).is_some() => "kappa",
        false if study.has_predictive_values() => "ratios",
        _ => "none",
    };
    let method = method_name(if study.confidence.is_exact { Method::ClopperPearson } else { Method::Wilson });
    let remarks = [
        (!corrected.is_empty()).then(|| t!("study-report-corrected", ratios = print::list(&corrected))),
        study.prevalence.filter(|_| study.has_predictive_values()).map(|_| t!("study-report-from-ratios")),
    ];
    sentences(
        [t!("study-report-methods", method = method, others = others)]
            .into_iter()
            .chain(remarks.into_iter().flatten()),
    )
}

#[test]
fn the_paragraph_is_fit_to_publish() {
    let said = |keys: &str| {
        let study = Study::from_keys(keys);
        paragraph(&study, &study.subgroup_finding())
    };
    for (keys, words) in [
        ("", "(NPV) of 98.6% (855 of 867; 95% CI 97.6% to 99.2%)"),
        (
            "tp=17&fp=0&fn=6&tn=41",
            "With no false positives, its likelihood ratio (LR+) had no finite estimate",
        ),
        ("tp=0&fp=0&fn=12&tn=9&prev=5", "Nobody tested positive"),
        ("groups=A,40,10,10,90;Empty,0,0,0,0;B,20,5,5,45", "In “B”, sensitivity was 80.0% (20 of 25;"),
        ("groups=A,95,5,5,95;B,40,5,60,95", "target condition. The lowest sensitivity was in “B”"),
        ("tp=80&fp=20&fn=5&tn=140&id=15&ih=40", "Of 300 participants, 100 had"),
        ("tp=80&fp=20&fn=5&tn=140&id=15&ih=40", "sensitivity was 80.0% (80 of 100; 95% CI 71.1% to 86.7%)"),
        ("tp=0&fp=2&fn=0&tn=14&id=9", "Nobody with the disease had a definite result"),
    ] {
        assert!(said(keys).contains(words) && !said(keys).contains("Empty"), "{}", said(keys));
    }
    for cells in 1..81 {
        let [tp, fp, fn_, tn] = [1, 3, 9, 27].map(|place| [0, 1, 40][cells / place % 3]);
        for rest in ["prev=5", "against=comparator", "id=3"] {
            let said = said(&format!("tp={tp}&fp={fp}&fn={fn_}&tn={tn}&{rest}"));
            assert!(
                ["∞", "defined", "NaN", "  ", " )", " ."].iter().all(|slip| !said.contains(slip)),
                "{said}"
            );
        }
    }
}
