//! Code that is downloaded on first need.

use crate::browser::parts::Loading;
use crate::browser::release;
use crate::state::OwnFile;
use leptos::prelude::*;
use leptos::task::spawn_local;
use words::t;

/// Shows its children once something has loaded.
#[component]
pub fn Deferred<T, Load, Build, V>(
    /// Usually a `part!`.
    load: Load,
    /// Gets what was loaded, as with `let:loaded`.
    children: Build,
) -> impl IntoView
where
    T: Clone + Send + Sync + 'static,
    Load: Fn() -> Loading<T> + Copy + Send + Sync + 'static,
    Build: Fn(T) -> V + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let outcome = RwSignal::new(None);
    let start = move |()| spawn_local(async move { _ = outcome.try_set(Some(load().await)) });
    start(());
    let build = move |has_loaded: Option<bool>| match outcome.get().flatten() {
        Some(loaded) => children(loaded).into_any(),
        None if has_loaded.is_some() => view! { <LoadFailure on_retry=start /> }.into_any(),
        None => view! { <Waiting /> }.into_any(),
    };
    view! { <super::Keyed value=move || outcome.read().as_ref().map(Option::is_some) children=build /> }
}

/// Stands where something is loading.
#[component]
pub fn Waiting() -> impl IntoView {
    view! {
        <div>
            <p class="waiting">{t!("loading")}</p>
        </div>
    }
}

/// Stands where something did not load.
#[component]
pub fn LoadFailure(
    /// Loads it again.
    #[prop(into)]
    on_retry: Callback<()>,
) -> impl IntoView {
    let advice = recover_from_update();
    view! {
        <div class="notice">
            <p role="alert">{move || advice.get().unwrap_or_else(|| t!("loading-failed"))}</p>
            <button type="button" on:click=move |_| on_retry.run(())>{t!("loading-try-again")}</button>
        </div>
    }
}

/// Reloads if a part is missing because the site has been updated. Where that would lose a user's
/// file, it gives advice instead.
pub fn recover_from_update() -> ReadSignal<Option<String>> {
    let ((advice, set_advice), OwnFile(has_own_file)) = (signal(None), expect_context());
    spawn_local(async move {
        match release::is_outdated().await {
            Some(true) if has_own_file.get_untracked() => _ = set_advice.try_set(Some(t!("loading-updated"))),
            Some(true) => release::reload(),
            _ => (),
        }
    });
    advice
}
