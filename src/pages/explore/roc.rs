use super::Explore;
use crate::components::{Drag, Exports, Panel, Plot, Pointing, Prose, drawing};
use crate::state::{PanelInfo, State};
use charts::Roc;
use leptos::prelude::*;
use metrics::Scale;
use words::{t, text};

pub const ROC: PanelInfo = PanelInfo { name: "roc", title: || t!("explore-roc") };

/// The test as one point that can be dragged.
#[component]
pub fn RocPanel() -> impl IntoView {
    let state = State::<Explore>::get();
    let roc = Memo::new(move |_| {
        let rates = state.read().rates;
        Roc { sensitivity: rates.sensitivity, specificity: rates.specificity }
    });
    let pointing = Pointing::drag_only(move |Drag { x, y, .. }| {
        let scale = Scale::accuracy();
        state.edit(|inputs| {
            (inputs.rates.sensitivity, inputs.rates.specificity) = (scale.nearest(y), scale.nearest(1.0 - x));
        });
    });
    let has_model = Memo::new(move |_| roc.get().model().is_some());
    let note =
        move || if has_model.get() { text!("explore-roc-model") } else { text!("explore-roc-no-model") };
    let figure = drawing(move || roc.get());
    let exports = Exports::figure(figure).with_legend(Signal::derive(move || note().to_string()));
    view! {
        <Panel info=ROC class="half" explains=t!("term-roc-curve") hint=t!("explore-drag-point") exports>
            <Plot figure pointing />
            <p class="note"><Prose text=note /></p>
        </Panel>
    }
}
