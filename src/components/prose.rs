use super::panel::while_in_view;
use leptos::either::EitherOf3;
use leptos::prelude::*;
use words::{Phrase, Text, Tone};

/// Text with its emphasis, terms and page hooks. It goes inside the caller's own element.
#[component]
pub fn Prose(
    /// Only the phrases that change touch the page.
    #[prop(into)]
    text: Signal<Text>,
) -> impl IntoView {
    let text = while_in_view(text);
    move || view! { <Phrases text=text.get() /> }
}

/// A line of explanation.
#[component]
pub fn Note(
    /// Plain text.
    #[prop(into)]
    text: Signal<String>,
) -> impl IntoView {
    let text = while_in_view(text);
    view! { <p class="note">{move || text.get()}</p> }
}

/// Text that is fixed, or is part of something that follows signals as a whole.
#[component]
pub fn Phrases(
    /// The text.
    text: Text,
) -> impl IntoView {
    let phrase = |(Phrase { words, tone, hook, .. }, mark): (Phrase, String)| {
        let class = match tone {
            Tone::Plain => "",
            Tone::Strong => "strong",
            Tone::Disease => "disease",
            Tone::Healthy => "healthy",
            Tone::Term => "term",
        };
        match hook {
            Some(hook) => {
                let value = hook.value_text();
                EitherOf3::A(view! {
                    <data class=class data-metric=hook.slug data-class=hook.class value=value>{words}</data>
                })
            }
            None if tone == Tone::Term => EitherOf3::B(
                view! { <span class="unbroken"><button class=class>{words}</button>{mark}</span> },
            ),
            None => EitherOf3::C(view! { <span class=class>{words}</span> }),
        }
    };
    with_closing_marks(text).map(phrase).collect_view()
}

/// A line may break after any button, so a term takes the punctuation that follows it.
fn with_closing_marks(text: Text) -> impl Iterator<Item = (Phrase, String)> {
    let mut phrases = text.0.into_iter().peekable();
    std::iter::from_fn(move || {
        let phrase = phrases.next()?;
        let is_term = phrase.tone == Tone::Term && phrase.hook.is_none();
        let next =
            phrases.peek_mut().filter(|next| is_term && next.tone == Tone::Plain && next.hook.is_none());
        let mark = next.map(|Phrase { words, .. }| {
            let rest = words.trim_start_matches(['.', ',', ':', ';', '?', ')']).len();
            words.drain(..words.len() - rest).collect()
        });
        Some((phrase, mark.unwrap_or_default()))
    })
}
