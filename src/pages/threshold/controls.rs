use super::inputs::{SPREADS, in_words};
use super::{CONTROLS, Threshold};
use crate::components::{Field, NumberControl, RateControl, Slider, button, refusal};
use crate::pages::tradeoff::{Rules, RulesControl};
use crate::screen::State;
use crate::view::{El, el, fragment, when};
use leptos::prelude::*;
use metrics::{Binormal, Probability};
use numbers::english::{print, read};
use std::rc::Rc;

/// Steps of the threshold slider to one standard deviation.
const STEPS: f64 = 20.0;
/// The slider's ends, which stay put while the curves move.
const RANGE: (f64, f64) = (-3.0, 5.5);

pub fn rules(
    state: State<Threshold>,
) -> RulesControl<impl Fn() -> Rules + Copy + Send + Sync, impl Fn(Rules) + Copy> {
    let set = move |rules: Rules| {
        state.edit(|inputs| {
            if rules.active.is_none() && inputs.rules.active.is_some() {
                inputs.set_threshold(inputs.chosen().threshold);
            }
            inputs.rules = rules;
        });
    };
    RulesControl(move || state.read().rules, set)
}

pub fn panel(state: State<Threshold>, model: Memo<Binormal>) -> El {
    CONTROLS.view(move |panel| {
        let separation = NumberControl {
            label: "Separation (AUC)",
            stops: (50..100).map(|percent| f64::from(percent) / 100.0).chain([0.995, 0.999]).collect(),
            value: Box::new(move || model.get().auc()),
            on_value: Rc::new(move |auc| state.edit(|inputs| inputs.reshape(auc, inputs.spread))),
            hint: "0.5 is a coin toss",
        };
        let spread = NumberControl {
            label: "Spread",
            stops: SPREADS.into(),
            value: Box::new(move || state.read().spread),
            on_value: Rc::new(move |spread| {
                state.edit(|inputs| inputs.reshape(inputs.model().auc(), spread))
            }),
            hint: "Width of the disease curve; 1 is equal",
        };
        let on_prevalence = move |rate| state.edit(|inputs| inputs.rates.prevalence = rate);
        let prevalence = RateControl::prevalence(
            "Prevalence",
            Box::new(move || state.read().rates.prevalence),
            Rc::new(on_prevalence),
        );
        let sliders = el("div.sliders").children([
            threshold(state),
            prevalence.view(),
            separation.view(),
            spread.view(),
        ]);
        panel.untitled().for_input().child(rules(state).list()).child(sliders)
    })
}

fn threshold(state: State<Threshold>) -> El {
    let value = move || state.read().chosen().threshold;
    let set = move |threshold| state.edit(|inputs| inputs.set_threshold(threshold));
    let slider = Slider {
        label: "Threshold",
        last: ((RANGE.1 - RANGE.0) * STEPS) as usize,
        notch: None,
        position: Box::new(move || ((value().min(RANGE.1) - RANGE.0) * STEPS).round() as usize),
        text: Box::new(move || in_words(value())),
        on_move: Box::new(move |position| set(RANGE.0 + position as f64 / STEPS)),
    };
    let on_text = Box::new(move |text: &str| {
        let wanted = read::number_between(text.trim_start_matches(['≥', '>', '=', ' ']), -100.0, 100.0)?;
        set(wanted);
        Ok(((value() - wanted).abs() > 0.005)
            .then(|| format!("The model stops at {}.", print::to_resolve(value(), 0.1))))
    });
    let hint = Box::new(|| "Scores from here up are positive".into());
    Field { label: "Threshold".into(), value: Box::new(move || in_words(value())), on_text, hint }
        .view("div.field.rate", slider.view())
}

pub fn no_curve(state: State<Threshold>) -> El {
    let reason = "No two overlapping curves give a sensitivity or specificity of exactly 0% or 100%.";
    let nudge = move || {
        state.edit(|inputs| {
            for rate in [&mut inputs.rates.sensitivity, &mut inputs.rates.specificity] {
                *rate = if rate.is_certain() {
                    Probability::nearest(rate.get().clamp(0.001, 0.999))
                } else {
                    *rate
                };
            }
        });
    };
    let way_out = move || el("p.remedy").child(button("Use 0.1% or 99.9% instead", nudge));
    fragment()
        .child(refusal(Box::new(move || (!state.read().has_curve()).then(|| reason.into()))))
        .child(when(move || !state.read().has_curve(), way_out))
}
