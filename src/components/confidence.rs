use super::{Choice, Prose, TermHelp};
use leptos::prelude::*;
use metrics::{Confidence, Level, Method};
use words::estimates::{intervals_in_words, method_name};
use words::{t, text};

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
            <b>{t!("confidence-intervals")} <TermHelp term=t!("study-term-interval") /></b>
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

/// A line that names the method, and opens to change it.
#[component]
pub fn MethodChoice(
    /// What is chosen.
    #[prop(into)]
    value: Signal<Confidence>,
    /// Gets the new choice.
    #[prop(into)]
    on_change: Callback<Confidence>,
    /// Further settings.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        <details class="method">
            <summary>{move || t!("study-method", intervals = intervals_in_words(value.get()))}</summary>
            <ConfidenceChoice value on_change />
            <p class="note"><Prose text=text!("study-method-note") /></p>
            {children.map(|children| children())}
        </details>
    }
}
