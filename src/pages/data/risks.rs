//! For scores that are predicted risks.

use super::{BENEFIT, CALIBRATION, Scored};
use crate::components::{drawing, prose};
use crate::content::{Grid, Hook, Text};
use crate::view::{El, Getter};
use analysis::Risks;
use charts::{Axis, Curve, Curves, Ink};
use leptos::prelude::*;
use metrics::Confidence;
use numbers::english::print;
use std::rc::Rc;

fn has_risks(scored: Scored) -> Getter<bool> {
    Box::new(move || scored.extras.read().risks.is_some())
}

fn with_risks<T>(scored: Scored, read: impl Fn(&Risks) -> T) -> T {
    read(scored.extras.read().risks.as_ref().unwrap_or(&Risks::default()))
}

/// Each tenth that has people: its size, predicted risk and observed share.
fn tenths(risks: &Risks) -> impl Iterator<Item = (f64, f64, f64)> {
    risks
        .bins
        .iter()
        .filter(|bin| bin.people > 0)
        .map(|bin| (f64::from(bin.people), bin))
        .map(|(people, bin)| (people, bin.predicted / people, f64::from(bin.diseased) / people))
}

fn calibration(risks: &Risks, confidence: Confidence) -> Curves {
    let said: Vec<_> = tenths(risks)
        .map(|(_, predicted, observed)| {
            format!("{} predicted, {} observed", print::percent(predicted), print::percent(observed))
        })
        .collect();
    let mut figure = Curves::on(
        (Axis::PERCENT, "Predicted risk"),
        (Axis::PERCENT, "Share with the disease"),
        format!("Calibration: {}.", said.join("; ")),
    );
    figure.guides.push(([(0.0, 0.0), (1.0, 1.0)], "perfect"));
    for (people, predicted, observed) in tenths(risks) {
        let bar = confidence
            .proportion(observed * people, people)
            .map(|interval| Curve::marker(vec![(predicted, interval.low), (predicted, interval.high)], ""));
        figure.lines.extend(bar);
        figure.dots.push(((predicted, observed), Ink::DISEASE));
    }
    figure
}

pub fn calibration_panel(scored: Scored) -> El {
    let brier = move || {
        let (brier, everybody) = (with_risks(scored, |risks| risks.brier), scored.summary.read().everybody());
        let prevalence = f64::from(everybody.tp) / f64::from(everybody.tp + everybody.fp);
        Text::new("The Brier score is ")
            .plain(print::to_resolve(brier, brier / 10.0))
            .hooked(Hook::new("brier", Ok(brier)))
            .plain(format!(
                ". Giving everyone the average risk would score {}. Lower is better.",
                print::to_resolve(prevalence * (1.0 - prevalence), brier / 10.0)
            ))
    };
    let grid = move || {
        let mut grid = Grid::with_headings(&["People", "Predicted risk", "Share with the disease"]);
        let row = |(people, predicted, observed): (f64, f64, f64)| {
            [people.to_string(), print::percent(predicted), print::percent(observed)].map(Text::new)
        };
        with_risks(scored, |risks| tenths(risks).map(row).collect::<Vec<_>>())
            .into_iter()
            .for_each(|row| grid.push(row));
        grid
    };
    CALIBRATION.view_if(
        has_risks(scored),
        Box::new(move |panel| {
            panel
                .width("half")
                .plot(
                    drawing(move || {
                        with_risks(scored, |risks| calibration(risks, scored.state.read().confidence))
                    }),
                    None,
                )
                .saves_as(Rc::new(grid))
                .child(prose("p.result", brier))
                .note(move || {
                    format!(
                        "Each dot is one tenth of the range of risks. Bars are {}.",
                        crate::content::estimates::intervals_in_words(scored.state.read().confidence)
                    )
                })
        }),
    )
}

fn benefit(risks: &Risks) -> Curves {
    let top = risks.benefits.first().map_or(1.0, |(_, [_, everybody])| everybody.max(1e-4) * 110.0);
    let floor = -top / 5.0;
    let at = |risk: f64| {
        risks
            .benefits
            .iter()
            .find(|(its, _)| *its == risk)
            .map_or([0.0; 2], |(_, benefits)| *benefits)
            .map(|benefit| print::to_resolve(100.0 * benefit, 1.0))
    };
    let said = [0.1, 0.3].map(|risk| {
        format!(
            "at {}, {} with the scores and {} for treating all",
            print::percent(risk),
            at(risk)[0],
            at(risk)[1]
        )
    });
    let mut figure = Curves::on(
        (Axis::PERCENT, "Risk at which you would treat"),
        (Axis::numbers(floor, top), "Net benefit per 100"),
        format!("Net benefit per 100 people: {}.", said.join("; ")),
    );
    figure.guides.push(([(0.0, 0.0), (1.0, 0.0)], "treat nobody"));
    for (way, ink, label, at) in [(1, Ink::MUTED, "treat all", 0.6), (0, Ink::DISEASE, "use the score", 0.35)]
    {
        let points = risks.benefits.iter().map(|(risk, benefits)| (*risk, 100.0 * benefits[way]));
        let on_the_axis = points.clone().take_while(|&(_, benefit)| benefit >= floor).count();
        figure.lines.push(Curve::new(
            points.take(if way == 1 { on_the_axis + 1 } else { usize::MAX }).collect(),
            ink,
            label,
            at,
        ));
    }
    figure
}

pub fn benefit_panel(scored: Scored) -> El {
    let grid = move || {
        let mut grid =
            Grid::with_headings(&["Treat from", "Net benefit of the score", "Net benefit of treating all"]);
        for (risk, benefits) in with_risks(scored, |risks| risks.benefits.clone()) {
            grid.push(
                [print::percent(risk)]
                    .into_iter()
                    .chain(benefits.map(|benefit| print::to_resolve(benefit, 1e-5)))
                    .map(Text::new),
            );
        }
        grid
    };
    let note = || {
        "Net benefit is the cases found, less false alarms weighted by the odds of that risk. The score helps where its line is the highest. It is at this file’s prevalence.".into()
    };
    BENEFIT.view_if(
        has_risks(scored),
        Box::new(move |panel| {
            panel
                .width("half")
                .plot(drawing(move || with_risks(scored, benefit)), None)
                .saves_as(Rc::new(grid))
                .note(note)
        }),
    )
}
