use crate::state::Screen;
use leptos::prelude::*;

/// Says why there is no result, and withholds the page's results meanwhile.
#[component]
pub fn Refusal(
    /// There is none while all is well.
    #[prop(into)]
    reason: Signal<Option<String>>,
) -> impl IntoView {
    let reason = Memo::new(move |_| reason.get());
    let screen = Screen::get();
    move || {
        let reason = reason.get()?;
        screen.withhold_results();
        Some(view! { <p class="notice refusal" role="alert">{reason}</p> })
    }
}
