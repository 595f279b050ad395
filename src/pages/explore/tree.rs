use super::setting::SettingChoice;
use super::{Explore, LitMetric};
use crate::components::{Exports, Panel, Plot, drawing};
use crate::state::{PanelInfo, State};
use charts::Tree;
use leptos::prelude::*;
use words::t;

pub const TREE: PanelInfo = PanelInfo { name: "tree", title: || t!("explore-tree") };

/// The cohort, split by disease and then by result.
#[component]
pub fn TreePanel() -> impl IntoView {
    let (state, lit) = (State::<Explore>::get(), expect_context::<LitMetric>());
    let figure = drawing(move || {
        let inputs = state.read();
        let (rates, cohort, names) = (inputs.pictured(), inputs.pictured_cohort(), inputs.names.clone());
        Tree { rates, cohort, names, lit: lit.terms(), is_blank: false }
    });
    let subtitle = move || state.read().qualifiers(state.read().rounding());
    view! {
        <Panel info=TREE class="half" subtitle tools=SettingChoice exports=Exports::figure(figure)>
            <Plot figure />
        </Panel>
    }
}
