//! The same people screened round after round: what is found, and how false alarms add up.

mod answer;
mod ask_first;
mod assumptions;
mod chance;
mod controls;
mod examples;
mod inputs;
mod people;
mod table;

use crate::browser::parts::part;
use crate::components::{PageLayout, Tab, Tabs};
use crate::state::{OwnQuestion, PageInfo, State};
use answer::{ANSWER, AnswerPanel};
use assumptions::{ASSUMPTIONS, AssumptionsPanel};
use chance::{CHANCE, ChancePanel};
use controls::{CONTROLS, ControlsPanel, SourceNote};
use inputs::Screening;
use leptos::prelude::*;
use people::{PEOPLE, PeoplePanel};
use table::{TABLE, TablePanel};
use words::t;

pub static PAGE: PageInfo =
    PageInfo::new::<Screening>(&[CONTROLS, ANSWER, PEOPLE, CHANCE, TABLE, ASSUMPTIONS], || {
        view! { <ScreeningPage /> }.into_any()
    })
    .with_own_question(part!(learn, screening_question: OwnQuestion = ask_first::question));

/// Every panel that the link shows. In one column the picture comes before its controls.
#[component]
fn ScreeningPage() -> impl IntoView {
    let state = State::<Screening>::provide();
    view! {
        <PageLayout class="screening answer-first" summary=move || answer::in_people(&state.read()).to_string()>
            <AnswerPanel />
            <div class="stage">
                <PeoplePanel />
            </div>
            <div class="side">
                <ControlsPanel />
                <SourceNote />
            </div>
            <div class="stage">
                <Tabs>
                    <Tab slot label=t!("screening-tab-chance") panels=&[CHANCE]>
                        <ChancePanel />
                    </Tab>
                    <Tab slot label=t!("screening-tab-table") panels=&[TABLE]>
                        <TablePanel />
                    </Tab>
                    <Tab slot label=t!("screening-tab-assumptions") panels=&[ASSUMPTIONS]>
                        <AssumptionsPanel />
                    </Tab>
                </Tabs>
            </div>
        </PageLayout>
    }
}
