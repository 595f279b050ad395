use super::inputs::{COHORT, Threshold, in_words};
use crate::components::{Card, Panel, PanelRole};
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use metrics::{Cell, Group, Metric};
use words::{Hook, Text, people, predictive, t, text};

pub const ANSWER: PanelInfo = PanelInfo { name: "answer", title: || t!("threshold-answer") };

/// The threshold with its errors, and the PPV that it gives.
#[component]
pub fn AnswerPanel() -> impl IntoView {
    let state = State::<Threshold>::get();
    let headline = move || {
        let threshold = state.read().chosen().threshold;
        let threshold = Text::result(Hook::new("threshold", Some(threshold)), in_words(threshold));
        text!("threshold-headline", threshold = threshold)
    };
    let ppv = move || predictive::titled(Metric::Ppv, state.read().chosen_rates());
    let meaning = move || {
        let inputs = state.read();
        predictive::answer(Metric::Ppv, inputs.chosen_rates(), COHORT, &inputs.names)
    };
    view! {
        <Panel info=ANSWER role=PanelRole::Answer>
            <Card class="chief pinned" headline sentence=move || errors(&state.read()) />
            <Card class="aside" headline=ppv sentence=meaning />
        </Panel>
    }
}

/// What the threshold costs.
pub fn errors(inputs: &Threshold) -> Text {
    let (cohort, is_almost) = (inputs.cohort(), inputs.chosen().threshold.is_finite());
    let [missed, alarms] = [Cell::FalseNegative, Cell::FalsePositive].map(|cell| {
        people::with_fate(cell, people::in_words(&cohort, cell), people::for_plural(&cohort, cell))
    });
    let is_emptied_by_rule = |group: Group| cohort.people(group) == 0 && inputs.rules.active.is_some();
    let advice = if is_emptied_by_rule(Group::POSITIVE) {
        text!("threshold-call-nobody", is_almost = is_almost)
    } else if is_emptied_by_rule(Group::NEGATIVE) {
        text!("threshold-call-everybody", is_almost = is_almost)
    } else {
        return text!("threshold-errors", size = COHORT, missed = missed, alarms = alarms);
    };
    let errors = text!("threshold-errors-briefly", size = COHORT, missed = missed, alarms = alarms);
    Text::sentences([advice, errors])
}
