use super::{Explore, LitMetric};
use crate::components::{Exports, Note, Panel, Table, Toggle};
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use metrics::Metric;
use words::two_by_two::two_by_two;
use words::{Grid, print, sentences, t, worked_example};

pub const TABLE: PanelInfo = PanelInfo { name: "table", title: || t!("table-title") };

pub fn use_grid() -> Signal<Grid> {
    let (state, lit) = (State::<Explore>::get(), expect_context::<LitMetric>());
    Signal::derive(move || {
        two_by_two(state.read().cohort().cells(), state.read().has_truth_in_rows, lit.terms())
    })
}

/// The cohort as a 2×2 table.
#[component]
pub fn TablePanel() -> impl IntoView {
    let (state, grid) = (State::<Explore>::get(), use_grid());
    let note = move || {
        let inputs = state.read();
        let accuracy = Metric::Accuracy.of(inputs.rates).map(print::percent).unwrap_or_default();
        let best_guess = worked_example::best_guess(inputs.rates.into());
        sentences([inputs.names.legend(), t!("explore-accuracy", accuracy = accuracy), best_guess])
    };
    let tools = move || {
        view! {
            <Toggle
                label=t!("explore-transpose")
                is_on=move || state.read().has_truth_in_rows
                on_press=move |()| state.edit(|inputs| inputs.has_truth_in_rows ^= true)
            />
        }
    };
    let subtitle = move || state.read().qualifiers(state.read().rounding());
    view! {
        <Panel info=TABLE class="third" subtitle tools exports=Exports::table(grid)>
            <Table class="two-by-two" label=t!("table-label") grid />
            <Note text=note />
        </Panel>
    }
}
