//! Posttest's pages. Data flows one way: control → link → inputs → metrics → text and figures.

mod app;
mod browser;
mod components;
mod content;
mod link;
mod masthead;
mod memory;
mod pages;
mod parts;
mod screen;
mod share;
mod view;

pub fn start() {
    if let Some(root) = leptos::prelude::document().get_element_by_id("app") {
        let root = view::El::from(root);
        leptos::mount::mount_to((*root).clone(), || _ = root.child(app::app())).forget();
    }
}

/// A link as its page would write it, and the number of faults in the one given. It is for the fuzzer.
#[cfg(fuzzing)]
pub fn rewrite_link(text: &str) -> Option<(String, usize)> {
    let link = link::Link::parse(text);
    let page = pages::Page::at(&link.path)?;
    let mut context = std::task::Context::from_waker(std::task::Waker::noop());
    _ = std::pin::pin!(page.load()).poll(&mut context);
    let inputs = page.inputs(&link);
    _ = inputs.results();
    Some((inputs.link().to_string(), page.inspect(&link).1.len()))
}
