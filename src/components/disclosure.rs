use leptos::prelude::*;
use web_sys::Element;

/// Detail that is built, and kept up to date, only while it is open.
#[component]
pub fn Disclosure(
    /// For the style sheets.
    #[prop(optional)]
    class: &'static str,
    /// What is pressed to open it.
    summary: String,
    /// The detail.
    children: ChildrenFn,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <details class=class on:toggle=move |event| is_open.set(event_target::<Element>(&event).has_attribute("open"))>
            <summary>{summary}</summary>
            <Show when=move || is_open.get()>{children()}</Show>
        </details>
    }
}
