//! One page that explains a result to the patient who got it.

mod ask_first;
mod controls;
mod inputs;
mod next_steps;
mod paper;
mod portion;
mod wording;

use crate::browser::parts::part;
use crate::components::PageLayout;
use crate::state::site::Site;
use crate::state::{OwnQuestion, PageInfo, State};
use controls::{CONTROLS, ControlsPanel};
use inputs::PatientSheet;
use leptos::prelude::*;
use next_steps::NextSteps;
use paper::{SHEET, SheetPanel};

pub static PAGE: PageInfo =
    PageInfo::new::<PatientSheet>(&[CONTROLS, SHEET], || view! { <SheetPage /> }.into_any())
        .with_own_question(part!(learn, sheet_question: OwnQuestion = ask_first::question));

/// The clinician's controls, beside the sheet.
#[component]
fn SheetPage() -> impl IntoView {
    let state = State::<PatientSheet>::provide();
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
