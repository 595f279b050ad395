use super::Prose;
use crate::state::Screen;
use leptos::prelude::*;
use metrics::Confidence;
use words::estimates::{Reported, intervals_in_words};
use words::{Text, text};

/// The rates behind an answer, for a link that shows the answer without the `intervals` panel.
#[component]
pub fn LoneIntervals(
    /// Each with its name.
    #[prop(into)]
    rates: Signal<Vec<(Text, Reported)>>,
    /// Their level and method.
    #[prop(into)]
    confidence: Signal<Confidence>,
) -> impl IntoView {
    let screen = Screen::get();
    let rate = |(name, rate): (Text, Reported)| text!("named-rate", name = name, rate = rate.text());
    let words = move || {
        let method = text!("named-method", intervals = intervals_in_words(confidence.get()));
        Text::sentences(rates.get().into_iter().map(rate).chain([method]))
    };
    view! {
        <Show when=move || !screen.display().shows("intervals")>
            <p class="note remark"><Prose text=words /></p>
        </Show>
    }
}
