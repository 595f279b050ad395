use crate::components::{Choice, Exports, Note, Panel, Plot, drawing};
use crate::state::classes::Classes;
use crate::state::{PanelInfo, State};
use charts::HeatMap;
use leptos::prelude::*;
use words::{Grid, Text, sentences, t};

pub const MATRIX: PanelInfo = PanelInfo { name: "matrix", title: || t!("classes-matrix") };

/// In context, the row that the page's boxes are for.
#[derive(Clone, Copy)]
pub struct EditedRow(pub RwSignal<usize>);

/// The matrix as a heat map.
#[component]
pub fn MatrixPanel() -> impl IntoView {
    let (state, edited) = (State::<Classes>::get(), use_context::<EditedRow>());
    let map = move || {
        let inputs = state.read();
        HeatMap {
            matrix: inputs.matrix.clone(),
            names: inputs.names(),
            shows_percentages: inputs.shows_percentages,
            edited_row: edited.map(|EditedRow(row)| row.get().min(inputs.matrix.classes() - 1)),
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
    let note = Signal::derive(move || {
        sentences([t!("classes-shading"), worst_mistake(&map(), &state.read()).unwrap_or_default()])
    });
    let exports = Exports::figure(figure).with_table(table).with_legend(note);
    view! {
        <Panel info=MATRIX explains=t!("classes-matrix") tools exports>
            <Plot figure />
            <Note text=note />
        </Panel>
    }
}

fn worst_mistake(map: &HeatMap, inputs: &Classes) -> Option<String> {
    let (row, column) = map.worst_mistake()?;
    Some(t!(
        "classes-worst-mistake",
        truth = inputs.name_in_words(row),
        called = inputs.name_in_words(column)
    ))
}

fn grid(inputs: &Classes) -> Grid {
    let mut grid = Grid::with_headings([t!("classes-saved-corner")].into_iter().chain(inputs.names()));
    for (name, row) in inputs.names().into_iter().zip(inputs.matrix.rows()) {
        let in_row: u64 = row.iter().sum();
        let cell = |&count: &u64| match inputs.shows_percentages {
            true if in_row == 0 => Text::new(t!("not-defined")),
            true => Text::percent(count as f64 / in_row as f64),
            false => Text::count(count),
        };
        grid.push([Text::new(name)].into_iter().chain(row.iter().map(cell)));
    }
    grid
}
