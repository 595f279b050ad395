use js_sys::Array;
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};

/// A sandboxed frame drops downloads without a word.
pub fn may_be_blocked() -> bool {
    super::address::is_framed() && window().origin() == "null"
}

pub fn save_address(name: &str, address: &str) -> Option<()> {
    let anchor: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    anchor.set_href(address);
    anchor.set_download(name);
    anchor.click();
    Some(())
}

/// `content` is a string or bytes.
pub fn save(name: &str, media_type: &str, content: &JsValue) -> Option<()> {
    thread_local!(static LAST: std::cell::Cell<String> = const { std::cell::Cell::new(String::new()) });
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(content), &options).ok()?;
    let address = Url::create_object_url_with_blob(&blob).ok()?;
    save_address(name, &address)?;
    // Safari reads the address later, so each one is freed by the next.
    Url::revoke_object_url(&LAST.replace(address)).ok()
}

pub fn save_zip(name: &str, bytes: &[u8]) -> Option<()> {
    save(name, "application/zip", &js_sys::Uint8Array::from(bytes))
}
