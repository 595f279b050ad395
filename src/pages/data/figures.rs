use super::{ROC, SCORES, Scored};
use crate::components::{drawing, prose};
use crate::content::{Hook, Text};
use crate::pages::tradeoff::figures::Dial;
use crate::view::{El, memo};
use analysis::RocCurve;
use charts::{Curve, Distributions, Ink};
use import::reading::Note;
use leptos::prelude::*;
use metrics::{Cell, Cells, Metric};
use numbers::english::print;
use std::rc::Rc;

pub fn scores_panel(scored: Scored, dial: Dial) -> El {
    let tradeoff = dial.tradeoff;
    let outlines = memo(move || {
        let histogram = &scored.summary.read().histogram;
        let bars = histogram.edges.windows(2).zip(&histogram.shares);
        let [first, last] =
            [histogram.edges.first(), histogram.edges.last()].map(|edge| edge.map(|&edge| (edge, 0.0)));
        [0, 1].map(|group| {
            let tops = bars
                .clone()
                .flat_map(|(edges, shares)| [(edges[0], shares[group]), (edges[1], shares[group])]);
            first.into_iter().chain(tops).chain(last).collect::<Vec<_>>()
        })
    });
    let figure = move || {
        let (summary, tradeoff) = (scored.summary.read(), tradeoff.read());
        // A rating's whole bar is on the positive side.
        let shift = if !summary.histogram.is_rating {
            0.0
        } else if summary.is_lower {
            0.5
        } else {
            -0.5
        };
        Distributions {
            outlines: outlines.get(),
            scores: tradeoff.scores.clone(),
            cut: tradeoff.chosen.threshold + shift,
            is_lower_positive: summary.is_lower,
            keys: Cells(Cell::ALL.map(|cell| cell.counted(scored.counts().0[cell]))),
        }
    };
    SCORES.view(move |panel| {
        panel
            .stale_while(scored.is_stale)
            .hint("drag the line;")
            .subtitle(|| "both groups are drawn the same size".into())
            .plot(drawing(figure), dial.along_scores())
            .legend(Rc::new(move || {
                let ranks = scored
                    .summary
                    .read()
                    .account
                    .notes
                    .iter()
                    .filter(|note| matches!(note, Note::Grades(_)))
                    .map(|note| format!(" {note}"))
                    .collect::<String>();
                format!("Positive: {}.{ranks}", scored.threshold())
            }))
    })
}

pub fn roc_panel(scored: Scored, dial: Dial) -> El {
    let tradeoff = dial.tradeoff;
    let figure = move || {
        let (mut figure, extras) = (tradeoff.read().roc(), scored.extras.read());
        let is_on_every_row =
            extras.curves.first().is_none_or(|curve| curve.rows == scored.summary.read().account.used);
        let [low, high] = [0, 1].map(|end| extras.band.iter().map(move |(fpr, limits)| (*fpr, limits[end])));
        figure
            .areas
            .extend(is_on_every_row.then(|| (low.chain(high.rev()).collect(), Ink::TEXT.faded(0.13))));
        if !extras.curves.is_empty() {
            let styles = [
                (Ink::TEXT, None),
                (Ink::ACCENT, Some(8.0)),
                (Ink::TEXT, Some(2.0)),
                (Ink::GUIDE, None),
                (Ink::ACCENT, Some(2.0)),
            ];
            let line = |(curve, (ink, dash)): (&RocCurve, _)| Curve {
                dash,
                ..Curve::new(
                    curve.points.clone(),
                    ink,
                    &format!("{} {}", print::score(curve.auc), curve.name),
                    0.0,
                )
            };
            // The rule's line would be taken for another score.
            (figure.lines, figure.has_key) = (extras.curves.iter().zip(styles).map(line).collect(), true);
            figure.guides.iter_mut().for_each(|(_, label)| *label = "");
            figure.handle.take_if(|_| !is_on_every_row);
        }
        figure
    };
    let areas = move || {
        let curves = &scored.extras.read().curves;
        let each: Vec<_> = curves
            .iter()
            .map(|curve| {
                format!(
                    "{} AUC {} (n = {})",
                    print::quoted(&curve.name),
                    print::score(curve.auc),
                    print::count(curve.rows)
                )
            })
            .collect();
        curves.first().map(|_| format!("On the rows that have every score: {}.", print::list(&each)))
    };
    let level = move || scored.state.read().confidence.level.name();
    ROC.view(move |panel| {
        panel
            .width("third")
            .stale_while(scored.is_stale)
            .plot(drawing(figure), dial.along_curve(Metric::Fpr, Metric::Sensitivity))
            .legend(Rc::new(move || {
                areas().map_or(format!("AUC {}.", scored.auc().estimate.in_words()), |_| String::new())
            }))
            .note(move || {
                let has_band = scored
                    .extras
                    .read()
                    .curves
                    .first()
                    .is_none_or(|curve| curve.rows == scored.summary.read().account.used);
                has_band
                    .then(|| format!("The band is a {}% pointwise bootstrap.", level()))
                    .into_iter()
                    .chain(areas())
                    .collect::<Vec<_>>()
                    .join(" ")
            })
    })
}

pub fn average_precision(scored: Scored) -> El {
    prose("p.note", move || {
        let value = scored.summary.read().average_precision;
        let setting =
            if scored.state.read().prevalence.is_some() { ", at the file’s own prevalence." } else { "." };
        Text::new("Average precision is ")
            .plain(print::score(value))
            .hooked(Hook::new("average_precision", Ok(value)))
            .plain(setting)
    })
}
