use super::{RateField, Slider};
use leptos::prelude::*;
use metrics::{Metric, Probability, Rates, Scale};
use words::{metric, print, t};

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

/// The controls for a test's sensitivity and specificity, and for the prevalence.
#[component]
pub fn RateSliders(
    /// The three rates.
    #[prop(into)]
    rates: Signal<Rates>,
    /// Gets them with one changed.
    #[prop(into)]
    on_change: Callback<Rates>,
) -> impl IntoView {
    view! {
        <RateControl
            label=metric::name(Metric::Sensitivity)
            scale=Scale::accuracy()
            value=move || rates.get().sensitivity
            on_change=move |sensitivity: Probability| on_change.run(Rates { sensitivity, ..rates.get() })
            hint=|_| t!("explore-sensitivity-hint")
        />
        <RateControl
            label=metric::name(Metric::Specificity)
            scale=Scale::accuracy()
            value=move || rates.get().specificity
            on_change=move |specificity: Probability| on_change.run(Rates { specificity, ..rates.get() })
            hint=|_| t!("explore-specificity-hint")
        />
        <PrevalenceControl
            value=move || rates.get().prevalence
            on_change=move |prevalence: Probability| on_change.run(Rates { prevalence, ..rates.get() })
        />
    }
}
