use super::inputs::{SCORES_READ, SPREADS, Threshold, in_words};
use crate::components::tradeoff::{CostField, RuleList, TargetField};
use crate::components::{
    Field, MoreChoices, NumberControl, Panel, PanelRole, PrevalenceControl, Prose, Refusal, Slider, Verdict,
};
use crate::state::rules::Rules;
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use metrics::{Binormal, Probability, Rule};
use words::{Text, print, read, t, text};

pub const CONTROLS: PanelInfo = PanelInfo { name: "controls", title: || t!("threshold-controls") };

/// Steps of the threshold slider to one standard deviation.
const STEPS: f64 = 20.0;
/// The slider's ends, which stay put while the curves move apart. A wider curve stretches them.
const RANGE: (f64, f64) = (-3.0, 5.5);

fn auc_stops() -> Vec<f64> {
    (50..100).map(|percent| f64::from(percent) / 100.0).chain([0.995, 0.999]).collect()
}

/// The rule, the threshold, the prevalence and the shape of the curves.
#[component]
pub fn ControlsPanel(
    /// The two curves.
    model: Memo<Binormal>,
) -> impl IntoView {
    let state = State::<Threshold>::get();
    let set_prevalence = move |rate: Probability| state.edit(|inputs| inputs.rates.prevalence = rate);
    let set_auc = move |auc: f64| state.edit(|inputs| inputs.reshape(auc, inputs.spread));
    let set_spread = move |spread: f64| state.edit(|inputs| inputs.reshape(inputs.model().auc(), spread));
    view! {
        <Panel info=CONTROLS role=PanelRole::Controls>
            <div class="sliders">
                <ThresholdControl />
                <PrevalenceControl value=move || state.read().rates.prevalence on_change=set_prevalence />
                <NumberControl
                    label=t!("threshold-separation")
                    stops=auc_stops()
                    value=move || model.get().auc()
                    on_change=set_auc
                    hint=t!("threshold-separation-hint")
                />
            </div>
            <RuleControls />
            <div class="more">
                <MoreChoices summary=t!("threshold-unequal") is_in_use=move || state.read().spread != 1.0>
                    <NumberControl
                        label=t!("threshold-spread")
                        stops=SPREADS.to_vec()
                        value=move || state.read().spread
                        on_change=set_spread
                        hint=t!("threshold-spread-hint")
                    />
                </MoreChoices>
            </div>
        </Panel>
    }
}

/// The rule in force, with its meaning or the one number that it needs.
#[component]
fn RuleControls() -> impl IntoView {
    let state = State::<Threshold>::get();
    let rules = Memo::new(move |_| state.read().rules);
    let set_rules = move |rules: Rules| state.edit(|inputs| inputs.set_rules(rules));
    let meaning = move || match rules.get().rule() {
        Some(Rule::Youden) => text!("threshold-youden-note"),
        Some(Rule::F1) => text!("threshold-f1-note"),
        _ => Text::default(),
    };
    view! {
        <div class="rule">
            <RuleList rules on_change=set_rules />
            <Show when=move || matches!(rules.get().rule(), Some(Rule::Sensitivity(_) | Rule::Specificity(_)))>
                <TargetField rules on_change=set_rules />
            </Show>
            <Show when=move || matches!(rules.get().rule(), Some(Rule::Cost(_)))>
                <CostField rules on_change=set_rules />
            </Show>
            <p class="note"><Prose text=meaning /></p>
        </div>
    }
}

/// A slider and a box for the threshold.
#[component]
fn ThresholdControl() -> impl IntoView {
    let state = State::<Threshold>::get();
    let value = Memo::new(move |_| state.read().chosen().threshold);
    let set = move |threshold| state.edit(|inputs| inputs.set_threshold(threshold));
    let text = Signal::derive(move || in_words(value.get()));
    let last = ((RANGE.1 - RANGE.0) * STEPS) as usize;
    let stretch = move || state.read().spread.max(1.0);
    let position = move || (((value.get() / stretch()).min(RANGE.1) - RANGE.0) * STEPS).round() as usize;
    let on_move = move |position: usize| set((RANGE.0 + position as f64 / STEPS) * stretch());
    let on_text = move |text: String| -> Verdict {
        let (least, most) = SCORES_READ;
        let wanted = read::number_between(text.trim_start_matches(['≥', '>', '=', ' ']), least, most)?;
        set(wanted);
        let reached = value.get();
        let remark = || t!("threshold-model-stops", score = print::to_resolve(reached, 0.1));
        Ok(((reached - wanted).abs() > 0.005).then(remark))
    };
    view! {
        <Field class="rate" label=t!("tradeoff-threshold") value=text on_text hint=t!("threshold-hint")>
            <Slider label=t!("tradeoff-threshold") last position text on_move />
        </Field>
    }
}

/// Says when no model fits the link's rates, and offers the nearest that one does.
#[component]
pub fn NoCurveNotice() -> impl IntoView {
    let state = State::<Threshold>::get();
    let lacks_curve = move || !state.read().has_curve();
    view! {
        <Refusal reason=move || lacks_curve().then(|| t!("threshold-no-curve")) />
        <Show when=lacks_curve>
            <p class="remedy">
                <button type="button" on:click=move |_| state.edit(Threshold::leave_certainty)>
                    {t!("threshold-no-curve-remedy")}
                </button>
            </p>
        </Show>
    }
}
