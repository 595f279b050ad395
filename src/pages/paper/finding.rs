//! What the search found.

use super::{ANSWER, METRICS, Review, TABLE};
use crate::components::{card, page_link};
use crate::content::estimates::estimate_grid;
use crate::content::two_by_two::{agreement_table, two_by_two};
use crate::content::{Grid, Hook, Text, Tone};
use crate::link::Inputs;
use crate::pages::study::Study;
use crate::view::{El, el, when};
use leptos::prelude::*;
use metrics::paper::{CHECKED, Claims, Finding, Fits, Rounding};
use metrics::{Cell, Confidence, Counts, Metric};
use numbers::english::print;
use std::rc::Rc;

const EXPLANATIONS: &str = "There is usually an innocent reason: a figure was mistyped, the estimates were adjusted or weighted, some people were left out of one figure, \
    a PPV or NPV was quoted at another prevalence, or a figure was rounded twice. Ask the authors for the 2×2 table.";

fn range(fits: Fits, cell: Cell) -> String {
    let [least, most] = [fits.least, fits.most].map(|counts| print::count(counts.0[cell]));
    if least == most { least } else { format!("{least} to {most}") }
}

/// The whole numbers to each side of a rate that no whole number gives.
fn near_misses(claims: &Claims, metric: Metric) -> Option<String> {
    let diseased = Some(*claims.diseased.start()).filter(|diseased| diseased == claims.diseased.end())?;
    let group = [(Metric::Sensitivity, diseased), (Metric::Specificity, claims.total - diseased)]
        .into_iter()
        .find(|&(rate, size)| rate == metric && size > 0)?
        .1;
    let below =
        (claims.figures.iter().find(|(other, _)| *other == metric)?.1.fraction() * group as f64) as u64;
    let [below, above] = [below, below + 1]
        .map(|part| format!("{} is {}", print::count(part), print::percent(part as f64 / group as f64)));
    Some(format!(" Of {}, {below} and {above}.", print::count(group)))
}

pub fn in_words(review: Review) -> Text {
    let paper = review.paper.read();
    let search = match paper.search() {
        Ok(search) => search,
        Err(advice) => return Text::new(advice),
    };
    let finding = match &*review.finding.read() {
        None => return Text::new("Searching…"),
        Some(Finding::Fit(fits)) => match search.only {
            Some(metric) => {
                let cell =
                    if metric == Metric::Sensitivity { Cell::TruePositive } else { Cell::TrueNegative };
                Text::new(format!(
                    "The {} fits {} of {}.",
                    paper.quote(metric),
                    range(*fits, cell),
                    print::count(search.claims.total)
                ))
            }
            None => {
                let opening = match &search.claims.figures[..] {
                    [(only, _)] => format!(
                        "With only the {}, no figure could be checked against another. ",
                        paper.name(*only)
                    ),
                    _ => "The figures agree. ".into(),
                };
                let cells = Cell::ALL.map(|cell| {
                    let name = if paper.is_agreement() {
                        study(review).cell_name(cell).to_lowercase()
                    } else {
                        cell.slug().to_ascii_uppercase()
                    };
                    format!("{name} {}", range(*fits, cell))
                });
                if fits.tables == 1 {
                    Text::new(opening).strong("Only one table").plain(format!(" fits: {}.", cells.join(", ")))
                } else {
                    Text::new(format!(
                        "{opening}More than one table fits: {}. More figures or group sizes would narrow it.",
                        cells.join(", ")
                    ))
                }
            }
        },
        Some(Finding::Conflict(metrics)) => {
            let quotes = print::list(&metrics.iter().map(|&metric| paper.quote(metric)).collect::<Vec<_>>());
            let detail = if let [only] = metrics[..] { near_misses(&search.claims, only) } else { None };
            let together = if metrics.len() > 1 { " together" } else { "" };
            Text::new("No whole numbers of people give ")
                .strong(quotes)
                .plain(format!("{together} in a study of this size.{}", detail.unwrap_or_default()))
        }
    };
    let rounding = match review.fits().map(|fits| fits.rounding) {
        Some(Rounding::CutShort) => {
            " That is if the paper cut its digits short. Rounded to the nearest, nothing fits."
        }
        Some(Rounding::Mixed) => " That is if the paper rounded some figures and cut others short.",
        _ => "",
    };
    let unchecked = CHECKED
        .into_iter()
        .filter(|&metric| paper.figure(metric).is_some() && search.only.is_some_and(|only| only != metric));
    let unchecked = print::list(&unchecked.map(|metric| paper.name(metric).into()).collect::<Vec<_>>());
    let rest = match search.only {
        Some(_) if unchecked.is_empty() => " Nothing else was checked.".into(),
        Some(_) => format!(" Not checked: {unchecked}, for lack of the other group’s size."),
        None => String::new(),
    };
    let are_all_small =
        search.claims.figures.iter().all(|(_, figure)| figure.fraction() <= 0.01) && review.fits().is_none();
    finding.plain(format!(
        "{rounding}{rest}{}",
        if are_all_small {
            " These were taken as percentages. If they are fractions, type them without the % sign."
        } else {
            ""
        }
    ))
}

pub fn explanations(review: Review) -> String {
    if review.has_conflict() { EXPLANATIONS } else { "" }.into()
}

pub fn answer_panel(review: Review) -> El {
    let headline = move || {
        if review.finding.read().is_none() {
            return Text::default();
        }
        if review.fits().is_some() && review.whole_fits().is_none() {
            return Text::toned(Tone::Strong, "Partly").plain(" checked");
        }
        let tables = review.fits().map_or(0, |fits| fits.tables);
        Text::toned(Tone::Strong, print::count(tables))
            .hooked(Hook::count("tables_fitting", tables))
            .plain(if tables == 1 { " table fits" } else { " tables fit" })
    };
    let sentence = move || in_words(review);
    let reasons =
        move || when(move || !explanations(review).is_empty(), || el("p.remark.notice").text(EXPLANATIONS));
    ANSWER.view(move |panel| {
        panel.untitled().child(card("div.answer", Box::new(headline), Box::new(sentence))).child(reasons())
    })
}

pub fn only_table(review: Review) -> Option<Counts> {
    review.whole_fits().filter(|fits| fits.tables == 1).map(|fits| fits.least)
}

fn study(review: Review) -> Study {
    let study = Study::of(only_table(review).unwrap_or(Counts::new(0, 0, 0, 0)), Confidence::default());
    let paper = review.paper.read();
    Study { prevalence: paper.prevalence, is_agreement: paper.is_agreement(), ..study }
}

pub fn table_panel(review: Review) -> El {
    let grid = move || match review.whole_fits() {
        Some(fits) if fits.tables == 1 && review.paper.read().is_agreement() => agreement_table(fits.least.0),
        Some(fits) if fits.tables == 1 => two_by_two(fits.least.0, false, None),
        Some(fits) => {
            let mut grid = Grid::with_headings(&if review.paper.read().is_agreement() {
                ["", "Comparator positive", "Comparator negative"]
            } else {
                ["", "Disease", "No disease"]
            });
            for (heading, cells) in ["Test positive", "Test negative"].into_iter().zip(Cell::ALL.chunks(2)) {
                grid.push(
                    [Text::new(heading)]
                        .into_iter()
                        .chain(cells.iter().map(|&cell| Text::toned(Tone::of(cell), range(fits, cell)))),
                );
            }
            grid
        }
        None => Grid::default(),
    };
    let link = move || page_link("Open as a 2×2 study", Box::new(move || study(review).link()));
    TABLE.view_if(
        Box::new(move || review.whole_fits().is_some()),
        Box::new(move |panel| {
            panel
                .width("third")
                .subtitle(move || if only_table(review).is_some() { "" } else { "range of each cell" }.into())
                .table("table.two-by-two.wide", "People by test result and disease", Rc::new(grid))
                .child(when(move || only_table(review).is_some(), link))
        }),
    )
}

pub fn metric_panel(review: Review) -> El {
    let grid = move || {
        let study = study(review);
        let metrics = if study.is_agreement {
            study.metrics()
        } else {
            Metric::OF_A_TEST.into_iter().take(6).chain([Metric::Prevalence]).collect()
        };
        estimate_grid(
            "Metric",
            study.confidence,
            metrics.into_iter().map(|metric| (study.names(metric).1.into(), study.report(metric))),
        )
    };
    METRICS.view_if(
        Box::new(move || only_table(review).is_some()),
        Box::new(move |panel| {
            panel.width("half").table("table.estimates.wide", "Metrics with intervals", Rc::new(grid))
        }),
    )
}
