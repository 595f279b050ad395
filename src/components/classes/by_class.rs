use crate::components::{Exports, Note, Panel, Table};
use crate::state::classes::{AVERAGED, Classes};
use crate::state::subgroups::{self, Measure};
use crate::state::{PanelInfo, State};
use charts::Ink;
use leptos::prelude::*;
use words::estimates::intervals_in_words;
use words::{Grid, metric, t};

pub const METRICS: PanelInfo = PanelInfo { name: "metrics", title: || t!("classes-metrics") };

/// The metrics of each class against the rest.
#[component]
pub fn ByClassPanel() -> impl IntoView {
    let state = State::<Classes>::get();
    let arranged = move |arrange: fn(String, &[String], &[Measure]) -> Grid| {
        Signal::derive(move || {
            let inputs = state.read();
            let measures = AVERAGED.map(|metric| Measure {
                title: metric::term(metric),
                name: metric::short_name(metric),
                ink: Ink::DISEASE,
                results: inputs.by_class(metric),
            });
            arrange(t!("classes-class"), &inputs.names(), &measures)
        })
    };
    let (grid, numbers) = (arranged(subgroups::grid), arranged(subgroups::numbers));
    let note = move || t!("classes-metrics-note", intervals = intervals_in_words(state.read().confidence));
    view! {
        <Panel info=METRICS exports=Exports::table(numbers)>
            <Table class="roomy by-class" wide=true label=t!("classes-metrics-label") grid />
            <Note text=note />
        </Panel>
    }
}
