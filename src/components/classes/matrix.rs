use crate::components::{Choice, Exports, Note, Panel, Plot, drawing};
use crate::state::classes::Classes;
use crate::state::{PanelInfo, State};
use charts::HeatMap;
use leptos::prelude::*;
use words::{Grid, Text, sentences, t};

pub const MATRIX: PanelInfo = PanelInfo { name: "matrix", title: || t!("classes-matrix") };

/// The matrix as a heat map.
#[component]
pub fn MatrixPanel() -> impl IntoView {
    let state = State::<Classes>::get();
    let map = move || {
        let inputs = state.read();
        HeatMap {
            matrix: inputs.matrix.clone(),
            names: inputs.names(),
            shows_percentages: inputs.shows_percentages,
        }
    };
    let figure = drawing(map);
    let tools = move || {
        view! {
            <Choice
                label=t!("classes-cells")
                options=[t!("classes-cells-counts"), t!("classes-cells-percentages")]
                value=move || usize::from(state.read().shows_percentages)
                on_change=move |choice: usize| state.edit(|inputs| inputs.shows_percentages = choice == 1)
            />
        }
    };
    let table = Signal::derive(move || grid(&state.read()));
    let note =
        Signal::derive(move || sentences([t!("classes-shading"), worst_mistake(&map()).unwrap_or_default()]));
    let exports = Exports::figure(figure).with_table(table).with_legend(note);
    view! {
        <Panel info=MATRIX explains=t!("classes-matrix") tools exports>
            <Plot figure />
            <Note text=note />
        </Panel>
    }
}

fn worst_mistake(map: &HeatMap) -> Option<String> {
    let (row, column) = map.worst_mistake()?;
    Some(t!("classes-worst-mistake", truth = map.names.get(row)?, called = map.names.get(column)?))
}

fn grid(inputs: &Classes) -> Grid {
    let mut grid = Grid::with_headings([t!("classes-saved-corner")].into_iter().chain(inputs.names()));
    for (name, row) in inputs.names().into_iter().zip(inputs.matrix.rows()) {
        grid.push([Text::new(name)].into_iter().chain(row.iter().copied().map(Text::count)));
    }
    grid
}
