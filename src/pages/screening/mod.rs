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
use crate::components::{Deferred, Keyed, PageLayout, Tab, Tabs};
use crate::state::{PageInfo, Screen, State};
use answer::{ANSWER, AnswerPanel};
use assumptions::{ASSUMPTIONS, AssumptionsPanel};
use chance::{CHANCE, ChancePanel};
use controls::{CONTROLS, ControlsPanel, SourceNote};
use inputs::Screening;
use leptos::either::Either;
use leptos::prelude::*;
use people::{PEOPLE, PeoplePanel};
use table::{TABLE, TablePanel};
use words::t;

pub static PAGE: PageInfo =
    PageInfo::new::<Screening>(&[CONTROLS, ANSWER, PEOPLE, CHANCE, TABLE, ASSUMPTIONS], || {
        view! { <ScreeningPage /> }.into_any()
    })
    .with_questions(|| vec![(inputs::ANY_FALSE_ALARM, t!("screening-chance"))]);

/// The panels, or a question that hides them until it is answered.
#[component]
fn ScreeningPage() -> impl IntoView {
    let (state, screen) = (State::<Screening>::provide(), Screen::get());
    let question = move || state.read().is_asked.then(|| screen.visit());
    let load = part!(learn, load_screening_question: fn() -> AnyView = || view! { <ask_first::AskFirst /> }.into_any());
    view! {
        <Keyed value=question let:question>
            {match question {
                Some(_) => Either::Left(view! { <Deferred load let:ask_first>{ask_first()}</Deferred> }),
                None => Either::Right(view! { <Panels /> }),
            }}
        </Keyed>
    }
}

/// Every panel that the link shows. In one column the picture comes before its controls.
#[component]
fn Panels() -> impl IntoView {
    let state = State::<Screening>::get();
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
