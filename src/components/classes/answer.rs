use super::weakest_in_words;
use crate::components::{Card, Panel, PanelRole};
use crate::state::classes::Classes;
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use metrics::Metric;
use words::{Hook, Text, metric, print, t, text};

pub const ANSWER: PanelInfo = PanelInfo { name: "answer", title: || t!("classes-answer") };

/// The lowest sensitivity, beside the accuracy that may hide it.
#[component]
pub fn AnswerPanel() -> impl IntoView {
    let state = State::<Classes>::get();
    let lowest = move || {
        let hook = Hook::new("lowest_sensitivity", state.read().weakest().map(|(_, rate)| rate));
        headline(hook, t!("classes-lowest-sensitivity").into())
    };
    let accuracy = move || headline(state.read().accuracy(), metric::term(Metric::Accuracy));
    view! {
        <Panel info=ANSWER role=PanelRole::Answer>
            <Card headline=lowest sentence=move || weakest_in_words(&state.read()) />
            <Card headline=accuracy sentence=move || accuracy_in_words(&state.read()) />
        </Panel>
    }
}

fn headline(rate: Hook, name: Text) -> Text {
    let printed = rate.value.map_or_else(|| t!("none"), print::percent);
    text!("headline", value = Text::result(rate, printed), name = name)
}

fn accuracy_in_words(inputs: &Classes) -> Text {
    let accuracy = inputs.accuracy_with_interval();
    text!(
        "classes-accuracy",
        cases = inputs.matrix.total(),
        right = inputs.matrix.correct(),
        level = inputs.confidence.level.name(),
        range = accuracy.range(),
        method = accuracy.method(),
    )
}
