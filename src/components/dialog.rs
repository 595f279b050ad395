use leptos::html;
use leptos::prelude::*;
use words::t;

/// A modal dialog.
#[component]
pub fn Dialog(
    /// For the style sheets.
    class: &'static str,
    /// Its heading.
    title: String,
    /// It also closes itself.
    is_open: RwSignal<bool>,
    /// They exist only while it is open.
    children: ChildrenFn,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || match dialog.get() {
        Some(dialog) if is_open.get() => _ = dialog.show_modal(),
        Some(dialog) => dialog.close(),
        None => (),
    });
    let heading = title.clone();
    view! {
        <dialog node_ref=dialog class=class aria-label=title on:close=move |_| is_open.set(false)>
            <div class="row">
                <h2>{heading}</h2>
                <button type="button" on:click=move |_| is_open.set(false)>{t!("close")}</button>
            </div>
            <Show when=move || is_open.get()>{children()}</Show>
        </dialog>
    }
}
