use crate::components::Keyed;
use crate::state::Screen;
use leptos::prelude::*;
use leptos_fluent::{I18n, leptos_fluent};
use words::message::{MESSAGES, look_up_with};
use words::test_language;

/// Shows its children in the link's language.
#[component]
pub fn Localized(
    /// They are built afresh when the language changes, so no label has to follow it.
    children: ChildrenFn,
) -> impl IntoView {
    let screen = Screen::get();
    let build = move |tag: Option<&'static str>| {
        speak(expect_context(), tag.unwrap_or("en"));
        children()
    };
    leptos_fluent! {
        children: view! { <Keyed value=move || screen.display().language children=build /> },
        locales: "./assets/locales",
        translations: [MESSAGES],
        default_language: "en",
    }
}

fn speak(i18n: I18n, tag: &'static str) {
    // The made-up language is the default one, disguised.
    let tag_of_messages = if tag == test_language::TAG { "en" } else { tag };
    i18n.languages
        .iter()
        .filter(|language| language.id == tag_of_messages)
        .for_each(|it| i18n.language.set(it));
    test_language::turn(tag == test_language::TAG);
    look_up_with(move |id, arguments| untrack(|| i18n.tr_with_args(id, arguments)));
    _ = document().document_element().map(|root| root.set_attribute("lang", tag));
}
