use leptos::either::Either;
use leptos::prelude::*;

/// A paper, as a link where it has a DOI.
#[component]
pub fn Citation(
    /// Its authors, journal and pages.
    citation: &'static str,
    /// Without the address of the resolver.
    doi: Option<&'static str>,
) -> impl IntoView {
    match doi {
        Some(doi) => Either::Left(view! {
            <a href=format!("https://doi.org/{doi}") target="_blank" rel="noreferrer">{citation}</a>
        }),
        None => Either::Right(citation),
    }
}
