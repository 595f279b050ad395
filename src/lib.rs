//! Posttest's pages. Imports go one way: app → pages → components → state → browser.

mod app;
mod browser;
mod components;
#[cfg(test)]
mod import_tests;
mod pages;
mod state;

use leptos::prelude::*;
use wasm_bindgen::JsCast;

pub fn start() {
    if let Some(root) = document().get_element_by_id("app") {
        leptos::mount::mount_to(root.unchecked_into(), app::App).forget();
    }
}

/// A link as its page would write it, and the number of faults in the one given. It is for the fuzzer.
#[cfg(fuzzing)]
pub fn rewrite_link(text: &str) -> Option<(String, usize)> {
    let link = state::link::Link::parse(text);
    let mut context = std::task::Context::from_waker(std::task::Waker::noop());
    _ = std::pin::pin!(app::PAGES.route(&link)?.load()).poll(&mut context);
    let page = app::PAGES.page(&link)?;
    _ = page.results(&link);
    Some((page.inputs_link(&link).to_string(), page.inspect(&link).1.len()))
}
