use super::inputs::{Results, STARTERS, Screening};
use crate::components::{Exports, Panel, Table};
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use metrics::Metric;
use words::{Grid, Text, metric, print, t};

pub const TABLE: PanelInfo = PanelInfo { name: "table", title: || t!("screening-table") };

const FEWEST_PRINTED: f64 = 0.01;

/// A share of those who started, as an average number of them.
fn people(share: f64) -> Text {
    let people = share * STARTERS as f64;
    let printed = if people > 0.0 && people < FEWEST_PRINTED {
        format!("<{}", print::number(FEWEST_PRINTED))
    } else {
        print::to_resolve(people, people)
    };
    Text::number(people, printed)
}

fn grid(screening: &Screening, headings: Grid) -> Grid {
    let percent = |chance: f64| Text::number(chance, print::headline_percent(chance));
    let mut grid = headings;
    for (number, round) in (1..=screening.rounds).zip(screening.programme.rounds()) {
        let mut missed = people(round.missed);
        if let Some(phrase) = missed.0.first_mut().filter(|_| number == screening.rounds) {
            phrase.hook = Some(Results::after(&round).still_missed);
        }
        grid.push([
            Text::count(number as u64),
            people(round.screened),
            people(round.found),
            missed,
            people(round.false_alarms),
            round.ppv.map_or_else(|_| Text::new(t!("screening-no-positives")), percent),
            percent(round.any_false_alarm),
            percent(round.any_false_alarm_if_never_diseased),
        ]);
    }
    grid
}

/// What happens in each round.
#[component]
pub fn TablePanel() -> impl IntoView {
    let state = State::<Screening>::get();
    let headings = Grid::with_headings([
        Text::new(t!("screening-column-round")),
        Text::new(t!("screening-column-screened")),
        Text::new(t!("screening-column-found")),
        Text::new(t!("screening-column-missed")),
        Text::new(t!("screening-column-false-alarms")),
        metric::term(Metric::Ppv),
        Text::new(t!("screening-column-any")),
        Text::new(t!("screening-column-any-if-never")),
    ]);
    let grid = Signal::derive(move || grid(&state.read(), headings.clone()));
    view! {
        <Panel
            info=TABLE
            explains=t!("term-screening-round")
            subtitle=t!("screening-table-subtitle", size = STARTERS)
            exports=Exports::table(grid)
        >
            <Table wide=true label=t!("screening-table") grid />
        </Panel>
    }
}
