//! One patient, from the pre-test probability through each result to a decision.

mod answer;
mod controls;
mod decision;
mod diagnostic_test;
mod figures;
mod inputs;
mod people;
mod sums;
mod test_controls;

use crate::components::{PageLayout, Tab, Tabs};
use crate::state::{PageInfo, State};
use answer::{ANSWER, AnswerPanel};
use controls::{CONTROLS, ControlsPanel};
use decision::{DECISION, DecisionPanel};
use figures::{LINE, LinePanel, NOMOGRAM, NomogramPanel};
use inputs::Patient;
use leptos::prelude::*;
use people::{PEOPLE, PeoplePanel};
use sums::{COMBINED, CombinedPanel, ODDS, OddsPanel};
use words::t;

pub static PAGE: PageInfo =
    PageInfo::new::<Patient>(&[CONTROLS, ANSWER, PEOPLE, DECISION, LINE, ODDS, NOMOGRAM, COMBINED], || {
        view! { <PatientPage /> }.into_any()
    })
    .with_optional_panels(|| vec![(COMBINED, t!("share-needs-two-tests"))]);

/// Every panel that the link shows.
#[component]
fn PatientPage() -> impl IntoView {
    let state = State::<Patient>::provide();
    let has_two_tests = Signal::derive(move || state.read().combined().is_some());
    view! {
        <PageLayout class="patient answer-first" summary=move || answer::in_people(&state.read()).to_string()>
            <AnswerPanel />
            <div class="side">
                <ControlsPanel />
            </div>
            <div class="stage">
                <PeoplePanel />
                <Tabs>
                    <Tab slot label=t!("patient-tab-decision") panels=&[DECISION, LINE]>
                        <DecisionPanel />
                        <LinePanel />
                    </Tab>
                    <Tab slot label=t!("patient-tab-working") panels=&[ODDS, NOMOGRAM]>
                        <OddsPanel />
                        <NomogramPanel />
                    </Tab>
                    <Tab slot label=t!("patient-tab-combined") panels=&[COMBINED] when=has_two_tests>
                        <CombinedPanel />
                    </Tab>
                </Tabs>
            </div>
        </PageLayout>
    }
}
