use super::setting::SettingChoice;
use super::{Explore, LitMetric};
use crate::components::{Exports, Panel, Plot, Select, Toggle, drawing};
use crate::state::{PanelInfo, State};
use charts::People;
use leptos::prelude::*;
use metrics::{Cell, Cohort, Group};
use words::t;

pub const PEOPLE: PanelInfo = PanelInfo { name: "people", title: || t!("explore-people") };

const COHORT_SIZES: [u64; 4] = [100, 1000, 10_000, 100_000];

/// One mark for each person.
#[component]
pub fn PeoplePanel() -> impl IntoView {
    let (state, lit) = (State::<Explore>::get(), expect_context::<LitMetric>());
    let people = move || {
        let inputs = state.read();
        People {
            cohort: inputs.pictured_cohort(),
            only_positive: inputs.shows_only_positive,
            lit: lit.terms(),
        }
    };
    let subtitle = move || {
        let (people, inputs) = (people(), state.read());
        let key = match people.per_mark() {
            1 if people.has_icons() => t!("explore-one-icon"),
            per_mark => t!("explore-people-per-dot", people = per_mark),
        };
        inputs.qualifiers([key].into_iter().chain(inputs.rounding()))
    };
    let tools = move || {
        view! {
            <LargerCohortOffer />
            <SettingChoice />
            <CohortSizes />
            <Toggle
                label=t!("explore-positives-only")
                is_on=move || state.read().shows_only_positive
                on_press=move |()| state.edit(|inputs| inputs.shows_only_positive ^= true)
            />
        }
    };
    let figure = drawing(people);
    let legend = Signal::derive(move || t!("explore-marks", condition = state.read().names.condition()));
    view! {
        <Panel info=PEOPLE subtitle tools exports=Exports::figure(figure).with_legend(legend)>
            <Plot figure />
        </Panel>
    }
}

/// How many people are drawn.
#[component]
fn CohortSizes() -> impl IntoView {
    let state = State::<Explore>::get();
    let size = Memo::new(move |_| state.read().cohort_size);
    let options = move || {
        let other = Some(size.get()).filter(|size| !COHORT_SIZES.contains(size));
        let option = |size: u64| (size.to_string(), t!("explore-cohort-option", people = size));
        COHORT_SIZES.into_iter().chain(other).map(option).collect::<Vec<_>>()
    };
    let choose = move |size: String| {
        state.edit(|inputs| inputs.cohort_size = size.parse().unwrap_or(inputs.cohort_size))
    };
    view! { <Select label=t!("explore-cohort") options value=move || size.get().to_string() on_change=choose /> }
}

/// Says which group is too rare to draw, if any is, and offers more people.
#[component]
fn LargerCohortOffer() -> impl IntoView {
    let state = State::<Explore>::get();
    let too_rare = move || {
        let cohort = state.read().pictured_cohort();
        let who = if cohort.expected(Group::DISEASED) < 1.0 && cohort.is_rounded(Group::DISEASED) {
            "ill"
        } else {
            Cell::ALL.into_iter().find(|&cell| cohort.rounds_to_nobody(cell))?.slug()
        };
        Some(t!("explore-too-rare", who = who, size = cohort.size()))
    };
    let larger = |inputs: &Explore| Cohort::larger_size(inputs.pictured(), inputs.cohort_size);
    let accept =
        move |_| state.edit(|inputs| inputs.cohort_size = larger(inputs).unwrap_or(inputs.cohort_size));
    view! {
        <p class="offer">
            {too_rare}
            <Show when=move || larger(&state.read()).is_some()>
                <button type="button" on:click=accept>{t!("explore-more-people")}</button>
            </Show>
        </p>
    }
}
