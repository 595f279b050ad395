use leptos::html::Details;
use leptos::prelude::*;

/// Less usual choices. They come into sight when they are in use, and only the user folds them away.
#[component]
pub fn MoreChoices(
    /// What is pressed to open them.
    summary: String,
    /// Whether any of them bears on the result.
    #[prop(into)]
    is_in_use: Signal<bool>,
    /// The choices.
    children: Children,
) -> impl IntoView {
    let (details, is_in_use) = (NodeRef::<Details>::new(), Memo::new(move |_| is_in_use.get()));
    Effect::new(move || _ = details.get().filter(|_| is_in_use.get()).map(|details| details.set_open(true)));
    // A refused entry withholds the results, so its message must stay in sight.
    let keep_refusal_in_sight = move |_| {
        let has_refusal = |details: &web_sys::HtmlDetailsElement| {
            details.query_selector("[aria-invalid]").is_ok_and(|field| field.is_some())
        };
        _ = details.get().filter(has_refusal).map(|details| details.set_open(true));
    };
    view! {
        <details node_ref=details class="more-choices screen-only" on:toggle=keep_refusal_in_sight>
            <summary>{summary}</summary>
            {children()}
        </details>
    }
}
