use super::{CONTROLS, Explore};
use crate::components::{RateControl, button, disclosure, name_field, select, toggle};
use crate::content::examples::Example;
use crate::screen::State;
use crate::view::{El, el, memo, when};
use leptos::prelude::*;
use metrics::{Probability, Scale};
use std::rc::Rc;

pub fn panel(state: State<Explore>) -> El {
    CONTROLS.view(move |panel| {
        let reset = button("Reset", move || state.jump(&Explore::default()));
        let examples = el("div.examples").child(example_list(state)).child(reset);
        panel.untitled().for_input().child(examples).child(sliders(state)).child(more(state))
    })
}

fn example_list(state: State<Explore>) -> El {
    let is_own = memo(move || state.read().example().is_none());
    let options = move || {
        let examples = Example::all().iter().map(|example| (example.id, example.label));
        examples
            .chain(is_own.get().then_some(("", "Your own numbers")))
            .map(|(id, label)| (id.into(), label.into()))
            .collect()
    };
    let chosen = move || state.read().example().map_or("", |example| example.id).into();
    let on_choose = move |id: String| {
        if let Some(inputs) = Example::with_id(&id).map(|example| state.read().with_example(example)) {
            state.jump(&inputs);
        }
    };
    select("Example", Box::new(options), Box::new(chosen), Box::new(on_choose))
}

fn sliders(state: State<Explore>) -> El {
    let sensitivity = RateControl {
        label: "Sensitivity",
        scale: Scale::accuracy(),
        rate: Box::new(move || state.read().rates.sensitivity),
        on_rate: Rc::new(move |rate| state.edit(|inputs| inputs.rates.sensitivity = rate)),
        hint: |_| "With disease: how many test positive".into(),
    };
    let specificity = RateControl {
        label: "Specificity",
        scale: Scale::accuracy(),
        rate: Box::new(move || state.read().rates.specificity),
        on_rate: Rc::new(move |rate| state.edit(|inputs| inputs.rates.specificity = rate)),
        hint: |_| "Without it: how many test negative".into(),
    };
    let prevalence = RateControl::prevalence(
        "Prevalence",
        Box::new(move || state.read().rates.prevalence),
        Rc::new(move |rate| state.edit(|inputs| inputs.rates.prevalence = rate)),
    );
    let second_setting = move || {
        let control = RateControl::prevalence(
            "Second setting",
            Box::new(move || state.read().second_prevalence.unwrap_or(Probability::HALF)),
            Rc::new(move |rate| state.edit(|inputs| inputs.second_prevalence = Some(rate))),
        );
        RateControl {
            hint: |rate| format!("Prevalence there: {}", numbers::english::print::frequency(rate)),
            ..control
        }
    };
    el("div.sliders")
        .children([sensitivity, specificity, prevalence].map(RateControl::view))
        .child(when(move || state.read().second_prevalence.is_some(), move || second_setting().view()))
}

fn more(state: State<Explore>) -> El {
    let set_aside = StoredValue::new(None);
    let toggle_second = move || {
        state.edit(|inputs| {
            let is_balanced = inputs.rates.prevalence == Probability::HALF;
            let contrast = if is_balanced { Example::FIRST.rates.prevalence } else { Probability::HALF };
            let last = std::mem::replace(&mut *set_aside.write_value(), inputs.second_prevalence);
            inputs.second_prevalence = inputs.second_prevalence.is_none().then_some(last.unwrap_or(contrast));
        });
    };
    let names = move || {
        let test = name_field(
            "Test",
            "As in “test positive on a mammogram”",
            Box::new(move || state.read().names.test.clone()),
            Box::new(move |name| state.edit(|inputs| inputs.names.test = name)),
        );
        let condition = name_field(
            "Condition",
            "As in “have breast cancer”",
            Box::new(move || state.read().names.condition.clone()),
            Box::new(move |name| state.edit(|inputs| inputs.names.condition = name)),
        );
        el("div").child(test).child(condition)
    };
    el("div.more")
        .child(toggle(
            "Compare two settings",
            move || state.read().second_prevalence.is_some(),
            toggle_second,
        ))
        .child(disclosure("details", "Rename", Box::new(names)))
}
