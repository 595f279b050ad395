use super::diagnostic_test::Test;
use super::inputs::{MOST_TESTS, Patient};
use super::test_controls::TestControls;
use crate::components::{Keyed, Panel, PanelRole, RateControl};
use crate::state::{PanelInfo, State};
use leptos::html::Button;
use leptos::prelude::*;
use metrics::{Probability, Scale};
use words::{print, t};

pub const CONTROLS: PanelInfo = PanelInfo { name: "controls", title: || t!("patient-controls") };

/// The pre-test probability, and each test with its result.
#[component]
pub fn ControlsPanel() -> impl IntoView {
    let (state, add_button) = (State::<Patient>::get(), NodeRef::<Button>::new());
    let count = move || state.read().tests.len();
    let is_full = move || count() >= MOST_TESTS;
    let add = move |_| state.edit(|patient| patient.tests.push(Test::USUAL));
    view! {
        <Panel info=CONTROLS role=PanelRole::Controls>
            <RateControl
                label=t!("patient-pretest")
                scale=Scale::prevalence()
                value=move || state.read().pretest
                on_change=move |rate: Probability| state.edit(|patient| patient.pretest = rate)
                hint=|pretest| t!("patient-pretest-hint", frequency = print::frequency(pretest))
            />
            // A test is known only by its place, so a removal must not leave typed text at that place.
            <Keyed value=count let:count>
                <div class="tests">
                    {(0..count).map(|place| view! { <TestControls place add_button /> }).collect_view()}
                </div>
            </Keyed>
            <button node_ref=add_button type="button" class="add-test" disabled=is_full on:click=add>
                {t!("patient-add-test")}
            </button>
        </Panel>
    }
}
