//! The answer, and what holds at the threshold.

use super::{ANSWER, METRICS, RULES, Scored, TABLE, report, threshold};
use crate::components::{RateControl, button, card, confidence_choice, page_link, prose};
use crate::content::estimates::{Reported, estimate_grid};
use crate::content::two_by_two::two_by_two;
use crate::content::{Hook, Text, Tone};
use crate::link::Inputs;
use crate::pages::study::{predictive_method, predictive_sentence};
use crate::pages::tradeoff::comparison;
use crate::view::{El, el, memo, when};
use import::reading::{Choice, Subject};
use leptos::prelude::*;
use metrics::Metric;
use std::rc::Rc;

pub fn answer_panel(scored: Scored) -> El {
    let auc = move || {
        let auc = scored.auc();
        Text::toned(Tone::Strong, auc.estimate.printed()[0].clone())
            .hooked(auc.hooks()[0].clone())
            .plain(" AUC")
    };
    let threshold = move || {
        Text::toned(Tone::Strong, scored.threshold())
            .hooked(Hook::new("threshold", Ok(scored.chosen.get().threshold)))
            .plain(" is positive")
    };
    let rates = move || {
        let study = scored.study();
        let [sensitivity, specificity] = [Metric::Sensitivity, Metric::Specificity]
            .map(|metric| Text::metric(metric, metric.of(study.counts)));
        Text::new(if scored.summary.read().account.test_rows.is_some() {
            "On the test rows, sensitivity is "
        } else {
            "On these rows, sensitivity is "
        })
        .then(sensitivity)
        .plain(" and specificity ")
        .then(specificity)
        .plain(". ")
        .strong(report::honestly(scored))
    };
    let cautions = memo(move || report::cautions(scored));
    ANSWER.view(move |panel| {
        panel
            .untitled()
            .stale_while(scored.is_stale)
            .child(card("div.answer", Box::new(auc), Box::new(move || report::auc_in_words(scored))))
            .child(card("div.answer", Box::new(threshold), Box::new(rates)))
            .child(when(
                move || !cautions.read().is_empty(),
                move || {
                    el("div.remark.notice").child(el("p").live_text(move || cautions.get())).child(when(
                        move || scored.summary.read().auc.value < 0.5,
                        move || other_direction(scored),
                    ))
                },
            ))
    })
}

fn other_direction(scored: Scored) -> El {
    let is_lower = move || scored.summary.read().is_lower;
    let turn = move || {
        scored.analysis.answer(vec![(
            Subject::Direction.of(&scored.score_name(), ""),
            if is_lower() { Choice::Higher } else { Choice::Lower }.key(),
        )])
    };
    button("", turn)
        .live_text(move || format!("Take {} as positive", if is_lower() { "higher" } else { "lower" }))
}

pub fn table_panel(scored: Scored) -> El {
    let set_prevalence = move |prevalence| scored.state.edit(|data| data.prevalence = prevalence);
    TABLE.view(move |panel| {
        let prevalence = RateControl::prevalence(
            "Prevalence",
            Box::new(move || scored.study().prevalence_as_shown()),
            Rc::new(move |rate| set_prevalence(Some(rate))),
        );
        panel
            .width("half")
            .stale_while(scored.is_stale)
            .subtitle(move || scored.threshold())
            .tool(when(
                move || scored.state.read().prevalence.is_some(),
                move || button("Use the file’s prevalence", move || set_prevalence(None)),
            ))
            .table(
                "table.two-by-two.wide",
                "People by test result and disease",
                Rc::new(move || two_by_two(scored.counts().0, false, None)),
            )
            .child(prevalence.view())
            .child(prose("p.result", move || predictive_sentence(&scored.study())))
            .note(move || predictive_method(&scored.study()))
    })
}

pub fn metric_panel(scored: Scored) -> El {
    let grid = move || {
        let (study, extras) = (scored.study(), scored.extras.read());
        let own = Metric::OF_A_TEST.into_iter().take(6).map(|metric| {
            let definition = metric.definition();
            let setting = if definition.moves_with_prevalence { " at the file’s prevalence" } else { "" };
            (format!("{}{setting}", definition.short_name), study.report(metric))
        });
        let is_tuned_apart = scored.summary.read().account.tuning_rows.is_some();
        let honest = if is_tuned_apart {
            Some((study.counts, "threshold from the tuning rows"))
        } else {
            extras.cross_validated.map(|counts| (counts, "cross-validated"))
        };
        let honest = honest.into_iter().filter(|_| scored.rule().is_some()).flat_map(|(counts, how)| {
            [Metric::Sensitivity, Metric::Specificity].map(|metric| {
                let definition = metric.definition();
                (
                    format!("{}, {how}", definition.short_name),
                    Reported::new(definition.slug, metric.estimate(counts, study.confidence))
                        .of_class("honest"),
                )
            })
        });
        estimate_grid("Metric", study.confidence, own.chain(honest))
    };
    METRICS.view(move |panel| {
        let state = scored.state;
        panel
            .width("half")
            .stale_while(scored.is_stale)
            .table("table.estimates.wide", "Metrics at this threshold", Rc::new(grid))
            .child(confidence_choice(
                move || state.read().confidence,
                move |choice| state.edit(|data| data.confidence = choice),
            ))
            .child(page_link(
                "Put these counts in a link, as a 2×2 study",
                Box::new(move || scored.study().link()),
            ))
    })
}

pub fn rules_panel(scored: Scored) -> El {
    let rules = threshold::rules(scored.analysis);
    let (now, prevalence) = (memo(rules.0), memo(move || scored.prevalence()));
    let grid = move || {
        let summary = scored.summary.read();
        let result = |(cuts, ties): &(Vec<metrics::scores::Cut>, u64)| match cuts.first() {
            _ if summary.distinct_scores == 1 => ("no threshold".into(), None),
            Some(cut) => (
                summary.threshold_in_words(cut.threshold)
                    + &if *ties > 1 { format!(" (1 of {ties} tied)") } else { String::new() },
                Some(cut.point(summary.everybody())),
            ),
            None => ("no score meets it".into(), None),
        };
        comparison(now.get(), prevalence.get(), scored.thresholds.read().optima.each_ref().map(result))
    };
    let note = move || {
        let nobody = if scored.thresholds.read().is_nobody_cheaper {
            " Calling nobody positive would cost less than any threshold."
        } else {
            ""
        };
        format!(
            "Errors are at {}. {}{nobody}",
            scored.study().prevalence_in_words(),
            if scored.summary.read().account.tuning_rows.is_some() {
                "Each rule chooses on the tuning rows, and is scored on the test rows."
            } else {
                "Each rule is tuned and scored on the same rows, so it is optimistic."
            }
        )
    };
    RULES.view(move |panel| {
        panel
            .stale_while(scored.is_stale)
            .tool(button("Save all thresholds as CSV", move || scored.desk.save_all_thresholds()))
            .table("table.wide", "Rules compared", Rc::new(grid))
            .child(threshold::rules(scored.analysis).settings())
            .note(note)
    })
}
