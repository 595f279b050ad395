//! One page that explains a result to the patient who got it.

mod ask_first;
mod controls;
mod inputs;
mod next_steps;
mod paper;
mod portion;
mod wording;

use crate::browser::parts::part;
use crate::components::{Asker, PageLayout, QuestionFirst};
use crate::state::site::Site;
use crate::state::{PageInfo, State};
use controls::{CONTROLS, ControlsPanel};
use inputs::PatientSheet;
use leptos::prelude::*;
use next_steps::NextSteps;
use paper::{SHEET, SheetPanel};

pub static PAGE: PageInfo =
    PageInfo::new::<PatientSheet>(&[CONTROLS, SHEET], || view! { <SheetPage /> }.into_any())
        .with_questions(|| vec![(inputs::POSTTEST, words::t!("share-ask-posttest"))]);

/// The panels, or a question that hides them until it is answered.
#[component]
fn SheetPage() -> impl IntoView {
    let state = State::<PatientSheet>::provide();
    let load = part!(learn, sheet_question: Asker = |children| view! { <ask_first::AskFirst children /> }.into_any());
    view! {
        <QuestionFirst asked=move || state.read().is_asked.then_some(()) load>
            <Panels />
        </QuestionFirst>
    }
}

/// The clinician's controls, beside the sheet.
#[component]
fn Panels() -> impl IntoView {
    let state = State::<PatientSheet>::get();
    let (steps, site) = (NextSteps::follow(), Site::follow());
    view! {
        <PageLayout class="patient-sheet" summary=move || wording::in_brief(&state.read())>
            <div class="stage">
                <SheetPanel steps site />
            </div>
            <div class="side">
                <ControlsPanel steps site />
            </div>
        </PageLayout>
    }
}
