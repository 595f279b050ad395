//! Other scores for the same people.

use super::{COMPARE, Scored, lists};
use crate::components::{button, listed};
use crate::content::estimates::Reported;
use crate::content::{Grid, Hook, Text};
use crate::view::{El, el, memo, region, when};
use analysis::Pair;
use import::reading::Subject;
use leptos::prelude::*;
use numbers::english::print;
use std::rc::Rc;

const MOST_OTHERS: usize = 4;

pub fn p_in_words(p: Option<f64>) -> String {
    p.map_or(
        "none: no variance".into(),
        |p| if p < 0.001 { "<0.001".into() } else { print::to_resolve(p, 0.01) },
    )
}

/// Names the compared scores that do worse than a coin toss.
pub fn reversed(scored: Scored) -> String {
    let (extras, main) = (scored.extras.read(), scored.score_name());
    let is_reversed = |pair: &&Pair| {
        pair.names[0] == main && pair.result.as_ref().is_some_and(|result| result.areas[1] < 0.5)
    };
    let names: Vec<_> =
        extras.pairs.iter().filter(is_reversed).map(|pair| format!("“{}”", pair.names[1])).collect();
    if names.is_empty() {
        return String::new();
    }
    format!("The AUC of {} is below 0.5, so its direction may be the wrong way round.", print::list(&names))
}

fn pair_grid(scored: Scored) -> Grid {
    let level = scored.state.read().confidence.level;
    let mut grid = Grid::with_headings(&[
        "Scores",
        "Common rows",
        "First AUC",
        "Second AUC",
        &format!("Difference ({}% CI)", level.name()),
        "P value",
    ]);
    for Pair { names: [first, second], rows, result } in &scored.extras.read().pairs {
        let name = format!("{first} − {second}");
        let cells = match result {
            Some(comparison) => {
                let hook = |slug: &'static str, value, class: &String| Hook {
                    slug: slug.into(),
                    value,
                    class: Some(class.clone().into()),
                };
                let [first, second] = [(0, first), (1, second)].map(|(score, name)| {
                    Text::new(print::score(comparison.areas[score])).hooked(hook(
                        "auc",
                        Some(comparison.areas[score]),
                        name,
                    ))
                });
                let p = Text::new(p_in_words(comparison.p_value())).hooked(hook(
                    "p_value",
                    comparison.p_value(),
                    &name,
                ));
                [
                    first,
                    second,
                    Reported::new("auc_difference", comparison.estimate(level)).of_class(&name).text(),
                    p,
                ]
            }
            None => [
                Text::default(),
                Text::default(),
                Text::new("These rows lack one of the two groups."),
                Text::default(),
            ],
        };
        grid.push([Text::new(name), Text::new(print::count(*rows))].into_iter().chain(cells));
    }
    grid
}

pub fn panel(scored: Scored) -> El {
    let analysis = scored.analysis;
    // A test with two results has no AUC to compare.
    let candidates = memo(move || {
        let (interpretation, used) = (
            analysis.desk.interpretation.read(),
            [Subject::Truth, Subject::Score].map(|subject| analysis.column(subject)),
        );
        let columns = interpretation.columns.iter().filter(|column| {
            column.is_numeric && column.labels.is_none_or(|labels| labels > 2) && !used.contains(&column.name)
        });
        columns.map(|column| column.name.clone()).collect::<Vec<_>>()
    });
    let others = memo(move || {
        analysis
            .choices
            .read()
            .answers
            .compared
            .iter()
            .filter(|name| candidates.read().contains(name))
            .cloned()
            .collect::<Vec<_>>()
    });
    let other = move |name: String| {
        let (topic, label) =
            (Subject::Direction.of(&name, ""), format!("Stop comparing {}", print::quoted(&name)));
        let stop = button("Stop", move || {
            analysis.choose(|choices| choices.answers.compared.retain(|other| *other != name))
        });
        el("div.compared")
            .child(lists::list(analysis, move || topic.clone()))
            .child(stop.attr("aria-label", &label))
    };
    let lists = move || {
        let chosen = others.get();
        let left: Vec<_> = candidates
            .get()
            .into_iter()
            .filter(|name| !chosen.contains(name))
            .map(|name| (name.clone(), name))
            .collect();
        let has_room = chosen.len() < MOST_OTHERS && !left.is_empty();
        let add = move |name: String| analysis.choose(|choices| choices.answers.compared.push(name));
        let options = Box::new(move || [vec![(String::new(), "Choose…".into())], left.clone()].concat());
        Some(untrack(|| {
            el("div.sliders.extra").children(chosen.into_iter().map(other)).children(
                has_room.then(|| listed("Compare with", options, Box::new(String::new), Box::new(add))),
            )
        }))
    };
    let has_pairs = memo(move || !others.read().is_empty());
    region(move || {
        let has_pairs = has_pairs.get();
        Some(COMPARE.view_if(
            Box::new(move || !candidates.read().is_empty()),
            Box::new(move |panel| {
                let panel = panel
                    .stale_while(memo(move || scored.are_extras_stale.get() && scored.extras.read().pairs.is_empty()))
                    .child(region(lists));
                if !has_pairs {
                    return panel.width("half screen-only");
                }
                let note = || "These are paired DeLong tests on the rows that have every score. They are not adjusted for making several.".into();
                let caution = when(
                    move || !reversed(scored).is_empty(),
                    move || el("p.remark.notice").live_text(move || reversed(scored)),
                );
                panel
                    .child(caution)
                    .table("table.wide", "Paired comparisons", Rc::new(move || pair_grid(scored)))
                    .note(note)
            }),
        ))
    })
}
