//! Code that the hosted site downloads on first need, so that the first screen does not wait for it.
//!
//! Only the `split` feature makes separate files (crates/pack/src/split.rs). Without it, as in the
//! single file, a part is there at once.

use crate::browser::release;
use crate::components::button;
use crate::screen::OwnFile;
use crate::view::{El, el, region};
use leptos::prelude::*;
use std::pin::Pin;

/// Gives `None` if the download failed.
pub type Loading<T> = Pin<Box<dyn Future<Output = Option<T>>>>;

/// A `fn() -> Loading<T>` for a value. Whatever only that value reaches goes into the named file.
macro_rules! part {
    ($file:ident, $name:ident: $kind:ty = $value:expr) => {{
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($file, fallible)]
        fn $name() -> Result<$kind, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }
        #[cfg(not(feature = "split"))]
        async fn $name() -> Result<$kind, ()> {
            Ok($value)
        }
        || -> $crate::parts::Loading<$kind> { Box::pin(async { $name().await.ok() }) }
    }};
}

pub(crate) use part;

pub type Builder<T> = fn(T) -> El;

/// Shows what a part builds from `input`, once it has loaded.
pub fn deferred<T: Clone + 'static>(load: fn() -> Loading<Builder<T>>, input: T) -> El {
    once_loaded(load, move |build| build(input.clone()))
}

pub fn once_loaded<T: Clone + Send + Sync + 'static>(
    load: impl Fn() -> Loading<T> + Copy + 'static,
    build: impl Fn(T) -> El + 'static,
) -> El {
    let outcome = RwSignal::new(None);
    let start = move || leptos::task::spawn_local(async move { _ = outcome.try_set(Some(load().await)) });
    start();
    region(move || {
        Some(match outcome.get() {
            Some(Some(loaded)) => untrack(|| build(loaded)),
            Some(None) => failure(start),
            None => waiting(),
        })
    })
}

pub fn waiting() -> El {
    el("div").child(el("p.waiting").text("Loading…"))
}

pub fn failure(retry: impl Fn() + 'static) -> El {
    let advice = recover_from_update();
    let advice = move || {
        advice
            .get()
            .unwrap_or("This part of Posttest did not load. Check your connection, or reload the page.")
            .into()
    };
    el("div.notice").child(el("p").attr("role", "alert").live_text(advice)).child(button("Try again", retry))
}

/// Reloads if a part is missing because the site has been updated. Where that would lose a user's
/// file, it gives advice instead.
pub fn recover_from_update() -> RwSignal<Option<&'static str>> {
    let (advice, own_file) = (RwSignal::new(None), use_context::<OwnFile>());
    leptos::task::spawn_local(async move {
        match release::is_outdated().await {
            Some(true) if own_file.is_some_and(|file| file.0.get_untracked()) => {
                _ = advice.try_set(Some("Posttest has been updated. Reload the page to go on. Your entries are kept, but you will have to open your file again."))
            }
            Some(true) => release::reload(),
            _ => (),
        }
    });
    advice
}
