use super::{Explore, LitMetric};
use crate::components::{Drawing, Exports, Panel, Plot, drawing};
use crate::state::{PanelInfo, State};
use charts::Tree;
use leptos::prelude::*;
use words::t;

pub const TREE: PanelInfo = PanelInfo { name: "tree", title: || t!("explore-tree") };

pub fn use_tree() -> Drawing {
    let (state, lit) = (State::<Explore>::get(), expect_context::<LitMetric>());
    drawing(move || {
        let inputs = state.read();
        let names = inputs.names.clone();
        Tree { rates: inputs.rates, cohort: inputs.cohort(), names, lit: lit.terms(), is_blank: false }
    })
}

/// The cohort, split by disease and then by result.
#[component]
pub fn TreePanel() -> impl IntoView {
    let (state, figure) = (State::<Explore>::get(), use_tree());
    let subtitle = move || state.read().qualifiers(state.read().rounding());
    view! {
        <Panel info=TREE class="third" subtitle exports=Exports::figure(figure)>
            <Plot figure />
        </Panel>
    }
}
