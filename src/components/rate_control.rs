use super::{RateField, Slider};
use leptos::prelude::*;
use metrics::{Probability, Scale};
use words::{print, t};

/// A slider and a text box for one rate.
#[component]
pub fn RateControl(
    /// Stands before the box.
    label: String,
    /// The slider's stops.
    scale: Scale,
    /// The rate.
    #[prop(into)]
    value: Signal<Probability>,
    /// Gets the new rate.
    #[prop(into)]
    on_change: Callback<Probability>,
    /// Gives the words below the slider.
    hint: fn(Probability) -> String,
) -> impl IntoView {
    let value = Memo::new(move |_| value.get());
    let (last, notch, scale) = (scale.last_position(), scale.notch(), StoredValue::new(scale));
    let position = move || scale.read_value().position(value.get());
    let on_move = move |position: usize| on_change.run(scale.read_value().moved(value.get(), position));
    view! {
        <RateField class="rate" label=label.clone() value on_change hint=move || hint(value.get())>
            <Slider label last notch position text=move || print::rate(value.get()) on_move />
        </RateField>
    }
}

/// The control for a prevalence, with its frequency below it.
#[component]
pub fn PrevalenceControl(
    /// The prevalence.
    #[prop(into)]
    value: Signal<Probability>,
    /// Gets the new prevalence.
    #[prop(into)]
    on_change: Callback<Probability>,
) -> impl IntoView {
    let hint = |prevalence| match prevalence {
        Probability::ZERO => t!("prevalence-nobody"),
        Probability::ONE => t!("prevalence-everybody"),
        _ => t!("prevalence-hint", frequency = print::frequency(prevalence)),
    };
    view! { <RateControl label=t!("prevalence") scale=Scale::prevalence() value on_change hint /> }
}
