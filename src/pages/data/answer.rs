//! The AUC and the threshold, with any reason to doubt them.

use super::subgroups::by_subgroup;
use super::wording::{self, quoted_alternatives};
use super::{Analysis, Scored};
use crate::components::{Card, Panel, PanelRole};
use crate::state::{PanelInfo, subgroups};
use import::reading::{Choice, Subject};
use leptos::prelude::*;
use metrics::scores::FOLDS;
use metrics::{Metric, Rule};
use words::{Hook, Text, Tone, metric, print, sentences, t, text};

pub const ANSWER: PanelInfo = PanelInfo { name: "answer", title: || t!("data-answer") };

/// The results paragraph names them all, but a card has room for this many labels.
const MOST_NAMED: usize = 4;

/// A card for the AUC, one for the threshold, and any cautions.
#[component]
pub fn AnswerPanel() -> impl IntoView {
    let scored = Scored::get();
    let auc = move || {
        let [value, ..] = scored.auc().cells();
        text!("headline", value = value, name = Text::term(t!("data-auc")))
    };
    let threshold = move || {
        let hook = Hook::new("threshold", Some(scored.chosen.get().threshold));
        text!("data-is-positive", threshold = Text::result(hook, scored.threshold()))
    };
    let cautions = Memo::new(move |_| cautions(scored));
    view! {
        <Panel info=ANSWER role=PanelRole::Answer stale=scored.is_stale>
            <Card headline=auc sentence=move || auc_in_words(scored) />
            <Card headline=threshold sentence=move || rates_in_words(scored) />
            <Show when=move || !cautions.read().is_empty()>
                <div class="remark notice">
                    <p>{move || cautions.get()}</p>
                    <Show when=move || is_below_chance(scored)>
                        <OtherDirection />
                    </Show>
                </div>
            </Show>
        </Panel>
    }
}

/// A button that takes the other end of the score as positive.
#[component]
fn OtherDirection() -> impl IntoView {
    let scored = Scored::get();
    let is_lower = move || scored.summary.read().is_lower;
    let turn = move |_| {
        let other = if is_lower() { Choice::Higher } else { Choice::Lower };
        scored.analysis.answer(vec![(Subject::Direction.of(&scored.score_column(), ""), other.key())]);
    };
    let label = move || if is_lower() { t!("data-take-higher") } else { t!("data-take-lower") };
    view! { <button type="button" on:click=turn>{label}</button> }
}

/// The answer for a screen reader.
pub fn spoken(analysis: Analysis) -> String {
    analysis
        .with_scores(|summary, _| t!("data-auc-is", auc = print::score(summary.auc.value)))
        .unwrap_or_default()
}

fn is_below_chance(scored: Scored) -> bool {
    scored.summary.read().auc.value < 0.5
}

fn auc_in_words(scored: Scored) -> Text {
    let (auc, summary) = (scored.auc(), scored.summary.read());
    let (everybody, [positive, negative]) = (summary.everybody(), &summary.rows_used.sides);
    let (ill, well, positive) = (everybody.tp, everybody.fp, quoted_alternatives(positive));
    let groups = if negative.len() > MOST_NAMED {
        text!("data-groups-many", ill = ill, positive = positive, well = well, labels = negative.len())
    } else {
        text!(
            "data-groups",
            ill = ill,
            positive = positive,
            well = well,
            negative = quoted_alternatives(negative)
        )
    };
    let level = scored.state.read().confidence.level.name();
    let interval = match auc.estimate.interval {
        Some(_) => text!("data-delong", level = level, range = auc.range()),
        None if summary.distinct_scores == 1 => text!("data-no-delong-same-scores"),
        None if ill.min(well) < 2 => text!("data-no-delong-one-person"),
        None => text!("data-no-delong-no-overlap"),
    };
    Text::sentences([groups, interval])
}

fn rates_in_words(scored: Scored) -> Text {
    let [sensitivity, specificity] = [Metric::Sensitivity, Metric::Specificity]
        .map(|metric| Text::metric(metric, metric.of(scored.counts())));
    let is_test_set = scored.summary.read().rows_used.test_rows.is_some();
    let rates =
        text!("data-rates", is_test_set = is_test_set, sensitivity = sensitivity, specificity = specificity);
    Text::sentences([rates, Text::toned(Tone::Strong, in_new_patients(scored))])
}

/// What the threshold does for people it was not tuned on.
fn in_new_patients(scored: Scored) -> String {
    if !scored.has_rule() {
        return t!("data-chosen-by-hand");
    }
    if let Some(rows) = &scored.summary.read().rows_used.tuning_rows {
        return t!("data-chosen-on-tuning-rows", set = wording::quoted(rows));
    }
    let everybody = scored.summary.read().everybody();
    match scored.extras.read().cross_validated {
        Some(counts) => {
            let [sensitivity, specificity] =
                [Metric::Sensitivity, Metric::Specificity].map(|it| metric::value(it, it.of(counts)));
            t!("data-cross-validated", sensitivity = sensitivity, specificity = specificity)
        }
        None if (everybody.tp.min(everybody.fp) as usize) < FOLDS => {
            t!("data-too-few-to-validate", least = FOLDS)
        }
        None => String::new(),
    }
}

fn cautions(scored: Scored) -> String {
    let is_nobody_cheapest = matches!(scored.analysis.rules().rule(), Some(Rule::Cost(_)))
        && scored.thresholds.read().is_nobody_cheaper;
    let lacks_calibration =
        scored.summary.read().is_risk && !scored.are_extras_stale.get() && !scored.has_risks();
    let cautions = [
        is_below_chance(scored).then(|| t!("data-below-chance")),
        threshold_caution(scored),
        is_nobody_cheapest.then(|| t!("data-nobody-is-best")),
        lacks_calibration.then(|| t!("data-no-calibration")),
        subgroups::difference(&by_subgroup(scored).1),
    ];
    sentences(cautions.into_iter().flatten())
}

/// There is one unless the rule found just one best threshold.
fn threshold_caution(scored: Scored) -> Option<String> {
    let (summary, thresholds) = (scored.summary.read(), scored.thresholds.read());
    if summary.distinct_scores == 1 {
        return Some(t!("data-same-scores"));
    }
    let (cuts, ties) = thresholds.optima.get(scored.analysis.rules().active?)?;
    match *ties {
        0 => Some(t!("data-none-that-specific")),
        1 => None,
        ties => {
            let listed: Vec<_> =
                cuts.iter().map(|cut| wording::threshold_in_words(&summary, cut.threshold)).collect();
            let more = if ties > cuts.len() as u64 { "…" } else { "" };
            Some(t!("data-tied-thresholds", count = ties, thresholds = listed.join(", ") + more))
        }
    }
}
