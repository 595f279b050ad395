use super::inputs::SIZES;
use super::next_steps::{NextSteps, NextStepsField};
use super::{PatientSheet, wording};
use crate::components::{Choice, ExampleList, NameField, Panel, PanelRole, RateSliders, SiteField};
use crate::state::site::{Reach, Site};
use crate::state::{PanelInfo, Screen, State};
use leptos::prelude::*;
use metrics::Rates;
use words::examples::Example;
use words::{Names, print, t};

pub const CONTROLS: PanelInfo = PanelInfo { name: "controls", title: || t!("sheet-controls") };

/// All that the clinician sets.
#[component]
pub fn ControlsPanel(
    /// The clinician's own words.
    steps: NextSteps,
    /// Where the QR code leads.
    site: Site,
) -> impl IntoView {
    let state = State::<PatientSheet>::get();
    let choose = move |example: &'static Example| {
        steps.unlink();
        let sheet = state.read().clone();
        state.jump(PatientSheet { explore: sheet.explore.with_example(example), ..sheet });
    };
    let set_result = move |place: usize| {
        steps.unlink();
        state.edit(|sheet| sheet.is_positive = place == 0);
    };
    let provenance = Memo::new(move |_| {
        let sheet = state.read();
        sheet.explore.source.filter(|example| example.rates == sheet.rates()).map(Example::provenance)
    });
    let status = |reach| match reach {
        Reach::Public => t!("sheet-site-used"),
        Reach::Local => t!("sheet-site-local"),
        Reach::Mistyped => t!("sheet-site-mistyped"),
    };
    view! {
        <Panel info=CONTROLS role=PanelRole::Controls>
            <div>
                <div class="examples">
                    <ExampleList chosen=move || state.read().explore.example() on_choose=choose />
                </div>
                <Choice
                    label=t!("sheet-result")
                    options=[t!("sheet-positive"), t!("sheet-negative")]
                    value=move || usize::from(!state.read().is_positive)
                    on_change=set_result
                />
                <div class="sliders">
                    <RateSliders
                        rates=move || state.read().rates()
                        on_change=move |rates: Rates| state.edit(|sheet| sheet.explore.rates = rates)
                    />
                </div>
                <NameFields steps />
                <p class="note extra">{move || provenance.get()}</p>
            </div>
            <div class="extra">
                <NextStepsField steps />
                <SizeChoice />
                <PrintButton steps attr:class="primary" />
                <SiteField site status />
            </div>
        </Panel>
    }
}

/// Prints the sheet, unless something on it has been refused.
#[component]
pub fn PrintButton(
    /// The clinician's own words.
    steps: NextSteps,
) -> impl IntoView {
    let screen = Screen::get();
    let cannot_print = move || screen.is_withheld() || steps.is_refused() || !screen.display().shows("sheet");
    view! {
        <button type="button" disabled=cannot_print on:click=move |_| _ = window().print()>
            {t!("sheet-print")}
        </button>
    }
}

/// What the sheet calls the test and the condition.
#[component]
fn NameFields(
    /// The clinician's own words.
    steps: NextSteps,
) -> impl IntoView {
    let state = State::<PatientSheet>::get();
    let names = Memo::new(move |_| {
        let sheet = state.read();
        let typed = sheet.explore.names.shown();
        if sheet.explore.source.is_some() {
            Names { condition: wording::condition(&sheet), ..typed }
        } else {
            typed
        }
    });
    let rename = move |names: Names| {
        steps.unlink();
        state.edit(|sheet| (sheet.explore.names, sheet.explore.source) = (names, None));
    };
    view! {
        <div class="extra">
            <NameField
                label=t!("explore-test")
                hint=t!("sheet-test-hint")
                value=move || names.get().test
                on_change=move |test: String| rename(Names { test, ..names.get() })
            />
            <NameField
                label=t!("explore-condition")
                hint=t!("explore-condition-hint")
                value=move || names.get().condition
                on_change=move |condition: String| rename(Names { condition, ..names.get() })
            />
        </div>
    }
}

/// How many figures the picture has.
#[component]
fn SizeChoice() -> impl IntoView {
    let state = State::<PatientSheet>::get();
    let sizes = [None, Some(SIZES[0]), Some(SIZES[1])];
    let chosen = move || sizes.iter().position(|&size| size == state.read().chosen_size).unwrap_or(0);
    view! {
        <p class="row">
            <b aria-hidden="true">{t!("sheet-size")}</b>
            <Choice
                label=t!("sheet-size")
                options=sizes.map(|size| size.map_or_else(|| t!("sheet-size-automatic"), print::count))
                value=chosen
                on_change=move |place: usize| state.edit(|sheet| sheet.chosen_size = sizes.get(place).copied().flatten())
            />
        </p>
    }
}
