use crate::components::{Exports, Note, Panel, Plot, drawing};
use crate::state::classes::Classes;
use crate::state::subgroups::{self, Measure};
use crate::state::{PanelInfo, State};
use charts::{Forest, Ink};
use leptos::prelude::*;
use metrics::Metric;
use words::estimates::intervals_in_words;
use words::{metric, t};

pub const INTERVALS: PanelInfo = PanelInfo { name: "intervals", title: || t!("classes-intervals") };

/// Each class's sensitivity as a forest plot, with the accuracy as its summary.
#[component]
pub fn IntervalsPanel() -> impl IntoView {
    let state = State::<Classes>::get();
    let figure = drawing(move || forest(&state.read()));
    let note = Signal::derive(move || {
        t!("classes-intervals-note", intervals = intervals_in_words(state.read().confidence))
    });
    view! {
        <Panel info=INTERVALS class="half" exports=Exports::figure(figure).with_legend(note)>
            <Plot figure />
            <Note text=note />
        </Panel>
    }
}

fn forest(inputs: &Classes) -> Forest {
    let (mut names, mut results) = (inputs.names(), inputs.by_class(Metric::Sensitivity));
    names.push(t!("classes-all-cases"));
    results.push(inputs.accuracy_with_interval());
    let (title, name) = (t!("classes-recognised").into(), metric::short_name(Metric::Sensitivity));
    subgroups::forest(&names, &[Measure { title, name, ink: Ink::DISEASE, results }])
}
