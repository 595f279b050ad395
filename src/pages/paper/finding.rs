//! What the search found, in words.

use super::inputs::{Obstacle, Search};
use super::{Paper, Review};
use crate::components::study::people_in_words;
use metrics::paper::{CHECKED, Claims, Finding, Fits, Rounding};
use metrics::{Cell, Metric};
use words::{Hook, Text, print, t, text};

/// The page's answer. It leaves the cells to the table that the page shows.
pub fn answer(review: &Review) -> Text {
    let number = |tables| Text::result(Hook::count("tables_fitting", tables), print::count(tables));
    let Some((fits, search)) = review.whole_fits().zip(review.paper.search().ok()) else {
        let opening = match (review.paper.search(), &review.finding) {
            (Err(Obstacle::NoSize), _) => return text!("paper-needs-size"),
            (Err(Obstacle::NoOtherGroup), _) => return text!("paper-needs-other-group"),
            (Err(Obstacle::NoFigure), _) => return text!("paper-needs-figure"),
            (Err(Obstacle::SizesDisagree { .. }), _) => {
                return Text::sentences([in_words(review), text!("paper-needs-fewer-sizes")]);
            }
            (_, None) => return text!("paper-searching"),
            (_, Some(Finding::Fit(_))) => text!("paper-partly-checked"),
            (_, Some(Finding::Conflict(_))) => text!("paper-none-fit", number = number(0)),
        };
        return Text::sentences([opening, in_words(review), fractions(review).unwrap_or_default()]);
    };
    let is_only_table = fits.tables == 1;
    Text::sentences([
        agreement(&review.paper, &search.claims),
        text!("paper-tables-fitting", count = fits.tables, number = number(fits.tables)),
        rounding(review).unwrap_or_default(),
        if is_only_table { people_in_words(&review.study()) } else { text!("paper-narrow-it") },
    ])
}

/// All that was found, with no advice on using the page, for the appraisal as text.
pub fn in_words(review: &Review) -> Text {
    let paper = &review.paper;
    let search = match paper.search() {
        Ok(search) => search,
        Err(Obstacle::SizesDisagree { groups, total }) => {
            return text!("paper-sizes-disagree", groups = groups, total = total);
        }
        Err(_) => return text!("paper-unchecked"),
    };
    let finding = match (&review.finding, search.only) {
        (None, _) => return text!("paper-unchecked"),
        (Some(Finding::Fit(fits)), Some(metric)) => one_group_fits(paper, &search.claims, *fits, metric),
        (Some(Finding::Fit(fits)), None) => tables_fit(paper, &search.claims, *fits),
        (Some(Finding::Conflict(metrics)), _) => conflict(paper, &search.claims, metrics),
    };
    Text::sentences([Some(finding), rounding(review), unchecked(paper, &search)].into_iter().flatten())
}

/// Figures that are all tiny and fit nothing were probably meant as fractions.
fn fractions(review: &Review) -> Option<Text> {
    let are_all_small = review.paper.figures.iter().flatten().all(|figure| figure.fraction() <= 0.01);
    (are_all_small && review.has_conflict()).then(|| text!("paper-taken-as-percentages"))
}

fn rounding(review: &Review) -> Option<Text> {
    match review.fits()?.rounding {
        Rounding::CutShort => Some(text!("paper-cut-short")),
        Rounding::Mixed => Some(text!("paper-mixed-rounding")),
        Rounding::Nearest => None,
    }
}

/// Figures that fit some table agree, if there are two to compare.
fn agreement(paper: &Paper, claims: &Claims) -> Text {
    match claims.figures[..] {
        [(only, _)] => text!("paper-one-figure", metric = paper.name(only)),
        _ => text!("paper-figures-agree", is_example = paper.is_example),
    }
}

/// Why figures may not agree, where they do not.
pub fn explanations(review: &Review) -> Option<String> {
    review.has_conflict().then(|| t!("paper-explanations"))
}

/// What a cell holds in the tables that fit.
pub fn range(fits: Fits, cell: Cell) -> Text {
    let [least, most] = [fits.least, fits.most].map(|counts| counts.0[cell]);
    if least == most { Text::count(least) } else { text!("range", low = least, high = most) }
}

fn one_group_fits(paper: &Paper, claims: &Claims, fits: Fits, metric: Metric) -> Text {
    let cell = if metric == Metric::Sensitivity { Cell::TruePositive } else { Cell::TrueNegative };
    let (figure, part) = (paper.quote(metric).unwrap_or_default(), range(fits, cell).to_string());
    text!("paper-one-group-fits", figure = figure, part = part, people = claims.total)
}

fn tables_fit(paper: &Paper, claims: &Claims, fits: Fits) -> Text {
    let [tp, fp, fn_, tn] = Cell::ALL.map(|cell| range(fits, cell));
    let cells = if paper.is_agreement() {
        t!("paper-agreement-counts", tp = tp, fp = fp, fn = fn_, tn = tn)
    } else {
        t!("counts", tp = tp, fp = fp, fn = fn_, tn = tn)
    };
    Text::sentences([agreement(paper, claims), text!("paper-tables", tables = fits.tables, cells = cells)])
}

fn conflict(paper: &Paper, claims: &Claims, metrics: &[Metric]) -> Text {
    let figures = print::list(&metrics.iter().filter_map(|&metric| paper.quote(metric)).collect::<Vec<_>>());
    let detail = if let [only] = *metrics { near_misses(claims, only) } else { None };
    let conflict = text!("paper-conflict", figures = figures, are_several = metrics.len() > 1);
    Text::sentences([conflict].into_iter().chain(detail))
}

/// The whole numbers to each side of a rate that no whole number gives.
fn near_misses(claims: &Claims, metric: Metric) -> Option<Text> {
    let diseased = Some(*claims.diseased.start()).filter(|diseased| diseased == claims.diseased.end())?;
    let (_, people) = [(Metric::Sensitivity, diseased), (Metric::Specificity, claims.total - diseased)]
        .into_iter()
        .find(|&(rate, size)| rate == metric && size > 0)?;
    let (_, figure) = claims.figures.iter().find(|(other, _)| *other == metric)?;
    let below = (figure.fraction() * people as f64) as u64;
    // With fewer decimals than the paper's, a near miss could look like its figure.
    let step = (1000.0 / figure.units_in_all() as f64).min(1.0);
    let rate = |part: u64| print::to_resolve(100.0 * part as f64 / people as f64, step) + "%";
    Some(text!(
        "paper-near-misses",
        people = people,
        below = below,
        below_rate = rate(below),
        above = below + 1,
        above_rate = rate(below + 1),
    ))
}

/// What was left out of a search in one group.
fn unchecked(paper: &Paper, search: &Search) -> Option<Text> {
    let only = search.only?;
    let others = CHECKED.into_iter().filter(|&metric| metric != only && paper.figure(metric).is_some());
    let names: Vec<_> = others.map(|metric| paper.name(metric)).collect();
    Some(if names.is_empty() {
        text!("paper-nothing-else-checked")
    } else {
        text!("paper-not-checked", metrics = print::list(&names))
    })
}
