use crate::components::{Panel, PanelRole, Prose};
use crate::state::PanelInfo;
use leptos::prelude::*;
use words::{t, text};

pub const ASSUMPTIONS: PanelInfo = PanelInfo { name: "assumptions", title: || t!("screening-assumptions") };

/// Where the model is simpler than life.
#[component]
pub fn AssumptionsPanel() -> impl IntoView {
    let items = || {
        let assumptions = [
            text!("screening-assumes-independence"),
            text!("screening-assumes-attendance"),
            text!("screening-assumes-disease"),
            text!("screening-assumes-no-outcomes"),
        ];
        assumptions.map(|text| view! { <li><Prose text=Signal::stored(text) /></li> })
    };
    view! {
        <Panel info=ASSUMPTIONS role=PanelRole::Input>
            <ul class="assumptions">{items()}</ul>
        </Panel>
    }
}
