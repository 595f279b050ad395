//! One patient, from the pre-test probability through each result to a decision.

mod answer;
mod controls;
mod decision;
mod diagnostic_test;
mod figures;
mod inputs;
mod sums;
mod test_controls;

use crate::components::PageLayout;
use crate::state::{PageInfo, State};
use answer::{ANSWER, AnswerPanel};
use controls::{CONTROLS, ControlsPanel};
use decision::{DECISION, DecisionPanel};
use figures::{LINE, LinePanel, NOMOGRAM, NomogramPanel};
use inputs::Patient;
use leptos::prelude::*;
use sums::{COMBINED, CombinedPanel, ODDS, OddsPanel};

pub static PAGE: PageInfo =
    PageInfo::new::<Patient>(&[CONTROLS, ANSWER, LINE, NOMOGRAM, DECISION, ODDS, COMBINED], || {
        view! { <PatientPage /> }.into_any()
    });

/// Every panel that the link shows.
#[component]
fn PatientPage() -> impl IntoView {
    let state = State::<Patient>::provide();
    view! {
        <PageLayout class="patient" summary=move || answer::in_people(&state.read()).to_string()>
            <div class="side">
                <ControlsPanel />
            </div>
            <div class="stage">
                <AnswerPanel />
                <LinePanel />
                <DecisionPanel />
                <NomogramPanel />
                <OddsPanel />
                <CombinedPanel />
            </div>
        </PageLayout>
    }
}
