use leptos::prelude::*;
use web_sys::HtmlSelectElement;

/// A drop-down list.
#[component]
pub fn Select(
    /// For a screen reader.
    label: String,
    /// The key and the label of each option.
    #[prop(into)]
    options: Signal<Vec<(String, String)>>,
    /// The chosen key.
    #[prop(into)]
    value: Signal<String>,
    /// Gets the key that the user chose.
    #[prop(into)]
    on_change: Callback<String>,
) -> impl IntoView {
    let (options, value) = (Memo::new(move |_| options.get()), Memo::new(move |_| value.get()));
    let choose = move |event| {
        let list: HtmlSelectElement = event_target(&event);
        on_change.run(list.value());
        // A choice that is refused, or has yet to take effect, must not look as if it had.
        list.set_value(&value.get());
    };
    view! {
        <select aria-label=label on:change=choose>
            <For each=move || options.get() key=Clone::clone let:((key, label))>
                <option value=key.clone() prop:selected=move || *value.read() == key>
                    {label}
                </option>
            </For>
        </select>
    }
}

/// A drop-down list with its label beside it.
#[component]
pub fn LabelledSelect(
    /// Stands before the list.
    label: String,
    /// The key and the label of each option.
    #[prop(into)]
    options: Signal<Vec<(String, String)>>,
    /// The chosen key.
    #[prop(into)]
    value: Signal<String>,
    /// Gets the key that the user chose.
    #[prop(into)]
    on_change: Callback<String>,
) -> impl IntoView {
    view! {
        <label class="listed">
            <span>{label.clone()}</span>
            <Select label options value on_change />
        </label>
    }
}
