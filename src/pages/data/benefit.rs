use super::Scored;
use crate::components::{Exports, Note, Panel, Plot, drawing};
use crate::state::PanelInfo;
use analysis::Risks;
use charts::{Axis, Curve, Curves, Ink};
use leptos::prelude::*;
use words::{Grid, Text, print, sentences, t};

pub const BENEFIT: PanelInfo = PanelInfo { name: "benefit", title: || t!("data-benefit") };

/// The decision curve, for scores that are risks.
#[component]
pub fn BenefitPanel() -> impl IntoView {
    let scored = Scored::get();
    let (figure, note) = (drawing(move || figure(&scored.risks())), Signal::stored(t!("data-benefit-note")));
    let readings = Signal::derive(move || readings(&scored.risks()));
    let legend = Signal::derive(move || sentences([readings.get(), note.get()]));
    let exports =
        Exports::figure(figure).with_table(Signal::derive(move || grid(&scored.risks()))).with_legend(legend);
    view! {
        <Show when=move || scored.has_risks()>
            <Panel info=BENEFIT class="half" explains=t!("data-benefit") exports>
                <Plot figure />
                <p class="result">{readings}</p>
                <Note text=note />
            </Panel>
        </Show>
    }
}

fn figure(risks: &Risks) -> Curves {
    let (top, reach) = (ceiling(risks) * 1.1, risks.reach.max(1e-4));
    let floor = -top / 5.0;
    let mut figure = Curves::on(
        (Axis::percent(0.0, reach), t!("data-benefit-across")),
        (Axis::numbers(floor, top), t!("data-benefit-up")),
        readings(risks),
    );
    let [by_score, mut for_all] = [0, 1].map(|way| {
        risks.benefits.iter().map(|(risk, benefits)| (*risk, 100.0 * benefits[way])).collect::<Vec<_>>()
    });
    // It ends at its first point below the axis.
    for_all.truncate(for_all.iter().take_while(|&&(_, benefit)| benefit >= floor).count() + 1);
    figure.guides.push(([(0.0, 0.0), (reach, 0.0)], t!("data-benefit-nobody")));
    figure.lines.push(Curve::new(for_all, Ink::MUTED, t!("data-benefit-all"), 0.6));
    figure.lines.push(Curve::new(by_score, Ink::DISEASE, t!("data-benefit-score"), 0.35));
    figure
}

/// The highest net benefit per 100 people, which is about the prevalence.
fn ceiling(risks: &Risks) -> f64 {
    risks
        .benefits
        .first()
        .map_or(1.0, |(_, [by_score, everybody])| 100.0 * by_score.max(*everybody).max(1e-4))
}

/// The values a tenth and three tenths of the way along.
fn readings(risks: &Risks) -> String {
    let reading = |share: f64| {
        let &(risk, benefits) = risks.benefits.iter().find(|(risk, _)| risk / risks.reach > share - 1e-9)?;
        let [by_score, for_all] =
            benefits.map(|benefit| print::to_resolve(100.0 * benefit, (ceiling(risks) / 10.0).min(1.0)));
        Some(t!("data-benefit-reading", risk = print::percent(risk), by_score = by_score, for_all = for_all))
    };
    let readings: Vec<_> = [0.1, 0.3].into_iter().filter_map(reading).collect();
    t!("data-benefit-description", readings = readings.join("; "))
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
