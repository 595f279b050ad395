use super::setting::SettingChoice;
use super::{Explore, LitMetric, SECOND};
use crate::components::{Exports, Note, Panel, Table, Toggle};
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use metrics::{Metric, Terms};
use words::two_by_two::cohort_table;
use words::{Grid, print, sentences, t, worked_example};

pub const TABLE: PanelInfo = PanelInfo { name: "table", title: || t!("table-title") };

pub fn grid(inputs: &Explore, lit: Option<Terms>) -> Grid {
    let mut grid = cohort_table(&inputs.pictured_cohort(), inputs.has_truth_in_rows, lit);
    for cell in grid.0.iter_mut().flatten().filter(|_| inputs.is_second_pictured()) {
        cell.text = std::mem::take(&mut cell.text).of_class(SECOND);
    }
    grid
}

/// The cohort as a 2×2 table.
#[component]
pub fn TablePanel() -> impl IntoView {
    let (state, lit) = (State::<Explore>::get(), expect_context::<LitMetric>());
    let grid = Signal::derive(move || grid(&state.read(), lit.terms()));
    let note = move || {
        let inputs = state.read();
        let accuracy = Metric::Accuracy.of(inputs.pictured()).map(print::percent).unwrap_or_default();
        let best_guess = worked_example::best_guess(inputs.pictured().into());
        sentences([inputs.names.legend(), t!("explore-accuracy", accuracy = accuracy), best_guess])
    };
    let tools = move || {
        view! {
            <SettingChoice />
            <Toggle
                label=t!("explore-transpose")
                is_on=move || state.read().has_truth_in_rows
                on_press=move |()| state.edit(|inputs| inputs.has_truth_in_rows ^= true)
            />
        }
    };
    let subtitle = move || state.read().qualifiers(state.read().rounding());
    view! {
        <Panel
            info=TABLE
            class="third"
            explains=t!("term-two-by-two-table")
            subtitle
            tools
            exports=Exports::table(grid)
        >
            <Table class="two-by-two" label=t!("table-label") grid />
            <Note text=note />
        </Panel>
    }
}
