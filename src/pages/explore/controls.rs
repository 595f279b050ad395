use super::Explore;
use crate::components::{
    Disclosure, ExampleList, NameField, Panel, PanelRole, RateControl, RateSliders, Toggle,
};
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use metrics::{Probability, Rates, Scale};
use words::examples::Example;
use words::{Names, print, t};

pub const CONTROLS: PanelInfo = PanelInfo { name: "controls", title: || t!("explore-controls") };

/// The examples and the three rates.
#[component]
pub fn ControlsPanel() -> impl IntoView {
    let state = State::<Explore>::get();
    let choose = move |example: &'static Example| {
        let inputs = state.read().with_example(example);
        state.jump(inputs);
    };
    view! {
        <Panel info=CONTROLS role=PanelRole::Controls>
            <div class="examples">
                <ExampleList chosen=move || state.read().example() on_choose=choose />
                <button type="button" on:click=move |_| state.jump(Explore::default())>
                    {t!("explore-reset")}
                </button>
            </div>
            <Sliders />
            <div class="more">
                <SecondSettingToggle />
                <Disclosure summary=t!("explore-rename")>
                    <NameFields />
                </Disclosure>
            </div>
        </Panel>
    }
}

/// A slider and a box for each rate.
#[component]
fn Sliders() -> impl IntoView {
    let state = State::<Explore>::get();
    view! {
        <div class="sliders">
            <RateSliders
                rates=move || state.read().rates
                on_change=move |rates: Rates| state.edit(|inputs| inputs.rates = rates)
            />
            <Show when=move || state.read().second_prevalence.is_some()>
                <RateControl
                    label=t!("explore-second")
                    scale=Scale::prevalence()
                    value=move || state.read().second_prevalence.unwrap_or(Probability::HALF)
                    on_change=move |rate: Probability| state.edit(|inputs| inputs.second_prevalence = Some(rate))
                    hint=|rate| t!("explore-second-hint", frequency = print::frequency(rate))
                />
            </Show>
        </div>
    }
}

/// Adds or removes a second prevalence, and remembers the last one.
#[component]
fn SecondSettingToggle() -> impl IntoView {
    let (state, set_aside) = (State::<Explore>::get(), StoredValue::new(None));
    let switch = move |()| {
        state.edit(|inputs| {
            let is_balanced = inputs.rates.prevalence == Probability::HALF;
            let contrast = if is_balanced { Example::FIRST.rates.prevalence } else { Probability::HALF };
            let last = std::mem::replace(&mut *set_aside.write_value(), inputs.second_prevalence);
            inputs.second_prevalence = inputs.second_prevalence.is_none().then_some(last.unwrap_or(contrast));
        });
    };
    let is_on = move || state.read().second_prevalence.is_some();
    view! { <Toggle label=t!("explore-compare") is_on on_press=switch /> }
}

/// What the user calls the test and the condition.
#[component]
fn NameFields() -> impl IntoView {
    let state = State::<Explore>::get();
    let names = move || state.read().names.shown();
    view! {
        <div>
            <NameField
                label=t!("explore-test")
                hint=t!("explore-test-hint")
                value=move || names().test
                on_change=move |test: String| state.edit(|inputs| inputs.names = Names { test, ..names() })
            />
            <NameField
                label=t!("explore-condition")
                hint=t!("explore-condition-hint")
                value=move || names().condition
                on_change=move |condition: String| state.edit(|inputs| inputs.names = Names { condition, ..names() })
            />
        </div>
    }
}
