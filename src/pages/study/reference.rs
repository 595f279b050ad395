use crate::components::{Exports, Note, Panel, RateField, Table};
use crate::state::study::Study;
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use metrics::Probability;
use words::t;

pub const REFERENCE: PanelInfo = PanelInfo { name: "reference", title: || t!("study-reference") };

/// What an imperfect reference standard does to a study of a known test.
#[component]
pub fn ReferencePanel() -> impl IntoView {
    let state = State::<Study>::get();
    let subtitle = move || t!("study-reference-subtitle", prevalence = state.read().prevalence_in_words());
    let class = super::printed_if_used(Study::has_usual_known_rates);
    let grid = Signal::derive(move || state.read().apparent_accuracy());
    view! {
        <Panel info=REFERENCE class subtitle explains=t!("study-term-reference") exports=Exports::table(grid)>
            <div class="two-up">
                <div>
                    <div class="pairs">
                        <KnownRate place=0 label=t!("study-reference-test-sensitivity") />
                        <KnownRate place=1 label=t!("study-reference-test-specificity") />
                        <KnownRate place=2 label=t!("study-reference-sensitivity") />
                        <KnownRate place=3 label=t!("study-reference-specificity") />
                    </div>
                </div>
                <div>
                    <Table class="roomy" label=t!("study-reference-table") grid />
                </div>
            </div>
            <Note text=t!("study-reference-note") />
        </Panel>
    }
}

/// The box for one true rate of the test or of its reference.
#[component]
fn KnownRate(
    /// Its place in [`Study::known_rates`].
    place: usize,
    /// Stands before the box.
    label: String,
) -> impl IntoView {
    let state = State::<Study>::get();
    let on_change = move |rate: Probability| state.edit(|study| study.known_rates[place] = rate);
    view! { <RateField label value=move || state.read().known_rates[place] on_change /> }
}
