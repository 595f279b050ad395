use super::weakest_in_words;
use crate::components::paste::ResultsWait;
use crate::components::{LoneIntervals, Panel, PanelRole, Statement};
use crate::state::classes::Classes;
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use metrics::Metric;
use words::{metric, t};

pub const ANSWER: PanelInfo = PanelInfo { name: "answer", title: || t!("classes-answer") };

/// The accuracy, and the class that it may hide.
#[component]
pub fn AnswerPanel() -> impl IntoView {
    let state = State::<Classes>::get();
    let rates = move || vec![(metric::full_term(Metric::Accuracy), state.read().accuracy_with_interval())];
    view! {
        <Panel info=ANSWER role=PanelRole::Answer>
            <Statement text=move || weakest_in_words(&state.read()) />
            <LoneIntervals rates confidence=move || state.read().confidence />
            <ResultsWait />
        </Panel>
    }
}
