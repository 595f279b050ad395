//! Buttons that do more than a plain one.

use leptos::html::Button;
use leptos::prelude::*;

/// A button that gives way to another when it is pressed, and so ignores the rest of a double click.
#[component]
pub fn SingleButton(
    /// Runs on a first click, or on Enter or Space.
    #[prop(into)]
    on_press: Callback<()>,
    /// Its label.
    children: Children,
) -> impl IntoView {
    view! {
        <button type="button" on:click=move |event| _ = (event.detail() < 2).then(|| on_press.run(()))>
            {children()}
        </button>
    }
}

/// A button that goes with what it removes.
#[component]
pub fn RemoveButton(
    /// A button that stays, and takes the focus.
    neighbour: NodeRef<Button>,
    /// Does the removing.
    #[prop(into)]
    on_press: Callback<()>,
) -> impl IntoView {
    let remove = move |()| {
        on_press.run(());
        // It may be disabled until the page has caught up.
        request_animation_frame(move || {
            _ = neighbour.try_get_untracked().flatten().map(|button| button.focus())
        });
    };
    view! { <SingleButton on_press=remove>{words::t!("remove")}</SingleButton> }
}

/// A button that stays down while something is on.
#[component]
pub fn Toggle(
    /// What it turns on.
    label: String,
    /// Whether that is on.
    #[prop(into)]
    is_on: Signal<bool>,
    /// Runs on any press.
    #[prop(into)]
    on_press: Callback<()>,
) -> impl IntoView {
    let is_on = Memo::new(move |_| is_on.get());
    view! {
        <button type="button" aria-pressed=move || is_on.get().to_string() on:click=move |_| on_press.run(())>
            {label}
        </button>
    }
}

/// A tick box with its label.
#[component]
pub fn Checkbox(
    /// Follows the box.
    label: String,
    /// Whether it is ticked.
    #[prop(into)]
    is_on: Signal<bool>,
    /// Runs on any press.
    #[prop(into)]
    on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <label>
            <input type="checkbox" prop:checked=move || is_on.get() on:change=move |_| on_press.run(()) />
            {label}
        </label>
    }
}

/// One of a few options, all in view.
#[component]
pub fn Choice(
    /// For a screen reader.
    label: String,
    /// The label of each.
    #[prop(into)]
    options: Vec<String>,
    /// The place of the chosen one.
    #[prop(into)]
    value: Signal<usize>,
    /// Gets the place of the one that was pressed.
    #[prop(into)]
    on_change: Callback<usize>,
) -> impl IntoView {
    let value = Memo::new(move |_| value.get());
    let option = move |(place, label): (usize, String)| {
        view! { <Toggle label is_on=move || value.get() == place on_press=move |()| on_change.run(place) /> }
    };
    view! {
        <span class="choice" role="group" aria-label=label>
            {options.into_iter().enumerate().map(option).collect_view()}
        </span>
    }
}
