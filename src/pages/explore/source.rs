//! Says where a published example's numbers come from.

use super::Explore;
use crate::content::examples::Example;
use crate::screen::{Screen, State};
use crate::view::{El, el, region};
use leptos::prelude::*;

pub fn note(state: State<Explore>) -> El {
    let screen = Screen::get();
    // It goes only once a drag has ended, so that no figure moves under the pointer.
    let id = Memo::new(move |last: Option<&&'static str>| {
        let now = state.read().source.map_or("", |example| example.id);
        last.copied().filter(|&last| last != now && screen.is_sliding()).unwrap_or(now)
    });
    region(move || {
        let example = Example::with_id(id.get())?;
        let study = example.study.as_ref()?;
        let citation = match study.doi {
            Some(doi) => el("a")
                .attr("href", &format!("https://doi.org/{doi}"))
                .attr("target", "_blank")
                .attr("rel", "noreferrer"),
            None => el("span"),
        };
        let changes = el("span.strong").live_text(move || {
            if state.read().rates.prevalence == example.rates.prevalence {
                ""
            } else {
                "You have changed the prevalence."
            }
            .into()
        });
        Some(
            el("p.source")
                .text(&example.provenance())
                .text(" ")
                .child(citation.text(study.citation))
                .text(". ")
                .child(changes),
        )
    })
}
