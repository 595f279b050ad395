use super::Patient;
use super::people::group_size;
use crate::components::{Card, Panel, PanelRole};
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use words::bedside::Cases;
use words::{Text, print, t, text};

pub const ANSWER: PanelInfo = PanelInfo { name: "answer", title: || t!("patient-answer") };

/// The post-test probability, and the same in people.
#[component]
pub fn AnswerPanel() -> impl IntoView {
    let state = State::<Patient>::get();
    let headline = move || {
        let patient = state.read();
        let hook = patient.posttest_hook();
        let printed = hook.value.map_or_else(|| t!("patient-no-answer"), |value| patient.percent(value));
        text!("patient-headline", chance = Text::result(hook, printed))
    };
    view! {
        <Panel info=ANSWER role=PanelRole::Answer>
            <Card class="chief pinned" headline sentence=move || in_people(&state.read()) />
            <Show when=move || state.read().has_several_tests()>
                <p class="remark note">{t!("patient-independence")}</p>
            </Show>
        </Panel>
    }
}

/// What a saved figure must say about several tests.
pub fn caveat(patient: &Patient) -> String {
    if patient.has_several_tests() { t!("patient-independence") } else { String::new() }
}

pub fn in_people(patient: &Patient) -> Text {
    let Some(posttest) = patient.posttest() else { return Text::new(contradiction(patient)) };
    let level = patient.test(0).level;
    let results = match (patient.test(0).is_positive, patient.names.test.is_empty()) {
        _ if patient.has_several_tests() => "several",
        _ if level.as_deref() == Some("") => "level",
        _ if level.is_some() => "level-named",
        (true, true) => "positive",
        (false, true) => "negative",
        (true, false) => "positive-named",
        (false, false) => "negative-named",
    };
    let size = group_size(patient);
    let cases = Cases::among(size, posttest);
    text!(
        "patient-in-people",
        size = size,
        results = results,
        test = level.map_or_else(|| patient.names.shown().test, |name| print::quoted(&name)),
        ill = cases.in_words,
        count = cases.for_plural,
        condition = patient.names.condition(),
    )
}

/// Why the odds stop short of the last test.
fn contradiction(patient: &Patient) -> String {
    let odds = patient.odds();
    let (number, test) = (odds.len(), patient.test(odds.len() - 1));
    if test.ratio().is_none() {
        return t!("patient-impossible-result", number = number, is_positive = test.is_positive);
    }
    t!("patient-contradiction", number = number, was_certain = odds.last().is_some_and(|&odds| odds > 0.0))
}
