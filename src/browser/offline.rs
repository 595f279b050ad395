//! The single file, set to open on a given screen.

use super::download;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Response};

/// The build puts these in the single file, and nowhere else.
const START: &str = "<meta id=\"start\" content=\"";
const FILE_READER: &str = "<script id=\"worker-wasm\"";
pub const FILE_NAME: &str = "posttest.html";

pub fn start_link() -> Option<String> {
    document().get_element_by_id("start")?.get_attribute("content")
}

/// Gives `None` if the file could not be had.
pub async fn page(fragment: &str) -> Option<String> {
    let source = if start_link().is_some() { own_source()? } else { fetch_source().await? };
    let (before, rest) = source.split_once(START)?;
    let (_, after) = rest.split_once('"')?;
    Some(format!("{before}{START}{}\"{after}", html_escape::encode_double_quoted_attribute(fragment)))
}

/// Only Your data needs it, and it is a quarter of the file.
pub fn without_file_reader(page: String) -> String {
    let around = page
        .split_once(FILE_READER)
        .and_then(|(before, rest)| Some([before, rest.split_once("</script>")?.1]));
    around.map(|parts| parts.concat()).unwrap_or(page)
}

pub async fn save(name: &str, fragment: &str) -> Option<()> {
    download::save(name, "text/html", &page(fragment).await?.into())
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
