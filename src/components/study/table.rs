use crate::components::{Exports, Note, Panel, Table};
use crate::state::study::Study;
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use words::t;
use words::two_by_two::{agreement_table, two_by_two};

pub const TABLE: PanelInfo = PanelInfo { name: "table", title: || t!("table-title") };

/// The counts with their totals.
#[component]
pub fn TablePanel() -> impl IntoView {
    let state = State::<Study>::get();
    let grid = Signal::derive(move || {
        let Study { counts, is_agreement, .. } = *state.read();
        if is_agreement { agreement_table(counts.0) } else { two_by_two(counts.0, false, None) }
    });
    view! {
        <Panel info=TABLE class="third" exports=Exports::table(grid)>
            <Table class="two-by-two" wide=true label=t!("table-label") grid />
            <Note text=move || state.read().left_out() />
        </Panel>
    }
}
