use super::Patient;
use crate::components::{Exports, Panel, Plot, drawing};
use crate::state::{PanelInfo, State};
use charts::{Crowd, Crowds};
use leptos::prelude::*;
use metrics::Probability;
use words::{print, t};

pub const PEOPLE: PanelInfo = PanelInfo { name: "people", title: || t!("patient-people") };

/// Patients like this one who have the disease, among a round number of them.
pub struct Cases {
    /// As in "27", "about 27", "fewer than 1" or "almost all".
    pub in_words: String,
    /// What the words around them agree with.
    pub for_plural: u64,
    whole_people: u64,
}

impl Cases {
    pub fn among(size: u64, chance: Probability) -> Self {
        let expected = chance.get() * size as f64;
        let whole_people = (expected + 1e-9).round() as u64;
        let is_exact = chance.is_certain() || (expected - whole_people as f64).abs() < 1e-9 * rarer(chance);
        let in_words = match whole_people {
            _ if is_exact => print::count(whole_people),
            0 => t!("people-fewer-than-one"),
            _ if whole_people == size => t!("patient-almost-all"),
            _ => t!("people-about", count = whole_people),
        };
        let for_plural = if chance.is_certain() { whole_people } else { whole_people.max(1) };
        Self { in_words, for_plural, whole_people }
    }
}

fn rarer(chance: Probability) -> f64 {
    chance.get().min(1.0 - chance.get())
}

/// The fewest patients among whom the rarer outcome can be counted after testing, and seen before it.
pub fn group_size(patient: &Patient) -> u64 {
    let holds = |size: u64, chance: Probability, people: f64| {
        chance.is_certain() || rarer(chance) * size as f64 >= people - 1e-9
    };
    let after = patient.posttest().unwrap_or(Probability::HALF);
    [100, 1000, 10_000, 100_000]
        .into_iter()
        .find(|&size| holds(size, after, 2.0) && (size > 100 || holds(size, patient.pretest, 1.0)))
        .unwrap_or(1_000_000)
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
        t!("patient-line-after", is_positive = patient.test(0).is_positive)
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
