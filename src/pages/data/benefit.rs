use super::Scored;
use crate::components::{Exports, Note, Panel, Plot, drawing};
use crate::state::PanelInfo;
use analysis::Risks;
use charts::{Axis, Curve, Curves, Ink};
use leptos::prelude::*;
use words::{Grid, Text, print, t};

pub const BENEFIT: PanelInfo = PanelInfo { name: "benefit", title: || t!("data-benefit") };

/// The decision curve, for scores that are risks.
#[component]
pub fn BenefitPanel() -> impl IntoView {
    let scored = Scored::get();
    let (figure, note) = (drawing(move || figure(&scored.risks())), Signal::stored(t!("data-benefit-note")));
    let exports =
        Exports::figure(figure).with_table(Signal::derive(move || grid(&scored.risks()))).with_legend(note);
    view! {
        <Show when=move || scored.has_risks()>
            <Panel info=BENEFIT class="half" explains=t!("data-benefit") exports>
                <Plot figure />
                <Note text=note />
            </Panel>
        </Show>
    }
}

fn figure(risks: &Risks) -> Curves {
    let top = risks.benefits.first().map_or(1.0, |(_, [_, everybody])| everybody.max(1e-4) * 110.0);
    let floor = -top / 5.0;
    let mut figure = Curves::on(
        (Axis::PERCENT, t!("data-benefit-across")),
        (Axis::numbers(floor, top), t!("data-benefit-up")),
        t!("data-benefit-description", readings = [0.1, 0.3].map(|risk| reading(risks, risk)).join("; ")),
    );
    let [by_score, mut for_all] = [0, 1].map(|way| {
        risks.benefits.iter().map(|(risk, benefits)| (*risk, 100.0 * benefits[way])).collect::<Vec<_>>()
    });
    // It ends at its first point below the axis.
    for_all.truncate(for_all.iter().take_while(|&&(_, benefit)| benefit >= floor).count() + 1);
    figure.guides.push(([(0.0, 0.0), (1.0, 0.0)], t!("data-benefit-nobody")));
    figure.lines.push(Curve::new(for_all, Ink::MUTED, t!("data-benefit-all"), 0.6));
    figure.lines.push(Curve::new(by_score, Ink::DISEASE, t!("data-benefit-score"), 0.35));
    figure
}

fn reading(risks: &Risks, risk: f64) -> String {
    let benefits =
        risks.benefits.iter().find(|(its, _)| *its == risk).map_or([0.0; 2], |&(_, benefits)| benefits);
    let [by_score, for_all] = benefits.map(|benefit| print::to_resolve(100.0 * benefit, 1.0));
    t!("data-benefit-reading", risk = print::percent(risk), by_score = by_score, for_all = for_all)
}

fn grid(risks: &Risks) -> Grid {
    let mut grid = Grid::with_headings([
        t!("data-benefit-from"),
        t!("data-benefit-of-score"),
        t!("data-benefit-of-all"),
    ]);
    for &(risk, benefits) in &risks.benefits {
        let [by_score, for_all] =
            benefits.map(|benefit| Text::number(benefit, print::to_resolve(benefit, 1e-5)));
        grid.push([Text::percent(risk), by_score, for_all]);
    }
    grid
}
