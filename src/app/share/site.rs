//! A copy on the lecturer's own computer must be told where students can reach Posttest.

use crate::browser::address;
use crate::browser::storage::Saved;
use leptos::prelude::*;
use words::t;

const KEY: &str = "posttest-site";

/// There is none where this page's own address will do.
pub fn typed_site() -> Option<Saved> {
    address::is_local(&address::site()).then(|| Saved::in_browser(KEY))
}

/// Asks for that address.
#[component]
pub fn SiteField(
    /// From [`typed_site`].
    typed: Saved,
) -> impl IntoView {
    let status = move || match address::web_address(&typed.text.read()) {
        Some(site) if !address::is_local(&site) => t!("share-site-used"),
        None if !typed.text.read().trim().is_empty() => t!("share-site-invalid"),
        _ => t!("share-site-local"),
    };
    view! {
        <div class="notice">
            <p role="status">{status}</p>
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
    }
}
