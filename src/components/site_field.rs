use crate::state::site::{Reach, Site};
use leptos::prelude::*;
use words::t;

/// Asks where Posttest is hosted, unless this page's own address will do.
#[component]
pub fn SiteField(
    /// It gets the answer.
    site: Site,
    /// Says what follows for whatever is being shared.
    status: fn(Reach) -> String,
) -> impl IntoView {
    let typed = site.typed?;
    Some(view! {
        <div class="notice site">
            <p role="status">{move || status(site.reach())}</p>
            <label>
                {t!("share-site")}
                <input
                    type="text"
                    inputmode="url"
                    spellcheck="false"
                    placeholder="https://example.edu/posttest/"
                    prop:value=typed.text
                    on:input=move |event| typed.set(event_target_value(&event))
                />
            </label>
        </div>
    })
}
