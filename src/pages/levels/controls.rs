use super::Steady;
use super::examples::{EXAMPLES, Example};
use super::inputs::Levels;
use crate::components::{Field, Keyed, LabelledSelect, Panel, PanelRole, RateControl, Select, Verdict};
use crate::state::link::tidy_name;
use crate::state::{Change, PanelInfo, Screen, State};
use leptos::prelude::*;
use metrics::{Probability, Scale};
use words::{print, read, t};

pub const CONTROLS: PanelInfo = PanelInfo { name: "controls", title: || t!("levels-controls") };

/// The test, the chance before it, and the patient's result.
#[component]
pub fn ControlsPanel() -> impl IntoView {
    let (state, Steady(steady)) = (State::<Levels>::get(), expect_context());
    let source = Memo::new(move |_| steady.read().source());
    let options = move || {
        let own = source.get().is_none().then(|| (String::new(), t!("levels-own")));
        own.into_iter()
            .chain(EXAMPLES.iter().map(|example| (example.id.to_owned(), example.label())))
            .collect::<Vec<_>>()
    };
    let set_pretest = move |rate: Probability| {
        state.edit(|inputs| inputs.pretests.iter_mut().take(1).for_each(|first| *first = rate));
    };
    view! {
        <Panel info=CONTROLS role=PanelRole::Controls>
            <div class="examples">
                <Select
                    label=t!("example")
                    options
                    value=move || source.get().map_or("", |example| example.id).to_owned()
                    on_change=move |id: String| _ = Example::with_id(&id).map(|it| state.jump(Levels::like(it)))
                />
            </div>
            <RateControl
                label=t!("patient-pretest")
                scale=Scale::prevalence()
                value=move || state.read().pretest()
                on_change=set_pretest
                hint=|_| String::new()
            />
            <PatientResult />
        </Panel>
    }
}

/// The key and the name of each level from this one on.
pub fn level_options(inputs: &Levels, from: usize) -> Vec<(String, String)> {
    (from..inputs.levels.len()).map(|level| (level.to_string(), inputs.name(level))).collect()
}

/// A measurement to type, where the levels are ranges, and the level to pick.
#[component]
fn PatientResult() -> impl IntoView {
    let (state, screen, Steady(steady)) = (State::<Levels>::get(), Screen::get(), expect_context());
    let on_text = move |text: String| -> Verdict {
        let value = tidy_name(&text)?;
        let level = if value.is_empty() { state.read().result } else { state.read().find(&value)? };
        state.edit(|inputs| (inputs.result, inputs.value) = (level, value));
        let number = read::number_between(&text, 0.0, f64::MAX).ok();
        Ok(number.and_then(|number| read::thousands_remark(&text, number)))
    };
    let choose = move |key: String| {
        // A new visit takes away a measurement that was refused.
        let change = if screen.is_withheld() { Change::Jump } else { Change::Edit };
        state.change(change, |inputs| inputs.choose(key.parse().unwrap_or_default()));
    };
    let unit = move || Some(steady.read()).filter(|it| it.is_measured()).map(|it| it.shown_unit().to_owned());
    let field = move |unit: Option<String>| {
        let unit = unit?;
        let label = t!("levels-value", has_unit = !unit.is_empty(), unit = unit);
        Some(view! { <Field label value=move || steady.read().shown_value().to_owned() on_text /> })
    };
    view! {
        <div class="patient-result">
            <Keyed value=unit children=field />
            <LabelledSelect
                label=t!("levels-level")
                options=move || level_options(&steady.read(), 0)
                value=move || state.read().result.to_string()
                on_change=choose
            />
        </div>
    }
}

/// The chances before the test that the grid shows beside the patient's.
#[component]
pub fn OtherPretests() -> impl IntoView {
    let state = State::<Levels>::get();
    let value = move || {
        state.read().pretests.iter().skip(1).map(|&it| print::rate(it)).collect::<Vec<_>>().join(", ")
    };
    let on_text = move |text: String| -> Verdict {
        let text = text.trim().trim_end_matches([',', ';']);
        let most = super::inputs::MOST_PRETESTS - 1;
        let others = if text.is_empty() { Vec::new() } else { super::link::read_pretests(text, most)? };
        state.edit(|inputs| inputs.pretests = [inputs.pretest()].into_iter().chain(others).collect());
        Ok(None)
    };
    view! { <Field class="others" label=t!("levels-other-pretests") value on_text /> }
}
