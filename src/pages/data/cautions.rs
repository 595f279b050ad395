//! Reasons to doubt the answer.

use super::{Scored, wording};
use import::reading::{Choice, Subject};
use leptos::prelude::*;
use metrics::Rule;
use words::{sentences, t};

/// Says that the score does worse than a coin toss, and offers its other end as positive.
#[component]
pub fn DirectionCaution() -> impl IntoView {
    let scored = Scored::get();
    let is_lower = move || scored.summary.read().is_lower;
    let turn = move |_| {
        let other = if is_lower() { Choice::Higher } else { Choice::Lower };
        scored.analysis.answer(vec![(Subject::Direction.of(&scored.score_column(), ""), other.key())]);
    };
    let label = move || if is_lower() { t!("data-take-higher") } else { t!("data-take-lower") };
    view! {
        <Show when=move || is_below_chance(scored)>
            <div class="remark notice">
                <p>{t!("data-below-chance")}</p>
                <button type="button" on:click=turn>{label}</button>
            </div>
        </Show>
    }
}

/// These come and go as the threshold moves, so they belong below whatever moves it.
#[component]
pub fn ThresholdCautions() -> impl IntoView {
    let scored = Scored::get();
    let cautions = Memo::new(move |_| cautions(scored));
    view! {
        <Show when=move || !cautions.read().is_empty()>
            <p class="remark notice">{move || cautions.get()}</p>
        </Show>
    }
}

fn is_below_chance(scored: Scored) -> bool {
    scored.summary.read().auc.value < 0.5
}

fn cautions(scored: Scored) -> String {
    let is_nobody_cheapest = matches!(scored.analysis.rules().rule(), Some(Rule::Cost(_)))
        && scored.thresholds.read().is_nobody_cheaper;
    let lacks_calibration =
        scored.summary.read().is_risk && !scored.are_extras_stale.get() && !scored.has_risks();
    let cautions = [
        threshold_caution(scored),
        is_nobody_cheapest.then(|| t!("data-nobody-is-best")),
        lacks_calibration.then(|| t!("data-no-calibration")),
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
