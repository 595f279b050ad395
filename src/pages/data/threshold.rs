//! Where the threshold is: by a rule, or by hand.

use super::Analysis;
use crate::components::{Field, Slider};
use crate::pages::tradeoff::{Rules, RulesControl};
use crate::view::{El, memo, region};
use analysis::{Outcome, Summary};
use leptos::prelude::*;
use metrics::scores::Cut;
use numbers::english::read;

fn with_summary<T: Default>(analysis: Analysis, read: impl FnOnce(&Summary, Cut) -> T) -> T {
    match &*analysis.desk.outcome.read() {
        Some((_, Outcome::Scores(scores))) => {
            read(&scores.0, super::scored::chosen(&scores.0, &scores.1, analysis.choices.read().threshold))
        }
        _ => T::default(),
    }
}

pub fn rules(
    analysis: Analysis,
) -> RulesControl<impl Fn() -> Rules + Copy + Send + Sync, impl Fn(Rules) + Copy> {
    let now = move || Rules {
        active: analysis.choices.read().threshold.is_none().then(|| analysis.state.read().settings().active),
        ..analysis.state.read().rules
    };
    let set = move |rules: Rules| {
        let by_hand = rules.active.is_none().then(|| {
            analysis
                .choices
                .read()
                .threshold
                .unwrap_or_else(|| with_summary(analysis, |_, cut| cut.threshold))
        });
        analysis.choose(|choices| choices.threshold = by_hand);
        analysis
            .state
            .edit(|data| data.rules = Rules { active: rules.active.or(data.rules.active), ..rules });
    };
    RulesControl(now, set)
}

pub fn control(analysis: Analysis) -> El {
    let text = move || with_summary(analysis, |summary, cut| summary.threshold_in_full(cut.threshold));
    let set = move |threshold| analysis.choose(|choices| choices.threshold = Some(threshold));
    let stops = memo(move || {
        let mut stops: Vec<f64> = match &*analysis.desk.outcome.read() {
            Some((_, Outcome::Scores(scores))) => scores.0.cuts.iter().map(|cut| cut.threshold).collect(),
            _ => Vec::new(),
        };
        stops.sort_by(f64::total_cmp);
        stops
    });
    let slider = region(move || {
        let last = stops.read().len().checked_sub(1)?;
        let position = move || {
            with_summary(analysis, |_, cut| stops.read().partition_point(|&stop| stop < cut.threshold))
        };
        let on_move = move |position: usize| {
            stops.read().get(position).into_iter().for_each(|&threshold| set(threshold))
        };
        Some(
            Slider {
                label: "Threshold",
                last,
                notch: None,
                position: Box::new(position),
                text: Box::new(text),
                on_move: Box::new(on_move),
            }
            .view(),
        )
    });
    let on_text = Box::new(move |text: &str| {
        let (least, most) =
            stops.with(|stops| (stops.first().copied().unwrap_or(0.0), stops.last().copied().unwrap_or(0.0)));
        let read = with_summary(analysis, |summary, _| {
            let bare =
                text.trim().trim_start_matches([summary.sign(), '=', ' ']).trim_matches(['“', '”', '"']);
            let named = summary
                .stand_ins
                .iter()
                .find(|(_, name)| name.eq_ignore_ascii_case(bare))
                .map(|&(score, _)| score);
            let scale = read::ScoreScale { sign: summary.sign(), range: (least, most), unit: &summary.unit };
            Some(match named {
                Some(score) => Ok(score),
                None if summary.is_graded => Err(format!(
                    "Enter one of the grades, such as {}.",
                    summary.stand_in(most).unwrap_or_default()
                )),
                None => read::threshold(text, scale).map_err(String::from),
            })
        });
        let threshold = read.unwrap_or(Err(String::new()))?;
        set(threshold);
        Ok(read::thousands_remark(text, threshold))
    });
    // What was typed is in the box before the worker has answered.
    let value =
        move || {
            analysis.choices.read().threshold.map_or_else(text, |typed| {
                with_summary(analysis, |summary, _| summary.threshold_in_full(typed))
            })
        };
    Field { label: "Threshold".into(), value: Box::new(value), on_text, hint: Box::new(String::new) }
        .view("div.field.rate", slider)
}
