//! Saves the single file, set to open on a given screen.

use super::download;

use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Response};

/// The build puts this in the single file, and nowhere else.
const START: &str = "<meta id=\"start\" content=\"";
const FILE_NAME: &str = "posttest.html";

pub fn start_link() -> Option<String> {
    document().get_element_by_id("start")?.get_attribute("content")
}

/// Gives `None` if the file could not be had.
pub async fn save(fragment: String) -> Option<()> {
    let source = if start_link().is_some() { own_source()? } else { fetch_source().await? };
    let (before, rest) = source.split_once(START)?;
    let (_, after) = rest.split_once('"')?;
    let file = format!("{before}{START}{}\"{after}", html_escape::encode_double_quoted_attribute(&fragment));
    download::save(FILE_NAME, "text/html", &JsValue::from(file))
}

async fn fetch_source() -> Option<String> {
    let response: Response = leptos::prelude::window().fetch_with_str(FILE_NAME).await.ok()?.unchecked_into();
    response.text().ok()?.await.ok()?.as_string()
}

/// A page opened from a disk may not read its own file, so it copies itself without what is on screen.
fn own_source() -> Option<String> {
    let copy: Element = document().document_element()?.clone_node_with_deep(true).ok()?.unchecked_into();
    copy.query_selector("#app").ok()??.set_text_content(None);
    Some(format!("<!doctype html><html lang=\"en\">{}</html>", copy.inner_html()))
}
