//! The results as a paragraph for a manuscript.

use super::comparisons::{area_in_words, reversed};
use super::subgroups::Subgroups;
use super::wording::{self, quoted, quoted_alternatives};
use super::{Scored, rows_used};
use crate::components::study::accuracy_in_words;
use crate::components::{Panel, ResultsParagraph};
use crate::state::{PanelInfo, subgroups};
use analysis::{Pair, RowsUsed, Summary};
use leptos::prelude::*;
use metrics::scores::FOLDS;
use metrics::{Level, Metric, Rule};
use words::{estimates, print, sentences, t};

pub const REPORT: PanelInfo = PanelInfo { name: "report", title: || t!("report-title") };

/// The paragraph, ready to copy.
#[component]
pub fn ReportPanel() -> impl IntoView {
    let (scored, groups) = (Scored::get(), Subgroups::get());
    view! {
        <Panel info=REPORT stale=scored.are_extras_stale>
            <ResultsParagraph text=move || paragraph(scored, groups) />
        </Panel>
    }
}

fn paragraph(scored: Scored, groups: Subgroups) -> String {
    let (summary, extras, study) = (scored.summary.read(), scored.extras.read(), scored.study());
    let mut said = vec![people(&summary)];
    said.extend(summary.rows_used.notes.iter().filter(|note| note.is_a_method()).map(wording::note));
    said.push(threshold(scored));
    said.extend(weakest_subgroup(groups));
    said.extend([
        accuracy_in_words(&study),
        t!("data-report-intervals", intervals = estimates::intervals_in_words(study.confidence)),
    ]);
    said.push(study.indeterminate_in_words());
    said.extend(cross_validation(scored));
    said.push(super::readers::in_a_paragraph(&summary, study.confidence.level));
    said.extend([area(scored), t!("data-report-precision", value = print::score(summary.average_precision))]);
    said.extend(each_subgroup(scored, groups));
    said.extend(
        extras.pairs.iter().filter_map(|pair| comparison(pair, &extras.pairs, study.confidence.level)),
    );
    said.extend(reversed(scored));
    let brier = extras.risks.as_ref().map(|risks| print::to_resolve(risks.brier, risks.brier / 10.0));
    said.extend(brier.map(|brier| t!("data-report-brier", brier = brier)));
    sentences(said)
}

fn people(summary: &Summary) -> String {
    let RowsUsed { used, skipped, truth, sides: [positive, negative], test_rows, .. } = &summary.rows_used;
    t!(
        "data-report-people",
        used = *used,
        is_test_set = test_rows.is_some(),
        set = test_rows.as_deref().map(quoted).unwrap_or_default(),
        has_left_out = !skipped.is_empty(),
        left_out = skipped.iter().map(rows_used::left_out).collect::<Vec<_>>().join("; "),
        ill = summary.everybody().tp,
        positive = quoted_alternatives(positive),
        truth = quoted(truth),
        well = summary.everybody().fp,
        negative = quoted_alternatives(negative),
    )
}

fn area(scored: Scored) -> String {
    let estimate = scored.auc().estimate;
    let [auc, low, high] = estimates::printed(estimate);
    t!(
        "data-report-auc",
        score = wording::name(&scored.score_column()),
        auc = auc,
        has_interval = estimate.interval.is_some(),
        level = scored.state.read().confidence.level.name(),
        low = low,
        high = high,
    )
}

fn threshold(scored: Scored) -> String {
    let (summary, threshold, rules) =
        (scored.summary.read(), scored.chosen.get().threshold, scored.analysis.rules());
    let tuning_rows = summary.rows_used.tuning_rows.as_deref();
    let prevalence =
        scored.state.read().prevalence.filter(|_| matches!(rules.rule(), Some(Rule::Cost(_) | Rule::F1)));
    let chosen = match (rules.active, tuning_rows) {
        (None, _) => "by-hand",
        (_, Some(_)) => "on-tuning-rows",
        (_, None) => "on-same-rows",
    };
    t!(
        "data-report-threshold",
        has_positives = threshold.is_finite(),
        threshold = wording::threshold_in_full(&summary, threshold),
        chosen = chosen,
        set = tuning_rows.map(quoted).unwrap_or_default(),
        rule = rules.active.map(|active| rules.in_words(active)).unwrap_or_default(),
        has_prevalence = prevalence.is_some(),
        prevalence = prevalence.map(print::rate).unwrap_or_default(),
    )
}

fn cross_validation(scored: Scored) -> Option<String> {
    let counts = scored.extras.read().cross_validated.filter(|_| scored.has_rule())?;
    let [sensitivity, specificity] = [Metric::Sensitivity, Metric::Specificity]
        .map(|metric| estimates::in_words(metric.estimate(counts, scored.state.read().confidence)));
    Some(t!("data-report-validation", folds = FOLDS, sensitivity = sensitivity, specificity = specificity))
}

/// Subgroups that differ come before the figures for all rows.
fn weakest_subgroup(groups: Subgroups) -> Option<String> {
    let finding = groups.finding.read();
    finding.differs().then(|| sentences([finding.lead().to_string(), t!("data-report-pooled")]))
}

fn each_subgroup(scored: Scored, groups: Subgroups) -> Option<String> {
    let column = scored.analysis.choices.get().subgroup.filter(|_| !groups.finding.read().0.is_empty())?;
    let (names, measures) = groups.results(scored.all_rows());
    Some(sentences([
        t!("data-report-subgroups", column = quoted(&column)),
        subgroups::in_words(&names, &measures),
        groups.finding.read().tests().to_string(),
    ]))
}

fn comparison(
    Pair { names: [first, second], rows, result }: &Pair,
    all: &[Pair],
    level: Level,
) -> Option<String> {
    let result = (*result)?;
    let ([first_auc, second_auc], p) = (result.areas.map(|area| area_in_words(area, all)), result.p_value());
    Some(t!(
        "data-report-pair",
        rows = *rows,
        first = wording::name(first),
        first_auc = first_auc,
        second = wording::name(second),
        second_auc = second_auc,
        difference = estimates::in_words(result.estimate(level)),
        has_p = p.is_some(),
        p = p.map(estimates::p_in_words).unwrap_or_default(),
    ))
}
