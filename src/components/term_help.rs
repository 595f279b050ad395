use leptos::prelude::*;
use words::t;

/// Opens a term's entry in the glossary, where the term's own words cannot be a button.
#[component]
pub fn TermHelp(
    /// Any of its names.
    term: String,
) -> impl IntoView {
    let label = t!("app-explain", term = &term);
    view! { <button type="button" class="term-help" data-term=term title=label.clone() aria-label=label></button> }
}
