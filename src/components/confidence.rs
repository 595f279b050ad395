use super::Choice;
use leptos::prelude::*;
use metrics::{Confidence, Level, Method};
use words::estimates::method_name;
use words::t;

/// The level of every interval on a page, and the method for proportions.
#[component]
pub fn ConfidenceChoice(
    /// What is chosen.
    #[prop(into)]
    value: Signal<Confidence>,
    /// Gets the new choice.
    #[prop(into)]
    on_change: Callback<Confidence>,
) -> impl IntoView {
    view! {
        <div class="row small">
            <b>{t!("confidence-intervals")}</b>
            <Choice
                label=t!("confidence-level")
                options=Level::ALL.map(|level| t!("confidence-level-option", level = level.name()))
                value=move || value.get().level as usize
                on_change=move |level: usize| on_change.run(Confidence { level: Level::ALL[level], ..value.get() })
            />
            <Choice
                label=t!("confidence-method")
                options=[Method::Wilson, Method::ClopperPearson].map(method_name)
                value=move || usize::from(value.get().is_exact)
                on_change=move |method: usize| on_change.run(Confidence { is_exact: method == 1, ..value.get() })
            />
        </div>
    }
}
