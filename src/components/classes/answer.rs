use super::weakest_in_words;
use crate::components::paste::ResultsWait;
use crate::components::{Panel, PanelRole, Statement};
use crate::state::classes::Classes;
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use words::t;

pub const ANSWER: PanelInfo = PanelInfo { name: "answer", title: || t!("classes-answer") };

/// The accuracy, and the class that it may hide.
#[component]
pub fn AnswerPanel() -> impl IntoView {
    let state = State::<Classes>::get();
    view! {
        <Panel info=ANSWER role=PanelRole::Answer>
            <Statement text=move || weakest_in_words(&state.read()) />
            <ResultsWait />
        </Panel>
    }
}
