use leptos::html::Canvas;
use leptos::prelude::*;
use qrcodegen::QrCodeEcc;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};
use words::t;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;
/// Some PDF viewers smooth a picture as they enlarge it, which would blur a module of one pixel.
const MODULE_PIXELS: f64 = 4.0;

/// A QR code. Its `--modules` tells a style sheet how many squares it has across.
#[component]
pub fn QrCode(
    /// What it holds.
    address: Memo<String>,
    /// Stands in its place where the address is too long for any code.
    #[prop(into)]
    fallback: ViewFn,
) -> impl IntoView {
    let canvas = NodeRef::<Canvas>::new();
    let code =
        Memo::new(move |_| qrcodegen::QrCode::encode_binary(address.read().as_bytes(), QrCodeEcc::Low).ok());
    Effect::new(move |_| paint(&canvas.get()?, code.read().as_ref()?));
    let modules = move || code.read().as_ref().map(|code| side(code).to_string());
    view! {
        <Show when=move || code.read().is_some() fallback>
            <canvas node_ref=canvas role="img" aria-label=t!("share-qr-code") style=("--modules", modules) />
        </Show>
    }
}

fn side(code: &qrcodegen::QrCode) -> i32 {
    code.size() + 2 * QUIET_ZONE
}

/// It is black on white in any theme.
fn paint(canvas: &HtmlCanvasElement, code: &qrcodegen::QrCode) -> Option<()> {
    let (size, pixels) = (code.size(), f64::from(side(code)) * MODULE_PIXELS);
    canvas.set_width(pixels as u32);
    canvas.set_height(pixels as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.set_fill_style_str("#fff");
    context.fill_rect(0.0, 0.0, pixels, pixels);
    context.set_fill_style_str("#000");
    let modules = (0..size * size).map(|module| (module % size, module / size));
    for (x, y) in modules.filter(|&(x, y)| code.get_module(x, y)) {
        let [left, top] = [x, y].map(|place| f64::from(place + QUIET_ZONE) * MODULE_PIXELS);
        context.fill_rect(left, top, MODULE_PIXELS, MODULE_PIXELS);
    }
    Some(())
}
