use super::{Field, Slider, Verdict};
use leptos::prelude::*;
use words::{print, read};

/// A slider and a text box for a plain number.
#[component]
pub fn NumberControl(
    /// Stands before the box.
    label: String,
    /// Rising, and at least one. The box takes anything between the first and the last.
    stops: Vec<f64>,
    /// The number.
    #[prop(into)]
    value: Signal<f64>,
    /// Gets the new number.
    #[prop(into)]
    on_change: Callback<f64>,
    /// Stands below the slider.
    hint: String,
) -> impl IntoView {
    let (value, last) = (Memo::new(move |_| value.get()), stops.len() - 1);
    let (least, most, stops) = (stops[0], stops[last], StoredValue::new(stops));
    let text = Signal::derive(move || print::number(value.get()));
    let position =
        move || stops.read_value().windows(2).filter(|pair| pair[0] + pair[1] < 2.0 * value.get()).count();
    let on_move = move |position: usize| on_change.run(stops.read_value()[position]);
    let on_text = move |text: String| -> Verdict {
        on_change.run(read::number_between(&text, least, most)?);
        Ok(None)
    };
    view! {
        <Field class="rate" label=label.clone() value=text on_text hint>
            <Slider label last position text on_move />
        </Field>
    }
}
