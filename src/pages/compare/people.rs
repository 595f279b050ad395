use super::inputs::Comparison;
use crate::components::{Exports, Panel, Plot, Prose, drawing};
use crate::state::{PanelInfo, State};
use charts::Disagreements;
use leptos::prelude::*;
use words::{Grid, Text, t, text};

pub const PEOPLE: PanelInfo = PanelInfo { name: "people", title: || t!("compare-people") };

/// Everyone, with those on whom the tests disagree picked out.
#[component]
pub fn PeoplePanel() -> impl IntoView {
    let state = State::<Comparison>::get();
    let people = move || Disagreements { tests: state.read().tests(), names: state.read().names() };
    let (figure, note) = (drawing(people), text!("compare-people-note"));
    let exports = Exports::figure(figure)
        .with_table(Signal::derive(move || grid(&people())))
        .with_legend(Signal::stored(note.to_string()));
    let note = Signal::<Text>::stored(note);
    view! {
        <Panel info=PEOPLE exports>
            <Plot figure />
            <p class="note"><Prose text=note /></p>
        </Panel>
    }
}

fn grid(people: &Disagreements) -> Grid {
    let [first, second] = &people.names;
    let mut grid = Grid::with_headings([
        t!("compare-saved-group"),
        t!("compare-saved-only", name = first),
        t!("compare-saved-only", name = second),
        t!("compare-saved-both"),
        t!("compare-saved-neither"),
    ]);
    for (counts, is_diseased) in people.counts().into_iter().zip([true, false]) {
        grid.push(
            [text!("compare-group", is_diseased = is_diseased)].into_iter().chain(counts.map(Text::count)),
        );
    }
    grid
}
