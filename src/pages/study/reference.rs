//! What imperfect tests do to a study and to a survey.

use super::inputs::USUAL_SURVEY;
use super::{REFERENCE, SURVEY, Study, has_reference};
use crate::components::{prose, rate_field, whole_number_field};
use crate::content::estimates::Reported;
use crate::content::{Grid, Hook, Text};
use crate::screen::State;
use crate::view::{El, el};
use metrics::{Estimate, Metric, Probability, Rates, Unit, planning};
use numbers::english::print;
use std::rc::Rc;

pub fn panel(state: State<Study>) -> El {
    let field = move |(place, label): (usize, &'static str)| {
        let on_rate = move |rate| state.edit(|study| study.known_rates[place] = rate);
        rate_field(label, Box::new(move || state.read().known_rates[place]), Box::new(on_rate))
    };
    let labels = [
        "Test’s true sensitivity",
        "Test’s true specificity",
        "Reference’s sensitivity",
        "Reference’s specificity",
    ];
    REFERENCE.view_if(has_reference(state), Box::new(move |panel| {
        panel
            .width("half")
            .subtitle(move || format!("a what-if at {}", state.read().prevalence_in_words()))
            .child(el("div.pairs").children(labels.into_iter().enumerate().map(field)))
            .table("table", "True and apparent accuracy", Rc::new(move || apparent(&state.read())))
            .note(|| "This assumes that the test and the reference err independently. If they share their errors, the test can look better than it is.".into())
    }))
}

pub fn apparent(study: &Study) -> Grid {
    let [test, reference] = [0, 2].map(|place| Rates {
        sensitivity: study.known_rates[place],
        specificity: study.known_rates[place + 1],
        prevalence: study.prevalence_in_use(),
    });
    let mut grid = Grid::with_headings(&["Metric", "True", "A study would see"]);
    for metric in [Metric::Sensitivity, Metric::Specificity, Metric::Ppv, Metric::Npv, Metric::Prevalence] {
        let (definition, seen) =
            (metric.definition(), metric.of(planning::against_reference(test, reference)));
        let seen = Text::default()
            .strong(definition.unit.print_outcome(seen))
            .hooked(Hook::new(definition.slug, seen).of_class(Some("apparent".into())));
        grid.push([
            Text::new(definition.short_name),
            Text::new(definition.unit.print_outcome(metric.of(test))),
            seen,
        ]);
    }
    grid
}

pub fn survey_panel(state: State<Study>) -> El {
    let field = move |(place, label): (usize, &'static str)| {
        whole_number_field(
            label,
            Box::new(move || state.read().survey[place]),
            Box::new(move |count| state.edit(|study| study.survey[place] = count)),
        )
    };
    SURVEY.view_if(has_reference(state), Box::new(move |panel| {
        panel
            .width("half")
            .subtitle(move || if state.read().survey == USUAL_SURVEY { "an example; enter your own" } else { "" }.into())
            .child(el("p").text("A survey’s positives include false alarms and leave out misses. This study’s sensitivity and specificity correct for both."))
            .child(el("div.pairs").children(["Tested positive", "People tested"].into_iter().enumerate().map(field)))
            .child(prose("p.result", move || true_prevalence(&state.read())))
            .note(|| "This is the Rogan-Gladen correction. Its interval takes the sensitivity and specificity as known, so it is too narrow if this study was small.".into())
    }))
}

fn true_prevalence(study: &Study) -> Text {
    let [positives, tested] = study.survey;
    if positives > tested || tested == 0 {
        return Text::new("Enter the number tested. It must be at least the number who tested positive.");
    }
    if study.counts.rates().is_none() {
        return Text::new(
            "There is no estimate. The correction needs both a sensitivity and a specificity, and this study has only one group.",
        );
    }
    let Some((value, interval)) = study
        .counts
        .rates()
        .and_then(|test| planning::true_prevalence(test, positives, tested, study.confidence))
    else {
        return Text::new(
            "There is no estimate, because this study does not show the test to be better than chance.",
        );
    };
    let clip = |value| Probability::nearest(value).get();
    let report = Reported::new(
        "true_prevalence",
        Estimate::new(Ok(clip(value)), Some(interval.map(clip)), Unit::Percent),
    );
    let opening =
        Text::new(format!("{} tested positive. ", print::percent(positives as f64 / tested as f64)));
    let oddity = match value {
        ..0.0 => "That is fewer than false alarms alone would give. ",
        ..=1.0 => "",
        _ => "That is more than the test would find if everyone had the disease. ",
    };
    if report.estimate.interval.is_none() {
        return opening
            .plain(oddity)
            .strong("No prevalence fits")
            .plain(", so the test must perform differently in this survey.");
    }
    let method = format!(", with a {}% {} interval.", study.confidence.level.name(), report.method());
    opening
        .plain(oddity)
        .plain("The ")
        .strong("true prevalence")
        .plain(" is about ")
        .then(report.text())
        .plain(method)
}
