use super::Prose;
use super::panel::while_in_view;
use leptos::prelude::*;
use words::{Text, Tone};

/// A page's answer.
#[component]
pub fn Card(
    /// Besides `answer`, for the style sheets.
    #[prop(optional)]
    class: &'static str,
    /// One large figure, which is its strong phrase, and that figure's name.
    #[prop(into)]
    headline: Signal<Text>,
    /// What the figure means.
    #[prop(into)]
    sentence: Signal<Text>,
) -> impl IntoView {
    let headline = while_in_view(headline);
    let length = move || {
        let headline = headline.read();
        let figure = headline.0.iter().find(|phrase| phrase.tone == Tone::Strong);
        match figure.map_or(0, |figure| figure.words.chars().count()) {
            ..=5 => None,
            6..=8 => Some(""),
            _ => Some("very"),
        }
    };
    view! {
        <div class=format!("answer {class}")>
            <p class="headline" data-long=length>
                <Prose text=headline />
            </p>
            <p class="sentence">
                <Prose text=sentence />
            </p>
        </div>
    }
}

/// A page's answer, as one sentence.
#[component]
pub fn Statement(
    /// The sentence.
    #[prop(into)]
    text: Signal<Text>,
) -> impl IntoView {
    view! { <p class="statement"><span class="result"><Prose text /></span></p> }
}
