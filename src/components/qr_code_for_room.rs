use crate::components::QrCode;
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use words::t;

/// A QR code that can fill the screen.
#[component]
pub fn QrCodeForRoom(
    /// What it holds.
    address: Memo<String>,
    /// What to do where it is too long for any code.
    instead: String,
) -> impl IntoView {
    let is_large = RwSignal::new(false);
    // Escape would otherwise close the whole dialog.
    _ = use_event_listener(document(), ev::keydown, move |event| {
        if is_large.get() && event.key() == "Escape" {
            event.prevent_default();
            is_large.set(false);
        }
    });
    view! {
        <div class="qr" data-large=move || is_large.get().then_some("true")>
            <QrCode address fallback=move || view! { <p class="note no-code">{instead.clone()}</p> } />
            <button type="button" on:click=move |_| is_large.set(!is_large.get())>
                {move || if is_large.get() { t!("share-shrink") } else { t!("share-enlarge") }}
            </button>
        </div>
    }
}
