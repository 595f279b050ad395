use leptos::ev;
use leptos::html::Canvas;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use qrcodegen::QrCodeEcc;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};
use words::t;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// A QR code that can fill the screen.
#[component]
pub fn QrCode(
    /// What it holds.
    address: Memo<String>,
) -> impl IntoView {
    let (canvas, is_large) = (NodeRef::<Canvas>::new(), RwSignal::new(false));
    let code =
        Memo::new(move |_| qrcodegen::QrCode::encode_binary(address.read().as_bytes(), QrCodeEcc::Low).ok());
    Effect::new(move |_| paint(&canvas.get()?, code.read().as_ref()?));
    // Escape would otherwise close the whole dialog.
    _ = use_event_listener(document(), ev::keydown, move |event| {
        if is_large.get() && event.key() == "Escape" {
            event.prevent_default();
            is_large.set(false);
        }
    });
    view! {
        <div class="qr" data-large=move || is_large.get().then_some("true")>
            <Show
                when=move || code.read().is_some()
                fallback=|| view! { <p class="note">{t!("share-no-qr-code")}</p> }
            >
                <canvas node_ref=canvas role="img" aria-label=t!("share-qr-code") />
            </Show>
            <button type="button" on:click=move |_| is_large.set(!is_large.get())>
                {move || if is_large.get() { t!("share-shrink") } else { t!("share-enlarge") }}
            </button>
        </div>
    }
}

/// One pixel for each module, which the style sheet enlarges. It is black on white in any theme.
fn paint(canvas: &HtmlCanvasElement, code: &qrcodegen::QrCode) -> Option<()> {
    let side = code.size() + 2 * QUIET_ZONE;
    canvas.set_width(side.unsigned_abs());
    canvas.set_height(side.unsigned_abs());
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    for (x, y) in (0..side * side).map(|module| (module % side, module / side)) {
        context.set_fill_style_str(if code.get_module(x - QUIET_ZONE, y - QUIET_ZONE) {
            "#000"
        } else {
            "#fff"
        });
        context.fill_rect(x.into(), y.into(), 1.0, 1.0);
    }
    Some(())
}
