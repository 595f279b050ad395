//! The result in one sentence, with the figures and caveats that go with it.

use super::cautions::{DirectionCaution, ThresholdCautions};
use super::subgroups::Subgroups;
use super::wording::{self, quoted_alternatives};
use super::{Analysis, Scored};
use crate::components::{Panel, PanelRole, Prose, Statement};
use crate::state::PanelInfo;
use leptos::prelude::*;
use metrics::scores::FOLDS;
use metrics::{Cell, Metric};
use words::{Hook, Text, metric, print, t, text};

pub const ANSWER: PanelInfo = PanelInfo { name: "answer", title: || t!("data-answer") };

/// The results paragraph names them all, but the answer has room for this many labels.
const MOST_NAMED: usize = 4;

/// What the threshold did, and how far to trust that.
#[component]
pub fn AnswerPanel() -> impl IntoView {
    let scored = Scored::get();
    let rate = move |metric: Metric| {
        let value = Text::metric(metric, metric.of(scored.counts()));
        text!("data-rate", name = metric::full_term(metric), value = value)
    };
    let caveat = move || Text::sentences([groups(scored), in_new_patients(scored)]);
    // Subgroups that differ are not summed into one headline.
    let Subgroups { finding, .. } = Subgroups::get();
    let differs = Memo::new(move |_| finding.read().differs());
    let headline = move || if differs.get() { finding.read().lead() } else { statement(scored, false) };
    let second = move || if differs.get() { statement(scored, true) } else { finding.read().tests() };
    let stale = move || scored.is_stale.get() || (differs.get() && scored.are_extras_stale.get());
    view! {
        <Panel info=ANSWER role=PanelRole::Answer stale>
            <div class="file-answer">
                <Statement text=headline />
                <Show when=move || !finding.read().0.is_empty()>
                    <p class="result beside-subgroups"><Prose text=second /></p>
                </Show>
                <ul class="result">
                    <li><Prose text=move || rate(Metric::Sensitivity) /></li>
                    <li><Prose text=move || rate(Metric::Specificity) /></li>
                    <li><Prose text=move || auc(scored) /></li>
                </ul>
                <Show when=move || { scored.summary.read().rows_used.indeterminate.people() > 0 }>
                    <p class="result indeterminate-caution">
                        <Prose text=move || scored.study().indeterminate_caution() />
                    </p>
                </Show>
                <p class="result note"><Prose text=caveat /></p>
            </div>
            <DirectionCaution />
            <Show when=move || !scored.analysis.has_steps.get()>
                <ThresholdCautions />
            </Show>
        </Panel>
    }
}

/// The answer for a screen reader.
pub fn spoken(analysis: Analysis) -> String {
    analysis
        .with_scores(|summary, _| t!("data-auc-is", auc = print::score(summary.auc.value)))
        .unwrap_or_default()
}

/// It only counts what happened in the rows used, so it holds however the threshold was chosen.
fn statement(scored: Scored, is_pooled: bool) -> Text {
    let (summary, threshold) = (scored.summary.read(), scored.chosen.get().threshold);
    let (everybody, people) = (summary.everybody(), scored.counts().0);
    let rows = match (summary.rows_used.test_rows.is_some(), is_pooled) {
        (true, true) => "test-pooled",
        (true, false) => "test",
        (false, true) => "pooled",
        (false, false) => "all",
    };
    text!(
        "data-statement",
        rows = rows,
        score = wording::quoted(&summary.rows_used.score),
        has_positives = threshold.is_finite(),
        threshold = Text::result(Hook::new("threshold", Some(threshold)), scored.threshold()),
        found = people[Cell::TruePositive],
        ill = everybody.tp,
        cleared = people[Cell::TrueNegative],
        well = everybody.fp,
    )
}

fn auc(scored: Scored) -> Text {
    let (auc, summary) = (scored.auc(), scored.summary.read());
    let ([value, ..], everybody) = (auc.cells(), summary.everybody());
    if auc.estimate.interval.is_some() {
        let level = scored.state.read().confidence.level.name();
        return text!("data-auc-with-interval", auc = value, level = level, range = auc.range());
    }
    let reason = match (summary.distinct_scores, everybody.tp.min(everybody.fp)) {
        (1, _) => "same-scores",
        (_, ..2) => "one-person",
        _ => "no-overlap",
    };
    text!("data-auc-alone", auc = value, reason = reason)
}

fn groups(scored: Scored) -> Text {
    let [positive, negative] = &scored.summary.read().rows_used.sides;
    let positive = quoted_alternatives(positive);
    if negative.len() > MOST_NAMED {
        text!("data-groups-many", positive = positive, labels = negative.len())
    } else {
        text!("data-groups", positive = positive, negative = quoted_alternatives(negative))
    }
}

/// What the threshold does for people it was not tuned on.
fn in_new_patients(scored: Scored) -> Text {
    if !scored.has_rule() {
        return text!("data-chosen-by-hand");
    }
    if let Some(rows) = &scored.summary.read().rows_used.tuning_rows {
        return text!("data-chosen-on-tuning-rows", set = wording::quoted(rows));
    }
    let everybody = scored.summary.read().everybody();
    let validation = match scored.extras.read().cross_validated {
        Some(counts) => {
            let [sensitivity, specificity] =
                [Metric::Sensitivity, Metric::Specificity].map(|it| metric::value(it, it.of(counts)));
            text!("data-cross-validated", sensitivity = sensitivity, specificity = specificity)
        }
        None if (everybody.tp.min(everybody.fp) as usize) < FOLDS => {
            text!("data-too-few-to-validate", least = FOLDS)
        }
        None => Text::default(),
    };
    Text::sentences([text!("data-chosen-on-same-rows"), validation])
}
