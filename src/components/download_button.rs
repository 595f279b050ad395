use crate::browser::download;
use crate::browser::parts::Loading;
use leptos::prelude::*;
use leptos::task::spawn_local;
use words::t;

/// A button for a file that takes a while to fetch or make. It shows that it is busy, and saves one copy.
#[component]
pub fn DownloadButton(
    /// Its label.
    label: String,
    /// Saves the file, and gives anything there is to say about it.
    save: impl Fn() -> Loading<String> + 'static,
) -> impl IntoView {
    let (is_busy, remark) = (RwSignal::new(false), RwSignal::new(Ok(String::new())));
    let start = move |_| {
        if !is_busy.get() {
            is_busy.set(true);
            remark.set(Ok(String::new()));
            let saving = save();
            spawn_local(async move {
                remark.try_set(saving.await.ok_or_else(|| t!("share-download-failed")));
                is_busy.try_set(false);
            });
        }
    };
    view! {
        <div class="row download">
            <button type="button" aria-disabled=move || is_busy.get().then_some("true") on:click=start>{label}</button>
            <Show when=move || is_busy.get()>
                <progress aria-label=t!("share-downloading") />
            </Show>
            <p class="note" role="status">
                {move || if is_busy.get() { Some(t!("share-downloading")) } else { remark.get().ok() }}
            </p>
            <p class="note" role="alert">{move || remark.get().err()}</p>
            <Show when=download::may_be_blocked>
                <p class="note">{t!("menu-may-be-blocked")}</p>
            </Show>
        </div>
    }
}
