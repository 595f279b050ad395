//! The results in words.

use super::comparisons::{p_in_words, reversed};
use super::subgroups::by_subgroup;
use super::{Desk, REPORT, Scored, account};
use crate::content::estimates::intervals_in_words;
use crate::content::{Text, subgroups};
use crate::pages::study::accuracy_in_words;
use crate::view::El;
use analysis::{Account, Outcome};
use leptos::prelude::*;
use metrics::scores::FOLDS;
use metrics::{Metric, Rule, Unit};
use numbers::english::print;

/// The paragraph names them all, but a headline has room for this many labels.
const MOST_NAMED: usize = 4;

pub fn spoken(desk: Desk) -> String {
    match &*desk.outcome.read() {
        Some((_, Outcome::Scores(scores))) => format!("AUC {}.", print::score(scores.0.auc.value)),
        _ => String::new(),
    }
}

pub fn auc_in_words(scored: Scored) -> Text {
    let (auc, summary) = (scored.auc(), scored.summary.read());
    let everybody = summary.everybody();
    let groups = format!(
        "{} {} against {} {}. ",
        print::count(everybody.tp.into()),
        account::side(&summary.account.sides[0]),
        print::count(everybody.fp.into()),
        if summary.account.sides[1].len() > MOST_NAMED {
            format!("with the {} other labels", summary.account.sides[1].len())
        } else {
            account::side(&summary.account.sides[1])
        }
    );
    let why_not = match auc.estimate.interval {
        Some(_) => {
            return Text::new(format!("{groups}{}% CI ", scored.state.read().confidence.level.name()))
                .then(auc.range())
                .plain(" (DeLong).");
        }
        None if summary.distinct_scores == 1 => "all the scores are the same",
        None if everybody.tp.min(everybody.fp) < 2 => "a group has only one person",
        None => "the groups do not overlap",
    };
    Text::new(format!("{groups}The DeLong interval does not apply, because {why_not}."))
}

/// What the rule does for people it was not tuned on.
pub fn honestly(scored: Scored) -> String {
    if scored.rule().is_none() {
        return "If you chose it by looking at these rows, expect worse in new patients.".into();
    }
    if let Some(rows) = &scored.summary.read().account.tuning_rows {
        return format!("The threshold was chosen on the {} rows.", print::quoted(rows));
    }
    let everybody = scored.summary.read().everybody();
    match scored.extras.read().cross_validated {
        Some(counts) => {
            let [sensitivity, specificity] = [Metric::Sensitivity, Metric::Specificity]
                .map(|metric| Unit::Percent.print_outcome(metric.of(counts)));
            format!("Cross-validated, they are {sensitivity} and {specificity}.")
        }
        None if (everybody.tp.min(everybody.fp) as usize) < FOLDS => {
            format!("That is optimistic. Cross-validation needs at least {FOLDS} people in each group.")
        }
        None => String::new(),
    }
}

pub fn cautions(scored: Scored) -> String {
    let (summary, active) = (scored.summary.read(), scored.state.read().settings().active);
    let ((cuts, ties), has_rule) = (&scored.thresholds.read().optima[active], scored.rule().is_some());
    let mut cautions = Vec::new();
    if summary.auc.value < 0.5 {
        cautions.push("The AUC is below 0.5, so the direction or the positive label may be the wrong way round. Nothing has been flipped.".into());
    }
    if summary.distinct_scores == 1 {
        cautions.push("Every row has the same score, so no threshold separates the groups.".into());
    } else if has_rule && *ties > 1 {
        let listed: Vec<_> = cuts.iter().map(|cut| summary.threshold_in_words(cut.threshold)).collect();
        let more = if *ties > cuts.len() as u64 { "…" } else { "" };
        cautions.push(format!(
            "{} thresholds are equally good ({}{more}). The strictest was taken.",
            print::count(*ties),
            listed.join(", ")
        ));
    } else if has_rule && *ties == 0 {
        cautions.push("No observed score is that specific, so nobody is called positive.".into());
    }
    if has_rule
        && scored.thresholds.read().is_nobody_cheaper
        && matches!(scored.state.read().rules.rule(), Some(Rule::Cost(_)))
    {
        cautions.push("At this cost, the best choice is to call nobody positive.".into());
    }
    if summary.is_risk && !scored.are_extras_stale.get() && scored.extras.read().risks.is_none() {
        cautions.push(
            "There is no calibration plot, because risks must run from 0 to 1, with higher as positive."
                .into(),
        );
    }
    cautions.extend(subgroups::difference(&by_subgroup(scored).1));
    cautions.join(" ")
}

fn paragraph(scored: Scored) -> String {
    let (summary, extras, study) = (scored.summary.read(), scored.extras.read(), scored.study());
    let level = study.confidence.level;
    let Account { used, skipped, notes, truth, sides, test_rows, tuning_rows, .. } = &summary.account;
    let reasons: Vec<_> = skipped.iter().map(account::left_out).collect();
    let left_out =
        if reasons.is_empty() { "none left out".into() } else { format!("left out: {}", reasons.join("; ")) };
    let data = scored.state.read();
    let setting = data.prevalence.filter(|_| matches!(data.rules.rule(), Some(Rule::Cost(_) | Rule::F1)));
    let setting = setting
        .map(|prevalence| format!(", at a prevalence of {}", print::rate(prevalence)))
        .unwrap_or_default();
    let [area, low, high] = scored.auc().estimate.printed();
    let interval =
        if low.is_empty() { low } else { format!(" ({}% CI {low} to {high}, DeLong)", level.name()) };
    let (everybody, threshold) = (summary.everybody(), scored.chosen.get().threshold);
    let called = if threshold.is_finite() {
        format!("Results {} were", summary.threshold_in_full(threshold))
    } else {
        "No result was".into()
    };
    let chosen_on = tuning_rows
        .as_ref()
        .map_or("the same data".into(), |rows| format!("the {} rows", print::quoted(rows)));
    let mut text = format!(
        "Of {} {}analysed ({left_out}), {} had the target condition ({} in {}) and {} did not ({}).{} The area under the ROC curve for {} was {area}{interval}. Average precision was {}. \
         {called} called positive ({}). {} These are {}.",
        print::count(*used),
        test_rows.as_ref().map(|rows| format!("in the {} set ", print::quoted(rows))).unwrap_or_default(),
        print::count(everybody.tp.into()),
        account::side(&sides[0]),
        print::quoted(truth),
        print::count(everybody.fp.into()),
        account::side(&sides[1]),
        notes.iter().filter(|note| note.is_a_method()).map(|note| format!(" {note}")).collect::<String>(),
        scored.score_name(),
        print::score(summary.average_precision),
        scored.rule().map_or("a threshold set by hand".into(), |rule| format!(
            "chosen on {chosen_on}: {rule}{setting}"
        )),
        accuracy_in_words(&study),
        intervals_in_words(study.confidence)
    );
    if let Some(counts) = extras.cross_validated.filter(|_| scored.rule().is_some()) {
        let [sensitivity, specificity] = [Metric::Sensitivity, Metric::Specificity]
            .map(|metric| metric.estimate(counts, study.confidence).in_words());
        text += &format!(
            " In {FOLDS}-fold cross-validation of that choice, sensitivity was {sensitivity} and specificity {specificity}."
        );
    }
    if let Some(column) =
        scored.analysis.choices.read().subgroup.as_ref().filter(|_| !extras.subgroups.is_empty())
    {
        let (names, measures) = by_subgroup(scored);
        let caution =
            subgroups::difference(&measures).map(|caution| format!(" {caution}")).unwrap_or_default();
        text += &format!(
            " Subgroups were by {}, with their sizes in brackets.{}{caution}",
            print::quoted(column),
            subgroups::in_words(&names, &measures)
        );
    }
    for (pair, comparison) in extras.pairs.iter().filter_map(|pair| Some((pair, pair.result.as_ref()?))) {
        let ([first, second], [its, other]) = (&pair.names, comparison.areas.map(print::score));
        let p = match comparison.p_value().map(|p| p_in_words(Some(p))) {
            Some(p) if p.starts_with('<') => format!("P {p}"),
            Some(p) => format!("P = {p}"),
            None => "no P value, as the difference does not vary".into(),
        };
        text += &format!(
            " In the {} rows with every score, the AUC was {its} for {first} and {other} for {second}, a difference of {}; paired DeLong test, {p}.",
            print::count(pair.rows),
            comparison.estimate(level).in_words(),
        );
    }
    text.extend(
        Some(reversed(scored)).filter(|caution| !caution.is_empty()).map(|caution| format!(" {caution}")),
    );
    text + &extras
        .risks
        .as_ref()
        .map(|risks| format!(" The Brier score was {}.", print::to_resolve(risks.brier, risks.brier / 10.0)))
        .unwrap_or_default()
}

pub fn panel(scored: Scored) -> El {
    REPORT.view(move |panel| panel.stale_while(scored.are_extras_stale).paragraph(move || paragraph(scored)))
}
