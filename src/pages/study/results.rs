//! The answer, the table, and every metric with its interval.

use super::inputs::BETA_RANGE;
use super::{ANSWER, INTERVALS, METRICS, Study, TABLE, has_reference};
use crate::components::{card, drawing, number_field, prose};
use crate::content::estimates::{Reported, estimate_grid};
use crate::content::two_by_two::{agreement_table, two_by_two};
use crate::content::{Text, Tone};
use crate::screen::State;
use crate::view::{El, el, when};
use charts::{Forest, ForestSection, Ink};
use metrics::{Method, Metric, Undefined, Unit};
use numbers::english::print;
use std::rc::Rc;

pub fn answer_panel(state: State<Study>) -> El {
    let answer = move |metric: Metric| {
        let headline = move || {
            let study = state.read();
            if let Some([lowest, highest]) = range_of_subgroups(&study, metric) {
                return Text::toned(Tone::Strong, format!("{} to {}", lowest.1, highest.1))
                    .plain(format!(" {}", study.names(metric).1));
            }
            let report = study.report(metric);
            let ([value, ..], [hook, ..]) = (report.estimate.printed(), report.hooks());
            Text::toned(Tone::Strong, value).hooked(hook).plain(format!(" {}", study.names(metric).1))
        };
        card("div.answer", Box::new(headline), Box::new(move || sentence(&state.read(), metric)))
    };
    ANSWER.view(move |panel| {
        panel.untitled().child(answer(Metric::Sensitivity)).child(answer(Metric::Specificity))
    })
}

/// The names and rates of the lowest and the highest subgroup, where the main table adds up groups that plainly differ.
fn range_of_subgroups(study: &Study, metric: Metric) -> Option<[(String, String); 2]> {
    let (names, measures) = (study.pooled() == study.counts).then(|| super::subgroups::results(study))?;
    let measure = &measures[usize::from(metric == Metric::Specificity)];
    Some(
        measure
            .extremes_apart()?
            .map(|row| (names[row].clone(), measure.results[row].estimate.printed()[0].clone())),
    )
}

fn sentence(study: &Study, metric: Metric) -> Text {
    if let Some([lowest, highest]) = range_of_subgroups(study, metric) {
        return Text::new("The subgroups plainly differ. It is lowest in ")
            .strong(lowest.0)
            .plain(" and highest in ")
            .strong(highest.0)
            .plain(".");
    }
    let (fraction, report) = (metric.definition().fraction, study.report(metric));
    let [part, whole] =
        [fraction.numerator, fraction.denominator].map(|group| print::count(study.counts.people(group)));
    let (tone, who, result) = match (metric == Metric::Sensitivity, study.is_agreement) {
        (true, false) => (Tone::Disease, "with the disease", "positive"),
        (false, false) => (Tone::Healthy, "without it", "negative"),
        (true, true) => (Tone::Disease, "positive on the comparator", "positive"),
        (false, true) => (Tone::Healthy, "negative on the comparator", "negative"),
    };
    if report.estimate.value.is_err() {
        return Text::new(format!("This study has nobody {who}."));
    }
    Text::new(format!("Of {whole} {who}, "))
        .with(tone, format!("{part} tested {result}"))
        .plain(format!(". {}% CI ", study.confidence.level.name()))
        .then(report.range())
        .plain(format!(" ({}).", report.method()))
}

pub fn table_panel(state: State<Study>) -> El {
    let grid = move || {
        let study = state.read();
        if study.is_agreement {
            agreement_table(study.counts.0)
        } else {
            two_by_two(study.counts.0, false, None)
        }
    };
    TABLE.view(move |panel| {
        panel.width("third").table(
            "table.two-by-two.wide",
            "People by test result and disease",
            Rc::new(grid),
        )
    })
}

fn forest(study: &Study) -> Forest {
    let is_clinical = |metric: Metric| {
        matches!(
            metric,
            Metric::Sensitivity
                | Metric::Specificity
                | Metric::Ppv
                | Metric::Npv
                | Metric::Accuracy
                | Metric::Prevalence
        )
    };
    let section = |title: &str, belongs: &dyn Fn(Metric) -> bool| {
        let row = |metric| (study.names(metric).1.into(), study.report(metric).estimate);
        let rows = study.metrics().into_iter().filter(|&metric| belongs(metric)).map(row).collect();
        ForestSection { title: title.into(), ink: Ink::TEXT, rows, ends_in_summary: false }
    };
    let unit = |metric: Metric| metric.definition().unit;
    let sections = [
        section("Rates in this study", &is_clinical),
        section("Ratios (log scale; 1 is no use)", &|metric| unit(metric) == Unit::Ratio),
        section("Other rates", &|metric| unit(metric) == Unit::Percent && !is_clinical(metric)),
        section("Scores", &|metric| unit(metric) == Unit::Score),
    ];
    Forest(sections.into_iter().filter(|section| !section.rows.is_empty()).collect())
}

/// Why any value is undefined or infinite, and where a correction was used.
fn remarks(study: &Study) -> String {
    let mut remarks: Vec<(String, Vec<&str>)> = Vec::new();
    for metric in study.metrics() {
        let is_corrected =
            study.report(metric).estimate.interval.is_some_and(|it| it.method == Method::CorrectedLog);
        let correction = is_corrected
            .then(|| "The interval adds 0.5 to each cell, and is opened out to reach the value.".into());
        let condition = if study.is_agreement { "a positive comparator" } else { "the disease" };
        let missing = study
            .missing_group(metric)
            .map(|group| format!("Undefined, because {}.", Undefined(group).reason(condition)));
        for remark in missing.or(metric.remark(&study.counts.into(), condition)).into_iter().chain(correction)
        {
            match remarks.iter_mut().find(|(known, _)| *known == remark) {
                Some((_, names)) => names.push(study.names(metric).1),
                None => remarks.push((remark, vec![study.names(metric).1])),
            }
        }
    }
    remarks.into_iter().map(|(remark, names)| format!("For {}: {remark} ", names.join(", "))).collect()
}

pub fn interval_panel(state: State<Study>) -> El {
    let note = move || {
        let study = state.read();
        let caution = if study.is_agreement {
            "Agreement is not accuracy: both tests may be wrong."
        } else {
            "PPV, NPV and accuracy hold only at this study’s prevalence."
        };
        let pooling = if study.is_pooled() { "These add the subgroups up. " } else { "" };
        format!("{pooling}{caution} {}", remarks(&study))
    };
    INTERVALS.view(move |panel| {
        let level = move || format!("{}%", state.read().confidence.level.name());
        let methods = move || {
            let study = state.read();
            let others = study
                .metrics()
                .into_iter()
                .map(|metric| (study.names(metric).1, study.report(metric).estimate.interval));
            let others = others
                .filter_map(|(name, interval)| Some((name, interval?.method)))
                .filter(|(_, method)| !matches!(method, Method::Wilson | Method::ClopperPearson));
            format!(
                "Other methods: {}.",
                others
                    .map(|(name, method)| format!("{name}, {}", method.name()))
                    .collect::<Vec<_>>()
                    .join("; ")
            )
        };
        panel
            .subtitle(level)
            .plot(drawing(move || forest(&state.read())), None)
            .note(note)
            .legend(Rc::new(methods))
    })
}

pub fn metric_panel(state: State<Study>) -> El {
    let grid = move || {
        let study = state.read();
        let rows =
            study.metrics().into_iter().map(|metric| (study.names(metric).0.into(), study.report(metric)));
        let weighted = (
            format!("F-beta, weight {}", print::number(study.beta)),
            Reported::new(
                "f_beta",
                if study.missing_group(Metric::F1).is_some() {
                    study.report(Metric::F1).estimate
                } else {
                    study.counts.f_beta(study.beta, study.confidence)
                },
            ),
        );
        estimate_grid("Metric", study.confidence, rows.chain((!study.is_agreement).then_some(weighted)))
    };
    let weight = move || {
        let on_number = move |beta| state.edit(|study| study.beta = beta);
        let meaning = move || {
            Text::new(format!(
                "F1 treats a miss and a false alarm as equally bad, which is rarely so in a clinic. At this weight a miss counts as {} false alarms.",
                print::number(state.read().beta.powi(2))
            ))
        };
        el("div.beside")
            .child(number_field(
                "F-beta weight",
                BETA_RANGE,
                Box::new(move || state.read().beta),
                Box::new(on_number),
            ))
            .child(prose("p.note", meaning))
    };
    METRICS.view(move |panel| {
        panel
            .table("table.estimates.wide", "Every metric", Rc::new(grid))
            .child(when(has_reference(state), weight))
    })
}
