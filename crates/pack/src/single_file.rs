//! Puts everything that the page refers to inside it.

use crate::{Result, packing};
use base64::prelude::{BASE64_STANDARD, Engine};
use lol_html::html_content::{ContentType, Element};
use lol_html::{RewriteStrSettings, element, rewrite_str};
use std::path::Path;

pub fn pack(page: &str, site: &Path) -> Result<String> {
    let read = |element: &Element, attribute: &str| -> Result<Vec<u8>> {
        Ok(std::fs::read(site.join(element.get_attribute(attribute).ok_or("An address is missing.")?))?)
    };
    let (unpacker_script, unpacker_wasm) = packing::unpacker()?;

    let handlers = [
        element!("link[rel=stylesheet]", |link| {
            link.replace(&holding("style", &String::from_utf8(read(link, "href")?)?)?, ContentType::Html);
            Ok(())
        }),
        element!("script[src]", |script| {
            script.replace(&holding("script", &String::from_utf8(read(script, "src")?)?)?, ContentType::Html);
            Ok(())
        }),
        element!("link#wasm, link#worker-script, link#worker-wasm", |link| {
            let (id, packed) = (link.get_attribute("id"), packing::compress(&read(link, "href")?)?);
            link.replace(&data_block(&id.unwrap_or_default(), &packed), ContentType::Html);
            Ok(())
        }),
        element!("link#wasm", |link| {
            link.before(&holding("script", &unpacker_script)?, ContentType::Html);
            link.before(&data_block("unpacker-wasm", &unpacker_wasm), ContentType::Html);
            Ok(())
        }),
        element!("link[rel=manifest], link[rel=apple-touch-icon]", |link| {
            link.remove();
            Ok(())
        }),
        // "Download for offline use" writes the screen to open on here.
        element!("title", |title| {
            title.after(r#"<meta id="start" content="">"#, ContentType::Html);
            Ok(())
        }),
        element!("link[rel=icon]", |link| {
            let icon = BASE64_STANDARD.encode(read(link, "href")?);
            Ok(link.set_attribute("href", &format!("data:image/svg+xml;base64,{icon}"))?)
        }),
    ];
    let settings = handlers
        .into_iter()
        .fold(RewriteStrSettings::new(), RewriteStrSettings::append_element_content_handler);
    Ok(rewrite_str(page, settings)?)
}

fn holding(tag: &str, content: &str) -> Result<String> {
    if content.contains(&format!("</{tag}")) {
        return Err(format!("A file holds </{tag}>, which would end it early.").into());
    }
    Ok(format!("<{tag}>{content}</{tag}>"))
}

fn data_block(id: &str, bytes: &[u8]) -> String {
    format!(r#"<script id="{id}" type="text/plain">{}</script>"#, BASE64_STANDARD.encode(bytes))
}
