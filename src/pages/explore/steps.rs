use super::Explore;
use crate::components::{Note, Panel, Prose};
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use words::{Text, print, t, worked_example};

pub const STEPS: PanelInfo = PanelInfo { name: "steps", title: || t!("explore-steps") };

fn steps(inputs: &Explore) -> [Text; 5] {
    let condition = inputs.names.condition();
    worked_example::steps(inputs.pictured(), inputs.cohort_size, &condition, print::headline_percent)
}

/// From the three rates to PPV and NPV, as sums that can be redone by hand.
#[component]
pub fn StepsPanel() -> impl IntoView {
    let state = State::<Explore>::get();
    let steps = Memo::new(move |_| steps(&state.read()));
    let step = move |place: usize| move || steps.read().get(place).cloned().unwrap_or_default();
    let rounding = move || state.read().rounding().map(|_| t!("explore-steps-rounding")).unwrap_or_default();
    view! {
        <Panel info=STEPS class="half" subtitle=move || state.read().qualifiers(None)>
            <ol class="sum">
                {(0..steps.read_untracked().len())
                    .map(|place| view! { <li><Prose text=step(place) /></li> })
                    .collect_view()}
            </ol>
            <Note text=rounding />
        </Panel>
    }
}

#[test]
fn the_steps_can_be_followed_by_hand() {
    let [first, _, _, ppv, _] = steps(&Explore::default()).map(|step| step.to_string());
    assert_eq!(
        first,
        "Test 10,000 people. Prevalence: 2% × 10,000 = 200 have the disease. The other 9,800 do not."
    );
    assert_eq!(ppv, "In all, 670 test positive. PPV = 180 ÷ (180 + 490) = 27%.");
}
