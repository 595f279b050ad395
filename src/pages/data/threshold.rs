//! The ways to set the threshold: by hand, or by a rule.

use super::{Analysis, wording};
use crate::components::tradeoff::{RuleList, RuleSettings};
use crate::components::{Field, Keyed, MoreChoices, Prose, Slider, Verdict};
use crate::state::rules::Rules;
use analysis::Summary;
use leptos::prelude::*;
use metrics::Rule;
use words::{read, t, text};

/// The threshold, the rule that chooses it, and that rule's settings.
#[component]
pub fn ThresholdChoice() -> impl IntoView {
    let analysis = Analysis::get();
    let (rules, on_change) =
        (Memo::new(move |_| analysis.rules()), move |new: Rules| analysis.set_rules(new));
    let meaning = move || text!("data-rule-meaning", rule = rules.get().key());
    let is_in_use = move || {
        matches!(rules.get().rule(), Some(Rule::Sensitivity(_) | Rule::Specificity(_) | Rule::Cost(_)))
    };
    view! {
        <div class="threshold-choice screen-only">
            <ThresholdControl />
            <RuleList rules on_change />
            <p class="note"><Prose text=meaning /></p>
            <MoreChoices summary=t!("data-rule-settings") is_in_use>
                <RuleSettings rules on_change />
            </MoreChoices>
        </div>
    }
}

/// A text box and a slider that set the threshold by hand.
#[component]
fn ThresholdControl() -> impl IntoView {
    let analysis = Analysis::get();
    let in_force =
        move || analysis.with_scores(|summary, thresholds| analysis.cut(summary, thresholds).threshold);
    let set = move |threshold: f64| analysis.choose(|choices| choices.threshold = Some(threshold));
    let in_full = move |threshold: Option<f64>| {
        let worded =
            |threshold| analysis.with_scores(|summary, _| wording::threshold_in_full(summary, threshold));
        threshold.and_then(worded).unwrap_or_default()
    };
    let stops =
        Memo::new(move |_| analysis.with_scores(|summary, _| rising_thresholds(summary)).unwrap_or_default());

    // What was typed is in the box before the worker has answered.
    let value = move || in_full(analysis.choices.read().threshold.or_else(in_force));
    let on_text = move |text: String| -> Verdict {
        let typed = analysis.with_scores(|summary, _| read_threshold(&text, summary, &stops.read()));
        let threshold = typed.ok_or_else(String::new)??;
        set(threshold);
        Ok(read::thousands_remark(&text, threshold))
    };

    let position =
        move || in_force().map_or(0, |threshold| stops.read().partition_point(|&stop| stop < threshold));
    let on_move = move |position: usize| _ = stops.with(|stops| stops.get(position).copied()).map(set);
    let slider = move |last: Option<usize>| {
        let text = move || in_full(in_force());
        last.map(|last| view! { <Slider label=t!("tradeoff-threshold") last position text on_move /> })
    };
    view! {
        <Field class="rate" label=t!("tradeoff-threshold") value on_text>
            <Keyed value=move || stops.read().len().checked_sub(1) children=slider />
        </Field>
    }
}

fn rising_thresholds(summary: &Summary) -> Vec<f64> {
    let mut thresholds: Vec<_> = summary.cuts.iter().map(|cut| cut.threshold).collect();
    thresholds.sort_by(f64::total_cmp);
    thresholds
}

/// A number, or a grade or a word from the file.
pub fn read_threshold(text: &str, summary: &Summary, stops: &[f64]) -> Result<f64, String> {
    let [least, most] = [stops.first(), stops.last()].map(|stop| stop.copied().unwrap_or_default());
    let typed = text.trim().trim_start_matches([summary.sign(), '=', ' ']);
    let is_typed = |key: &str| {
        wording::quoted(key) == typed
            || wording::name(key).eq_ignore_ascii_case(typed.trim_matches(['“', '”', '"']))
    };
    let scale = read::ScoreScale { sign: summary.sign(), range: (least, most), unit: &summary.unit };
    match summary.stand_ins.iter().find(|(_, key)| is_typed(key)) {
        Some(&(score, _)) => Ok(score),
        None if summary.is_graded => {
            Err(t!("data-not-a-grade", grade = wording::stand_in(summary, most).unwrap_or_default()))
        }
        None => read::threshold(text, scale),
    }
}
