use super::Patient;
use crate::components::{OptionalRateField, Panel, Prose};
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use metrics::Probability;
use metrics::bedside::Zone;
use words::bedside::zone_name;
use words::{Text, t, text};

pub const DECISION: PanelInfo = PanelInfo { name: "decision", title: || t!("patient-decision") };

/// The test and treat thresholds, and where the patient stands between them.
#[component]
pub fn DecisionPanel() -> impl IntoView {
    let state = State::<Patient>::get();
    let value = move |place: usize| move || state.read().thresholds[place];
    let set = move |place: usize| {
        move |rate: Option<Probability>| state.edit(|patient| patient.thresholds[place] = rate)
    };
    view! {
        <Panel info=DECISION class="half" explains=t!("term-test-and-treat-thresholds")>
            <div class="pairs">
                <OptionalRateField label=t!("patient-test-threshold") value=value(0) on_change=set(0) />
                <OptionalRateField label=t!("patient-treat-threshold") value=value(1) on_change=set(1) />
            </div>
            <p class="result">
                <Prose text=move || decision(&state.read()) />
            </p>
        </Panel>
    }
}

/// Where the patient stands, and whether the last test could have moved them.
fn decision(patient: &Patient) -> Text {
    if patient.thresholds == [None, None] {
        return text!("patient-no-thresholds");
    }
    if patient.has_crossed_thresholds() {
        return text!("patient-crossed-thresholds");
    }
    let (Some(posttest), Some(last), &[.., before, _]) =
        (patient.posttest(), patient.tests.last(), &patient.probabilities()[..])
    else {
        return Text::default();
    };
    let zone_at = |probability| Zone::of(probability, patient.thresholds);
    let name_at = |probability| zone_name(zone_at(probability), patient.thresholds);
    let change = |is_positive: bool| {
        let after = before.after(last.accuracy.ratio(is_positive)?)?;
        let (zone, chance) = (name_at(after), patient.percent(after.get()));
        (zone_at(after) != zone_at(before)).then(|| {
            if is_positive == last.is_positive {
                text!("patient-changed", is_positive = is_positive, zone = zone, chance = chance)
            } else {
                text!("patient-would-have-changed", is_positive = is_positive, zone = zone, chance = chance)
            }
        })
    };
    let changes = Text::sentences([true, false].into_iter().filter_map(change));
    Text::sentences([
        text!("patient-now", chance = patient.percent(posttest.get()), zone = name_at(posttest)),
        text!("patient-before", has_several = patient.has_several_tests(), zone = name_at(before)),
        match last.level {
            // What its other levels would have done is not known here.
            Some(_) => Text::default(),
            None if changes.is_empty() => text!("patient-unchanged"),
            None => changes,
        },
    ])
}
