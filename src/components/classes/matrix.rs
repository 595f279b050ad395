use crate::components::{Choice, Exports, Note, Panel, Plot, drawing};
use crate::state::classes::Classes;
use crate::state::{PanelInfo, State};
use charts::HeatMap;
use leptos::prelude::*;
use words::{Grid, Text, t};

pub const MATRIX: PanelInfo = PanelInfo { name: "matrix", title: || t!("classes-matrix") };

const MOST_CLASSES_IN_HALF_A_ROW: usize = 8;

/// The matrix as a heat map.
#[component]
pub fn MatrixPanel() -> impl IntoView {
    let state = State::<Classes>::get();
    let figure = drawing(move || {
        let inputs = state.read();
        HeatMap {
            matrix: inputs.matrix.clone(),
            names: inputs.names(),
            shows_percentages: inputs.shows_percentages,
        }
    });
    let is_crowded = move || state.read().matrix.classes() > MOST_CLASSES_IN_HALF_A_ROW;
    let class = move || String::from(if is_crowded() { "" } else { "half" });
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
    let (table, note) = (Signal::derive(move || grid(&state.read())), Signal::stored(t!("classes-shading")));
    view! {
        <Panel info=MATRIX class tools exports=Exports::figure(figure).with_table(table).with_legend(note)>
            <Plot figure />
            <Note text=note />
        </Panel>
    }
}

fn grid(inputs: &Classes) -> Grid {
    let mut grid = Grid::with_headings([t!("classes-saved-corner")].into_iter().chain(inputs.names()));
    for (name, row) in inputs.names().into_iter().zip(inputs.matrix.rows()) {
        grid.push([Text::new(name)].into_iter().chain(row.iter().copied().map(Text::count)));
    }
    grid
}
