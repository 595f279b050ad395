use super::Scored;
use crate::components::{Exports, Note, Panel, Plot, Prose, drawing};
use crate::state::PanelInfo;
use analysis::Risks;
use charts::{Axis, Curve, Curves, Ink};
use leptos::prelude::*;
use metrics::Confidence;
use words::estimates::intervals_in_words;
use words::{Grid, Hook, Text, print, t, text};

pub const CALIBRATION: PanelInfo = PanelInfo { name: "calibration", title: || t!("data-calibration") };

/// Predicted risks against what happened, for scores that are risks.
#[component]
pub fn CalibrationPanel() -> impl IntoView {
    let scored = Scored::get();
    let confidence = move || scored.state.read().confidence;
    let figure = drawing(move || figure(&scored.risks(), confidence()));
    let note = Signal::derive(move || {
        let reach = scored.risks().reach;
        t!(
            "data-calibration-note",
            is_whole = reach == 1.0,
            reach = print::percent(reach),
            intervals = intervals_in_words(confidence())
        )
    });
    let exports =
        Exports::figure(figure).with_table(Signal::derive(move || grid(&scored.risks()))).with_legend(note);
    view! {
        <Show when=move || scored.has_risks()>
            <Panel info=CALIBRATION class="half" explains=t!("data-calibration") exports>
                <Plot figure />
                <p class="result"><Prose text=move || brier_in_words(scored) /></p>
                <Note text=note />
            </Panel>
        </Show>
    }
}

/// Each tenth that has people: its size, predicted risk and observed share.
fn tenths(risks: &Risks) -> impl Iterator<Item = (u32, f64, f64)> {
    risks.bins.iter().filter(|bin| bin.people > 0).map(|bin| {
        let people = f64::from(bin.people);
        (bin.people, bin.predicted / people, f64::from(bin.diseased) / people)
    })
}

fn figure(risks: &Risks, confidence: Confidence) -> Curves {
    let said = tenths(risks).map(|(_, predicted, observed)| {
        t!(
            "data-calibration-tenth",
            predicted = print::percent(predicted),
            observed = print::percent(observed)
        )
    });
    let right = tenths(risks).map(|(_, predicted, _)| predicted).fold(risks.reach.max(1e-4), f64::max);
    let top = tenths(risks).map(|(.., observed)| 1.1 * observed).fold(right, f64::max).min(1.0);
    let mut figure = Curves::on(
        (Axis::percent(0.0, right), t!("data-calibration-predicted")),
        (Axis::percent(0.0, top), t!("data-calibration-observed")),
        t!("data-calibration-description", tenths = said.collect::<Vec<_>>().join("; ")),
    );
    figure.guides.push(([(0.0, 0.0), (right, right)], t!("data-calibration-perfect")));
    for (people, predicted, observed) in tenths(risks) {
        let interval = confidence.proportion(observed * f64::from(people), f64::from(people));
        let bar = interval
            .map(|it| Curve::marker(vec![(predicted, it.low), (predicted, it.high.min(top))], String::new()));
        figure.lines.extend(bar);
        figure.dots.push(((predicted, observed), Ink::DISEASE));
    }
    figure
}

fn grid(risks: &Risks) -> Grid {
    let mut grid = Grid::with_headings([
        t!("data-calibration-people"),
        t!("data-calibration-predicted"),
        t!("data-calibration-observed"),
    ]);
    for (people, predicted, observed) in tenths(risks) {
        grid.push([Text::count(people.into()), Text::percent(predicted), Text::percent(observed)]);
    }
    grid
}

fn brier_in_words(scored: Scored) -> Text {
    let (brier, everybody) = (scored.risks().brier, scored.summary.read().everybody());
    let prevalence = f64::from(everybody.tp) / f64::from(everybody.tp + everybody.fp);
    let [own, average] =
        [brier, prevalence * (1.0 - prevalence)].map(|score| print::to_resolve(score, brier / 10.0));
    text!("data-brier", brier = Text::result(Hook::new("brier", Some(brier)), own), average = average)
}
