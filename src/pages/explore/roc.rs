use super::Explore;
use crate::components::{Drag, Exports, Note, Panel, Plot, Pointing, drawing};
use crate::state::{PanelInfo, State};
use charts::Roc;
use leptos::prelude::*;
use metrics::Scale;
use words::t;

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
    let note = Signal::derive(move || match roc.get().model() {
        Some(_) => t!("explore-roc-model"),
        None => t!("explore-roc-no-model"),
    });
    let figure = drawing(move || roc.get());
    view! {
        <Panel info=ROC class="third" hint=t!("explore-drag-point") exports=Exports::figure(figure).with_legend(note)>
            <Plot figure pointing />
            <Note text=note />
        </Panel>
    }
}
