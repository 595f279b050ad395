//! A page that outlives its release can no longer load its other parts.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{RequestCache, RequestInit, Response};

/// Whether the site now serves another release. There is no answer without a connection.
pub async fn is_outdated() -> Option<bool> {
    let options = RequestInit::new();
    options.set_cache(RequestCache::NoCache);
    let response: Response =
        window().fetch_with_str_and_init(&super::address::site(), &options).await.ok()?.unchecked_into();
    let page = response.ok().then(|| response.text().ok())??.await.ok()?.as_string()?;
    let files = ["wasm", "worker-wasm"]
        .map(|id| document().get_element_by_id(id).and_then(|link| link.get_attribute("href")));
    Some(files.into_iter().flatten().any(|file| !page.contains(&file)))
}

/// Every entry is in the address or in the tab's storage.
pub fn reload() {
    _ = window().location().reload();
}
