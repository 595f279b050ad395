//! Messages between an embed and the page around it.

use js_sys::{Object, Reflect};
use wasm_bindgen::JsValue;
use web_sys::{MessageEvent, Window};

pub fn message(fields: &[(&str, JsValue)]) -> JsValue {
    let message = Object::new().into();
    fields.iter().for_each(|(name, value)| _ = Reflect::set(&message, &(*name).into(), value));
    message
}

/// A field of a message, if the message came from `sender`.
pub fn field(event: &MessageEvent, sender: &Window, name: &str) -> Option<JsValue> {
    event.source().filter(|source| Object::is(source, sender))?;
    Reflect::get(&event.data(), &name.into()).ok()
}
