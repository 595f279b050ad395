//! The same score and threshold in each subgroup.

use super::{SUBGROUPS, Scored};
use crate::components::{drawing, listed};
use crate::content::Grid;
use crate::content::estimates::{Reported, intervals_in_words};
use crate::content::subgroups::{self, Measure};
use crate::view::{El, memo, region};
use analysis::Subgroup;
use charts::Ink;
use import::reading::Subject;
use leptos::prelude::*;
use metrics::{Estimate, Group, Matrix, Metric, Undefined, Unit};
use numbers::english::print;
use std::rc::Rc;

pub fn by_subgroup(scored: Scored) -> (Vec<String>, [Measure; 3]) {
    let (confidence, mut groups) = (scored.state.read().confidence, scored.extras.read().subgroups.clone());
    groups.push(Subgroup {
        name: "All rows".into(),
        auc: Some(scored.summary.read().auc),
        counts: scored.counts(),
    });
    let measure = |title: &str, slug: &'static str, ink, estimate: &dyn Fn(&Subgroup) -> Estimate| Measure {
        title: title.into(),
        ink,
        results: groups
            .iter()
            .map(|group| Reported::new(slug, estimate(group)).of_class(&group.name))
            .collect(),
    };
    let no_auc = Estimate::new(Err(Undefined(Group::EVERYONE)), None, Unit::Score);
    let measures = [
        measure("AUC", "auc", Ink::TEXT, &|group| {
            group.auc.map_or(no_auc, |auc| auc.estimate(confidence.level))
        }),
        measure("Sensitivity", "sensitivity", Ink::DISEASE, &|group| {
            Metric::Sensitivity.estimate(group.counts, confidence)
        }),
        measure("Specificity", "specificity", Ink::HEALTHY, &|group| {
            Metric::Specificity.estimate(group.counts, confidence)
        }),
    ];
    (
        groups
            .iter()
            .map(|group| format!("{} ({})", group.name, print::count(group.counts.people(Group::EVERYONE))))
            .collect(),
        measures,
    )
}

pub fn panel(scored: Scored) -> El {
    let analysis = scored.analysis;
    let columns = memo(move || {
        let (interpretation, used) = (
            analysis.desk.interpretation.read(),
            [Subject::Truth, Subject::Score].map(|subject| analysis.column(subject)),
        );
        let columns = interpretation.columns.iter().filter(|column| {
            column.labels.is_some_and(|labels| (2..=Matrix::MOST_CLASSES).contains(&labels))
                && !used.contains(&column.name)
        });
        columns.map(|column| (column.name.clone(), column.name.clone())).collect::<Vec<_>>()
    });
    let is_chosen = memo(move || analysis.choices.read().subgroup.is_some());
    let could_be = move || !columns.read().is_empty();
    let arranged = move |arrange: fn(&str, &[String], &[Measure]) -> Grid| {
        let (names, measures) = by_subgroup(scored);
        arrange("Subgroup", &names, &measures)
    };
    let forest = move || {
        let (names, measures) = by_subgroup(scored);
        subgroups::forest(&names, &measures)
    };
    let note = move || {
        format!(
            "The threshold is {} in every subgroup. Rates have {}, and the AUC has DeLong’s where the groups overlap.",
            scored.threshold(),
            intervals_in_words(scored.state.read().confidence)
        )
    };
    region(move || {
        let is_chosen = is_chosen.get();
        Some(SUBGROUPS.view_if(
            Box::new(could_be),
            Box::new(move |panel| {
                let list = listed(
                    "Subgroup column",
                    Box::new(move || [vec![(String::new(), "None".into())], columns.get()].concat()),
                    Box::new(move || analysis.choices.read().subgroup.clone().unwrap_or_default()),
                    Box::new(move |name| {
                        analysis
                            .choose(|choices| choices.subgroup = Some(name).filter(|name| !name.is_empty()))
                    }),
                );
                let panel = panel.stale_while(scored.are_extras_stale).child(list);
                if !is_chosen {
                    return panel.width("half screen-only");
                }
                panel
                    .subtitle(move || {
                        analysis
                            .choices
                            .read()
                            .subgroup
                            .as_deref()
                            .map(|name| format!("by {}", print::quoted(name)))
                            .unwrap_or_default()
                    })
                    .plot(drawing(forest), None)
                    .table("table.unseen", "Results by subgroup", Rc::new(move || arranged(subgroups::grid)))
                    .saves_as(Rc::new(move || arranged(subgroups::numbers)))
                    .note(note)
            }),
        ))
    })
}
