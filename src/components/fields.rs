//! A field for each kind of input.

use super::{Field, Verdict};
use crate::state::link::tidy_name;
use leptos::prelude::*;
use metrics::Probability;
use words::{print, read};

/// A field for what the user calls something.
#[component]
pub fn NameField(
    /// Stands before the box.
    label: String,
    /// Stands below it.
    #[prop(optional)]
    hint: String,
    /// The name.
    #[prop(into)]
    value: Signal<String>,
    /// Gets a tidy name, which may be empty.
    #[prop(into)]
    on_change: Callback<String>,
) -> impl IntoView {
    let on_text = move |text: String| -> Verdict {
        on_change.run(tidy_name(&text)?);
        Ok(None)
    };
    view! { <Field class="name" label value on_text hint /> }
}

/// A field for a plain number.
#[component]
pub fn NumberField(
    /// Stands before the box.
    label: String,
    /// The least and the most that it takes.
    range: (f64, f64),
    /// The number.
    #[prop(into)]
    value: Signal<f64>,
    /// Gets a number within the range.
    #[prop(into)]
    on_change: Callback<f64>,
) -> impl IntoView {
    let on_text = move |text: String| -> Verdict {
        let number = read::number_between(&text, range.0, range.1)?;
        on_change.run(number);
        Ok(read::thousands_remark(&text, number)
            .filter(|_| text.trim() != print::number(number) || range.0 < 1.0))
    };
    view! { <Field label value=move || print::number(value.get()) on_text /> }
}

/// A field for a rate.
#[component]
pub fn RateField(
    /// `number` or `rate`, for the style sheets.
    #[prop(default = "number")]
    class: &'static str,
    /// Stands before the box.
    label: String,
    /// The rate.
    #[prop(into)]
    value: Signal<Probability>,
    /// Gets the rate that was typed.
    #[prop(into)]
    on_change: Callback<Probability>,
    /// Stands below the box.
    #[prop(optional, into)]
    hint: Signal<String>,
    /// They go between the box and its hint.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let on_text = move |text: String| -> Verdict {
        on_change.run(read::rate(&text)?);
        Ok(read::rate_remark(&text))
    };
    view! {
        <Field class label value=move || print::rate(value.get()) on_text hint>
            {children.map(|children| children())}
        </Field>
    }
}

/// A field for a rate that may be left empty.
#[component]
pub fn OptionalRateField(
    /// Stands before the box.
    label: String,
    /// The rate, if there is one.
    #[prop(into)]
    value: Signal<Option<Probability>>,
    /// Gets `None` for an empty box.
    #[prop(into)]
    on_change: Callback<Option<Probability>>,
) -> impl IntoView {
    let on_text = move |text: String| -> Verdict {
        on_change.run((!text.trim().is_empty()).then(|| read::rate(&text)).transpose()?);
        Ok(read::rate_remark(&text))
    };
    view! { <Field label value=move || value.get().map(print::rate).unwrap_or_default() on_text /> }
}
