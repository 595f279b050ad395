//! A results paragraph that names its methods.

use super::finding::{Finding, Verdict};
use super::inputs::Comparison;
use crate::components::{Panel, ResultsParagraph};
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use metrics::Method;
use words::estimates::{in_points, method_name, rate_of_people};
use words::{sentences, t};

pub const REPORT: PanelInfo = PanelInfo { name: "report", title: || t!("report-title") };

/// A paragraph for a manuscript.
#[component]
pub fn ReportPanel() -> impl IntoView {
    let state = State::<Comparison>::get();
    view! {
        <Panel info=REPORT class="manuscript">
            <ResultsParagraph text=move || paragraph(&state.read()) />
        </Panel>
    }
}

/// Empty where the group is.
pub fn difference_in_words(finding: &Finding) -> String {
    if finding.verdict() == Verdict::Missing {
        return String::new();
    }
    let ([value, low, high], p) = (in_points(finding.difference.estimate), finding.p_value().to_string());
    t!(
        "compare-report-difference",
        is_sensitivity = finding.is_sensitivity,
        value = value,
        level = finding.level.name(),
        low = low,
        high = high,
        p = p,
        is_unclear = finding.verdict() == Verdict::Unclear,
    )
}

/// Each test's rate, and the people on whom they disagreed. Empty where the group is.
pub fn rates_in_words(inputs: &Comparison, finding: &Finding) -> String {
    if finding.verdict() == Verdict::Missing {
        return String::new();
    }
    let (metric, [first, second]) = (finding.metric(), inputs.names());
    let [first_rate, second_rate] = inputs
        .tests()
        .counts()
        .map(|table| rate_of_people(metric, table, inputs.confidence).unwrap_or_default());
    let (is_sensitivity, pairs) = (finding.is_sensitivity, finding.pairs);
    let discordant = t!(
        "compare-report-discordant",
        is_sensitivity = is_sensitivity,
        first = &first,
        first_only = pairs.first_only,
        second = &second,
        second_only = pairs.second_only,
    );
    sentences([
        t!(
            "compare-report-rates",
            is_sensitivity = is_sensitivity,
            first = first,
            first_rate = first_rate,
            second = second,
            second_rate = second_rate,
        ),
        if pairs.discordant() > 0 { discordant } else { String::new() },
    ])
}

fn paragraph(inputs: &Comparison) -> String {
    if inputs.left_over() > 0 {
        return sentences([inputs.origin(), t!("compare-report-mixed")]);
    }
    let ([first, second], tests) = (inputs.names(), inputs.tests());
    let (cases, others) = (tests.diseased.people(), tests.healthy.people());
    let findings = inputs
        .findings()
        .map(|it| sentences([rates_in_words(inputs, &it), difference_in_words(&it), it.remark()]));
    let method =
        method_name(if inputs.confidence.is_exact { Method::ClopperPearson } else { Method::Wilson });
    sentences([
        inputs.origin(),
        t!("compare-caption", first = &first, second = &second, cases = cases, others = others),
        sentences(findings),
        t!("compare-report-methods", first = first, second = second, method = method),
    ])
}
