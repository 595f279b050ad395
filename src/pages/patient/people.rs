use super::Patient;
use crate::components::{Exports, Panel, Plot, drawing};
use crate::state::{PanelInfo, State};
use charts::{Crowd, Crowds};
use leptos::prelude::*;
use metrics::Probability;
use words::bedside::{self, Cases};
use words::t;

pub const PEOPLE: PanelInfo = PanelInfo { name: "people", title: || t!("patient-people") };

pub fn group_size(patient: &Patient) -> u64 {
    bedside::group_size(patient.pretest, patient.posttest().unwrap_or(Probability::HALF))
}

fn crowds(patient: &Patient) -> Crowds {
    let size = group_size(patient).min(Crowds::LARGEST);
    let crowd = |name: String, chance: Probability| {
        let cases = Cases::among(size, chance);
        Crowd {
            heading: t!("figure-line-step", name = name, chance = patient.percent(chance.get())),
            key: t!("patient-people-key", ill = cases.in_words, size = size),
            ill: cases.whole_people,
        }
    };
    let after = if patient.has_several_tests() {
        t!("patient-people-after-all", count = patient.tests.len())
    } else {
        t!("patient-line-after", result = patient.test(0).result_key())
    };
    Crowds {
        size,
        before: crowd(t!("patient-line-before"), patient.pretest),
        after: patient.posttest().map(|chance| crowd(after, chance)),
    }
}

/// Patients like this one, before testing and after it.
#[component]
pub fn PeoplePanel() -> impl IntoView {
    let state = State::<Patient>::get();
    let figure = drawing(move || crowds(&state.read()));
    let marks =
        Signal::derive(move || t!("patient-people-marks", condition = state.read().names.condition()));
    let legend = Signal::derive(move || super::answer::caveat(&state.read()));
    view! {
        <Panel info=PEOPLE subtitle=marks exports=Exports::figure(figure).with_legend(legend)>
            <Plot figure />
        </Panel>
    }
}

#[test]
fn the_picture_grows_until_the_rarer_outcome_shows() {
    use crate::state::Inputs;
    use crate::state::link::{Link, Reader};
    // By hand: odds of 1:49 × 18 give 26.9%, × 0.1/0.95 give 0.21%, and 1:199 × 18 give 8.3%.
    for (keys, size, [before, after]) in [
        ("pre=2", 100, [2, 27]),
        ("pre=2&tests=90:95:neg", 1000, [20, 2]),
        ("pre=0.5", 1000, [5, 83]),
        ("pre=0", 100, [0, 0]),
    ] {
        let crowds = crowds(&Patient::read(&mut Reader::new(&Link::parse(&format!("#/patient?{keys}")))));
        assert_eq!((crowds.size, crowds.before.ill, crowds.after.unwrap().ill), (size, before, after));
    }
}
