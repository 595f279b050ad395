//! Puts everything that the page refers to inside it.

use crate::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use lol_html::html_content::{ContentType, Element};
use lol_html::{RewriteStrSettings, element, rewrite_str};
use std::num::NonZeroU64;
use std::path::Path;

pub fn pack(page: &str, site: &Path) -> Result<String> {
    let read = |element: &Element, attribute: &str| -> Result<Vec<u8>> {
        Ok(std::fs::read(site.join(element.get_attribute(attribute).ok_or("An address is missing.")?))?)
    };
    // One round of Zopfli gives most of its gain over gzip.
    let effort = zopfli::Options { iteration_count: NonZeroU64::MIN, ..zopfli::Options::default() };
    let handlers = [
        element!("link[rel=stylesheet]", |link| inline(
            link,
            "style",
            "",
            &String::from_utf8(read(link, "href")?)?
        )),
        element!("script[src]", |script| inline(
            script,
            "script",
            "",
            &String::from_utf8(read(script, "src")?)?
        )),
        element!("link#wasm, link#worker-script, link#worker-wasm", |link| {
            let id = link.get_attribute("id").unwrap_or_default();
            let mut packed = Vec::new();
            zopfli::compress(effort, zopfli::Format::Gzip, &read(link, "href")?[..], &mut packed)?;
            inline(
                link,
                "script",
                &format!(r#" id="{id}" type="text/plain""#),
                &BASE64_STANDARD.encode(packed),
            )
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

fn inline(element: &mut Element, tag: &str, attributes: &str, content: &str) -> Result<()> {
    if content.contains(&format!("</{tag}")) {
        return Err(format!("A file holds </{tag}>, which would end it early.").into());
    }
    element.replace(&format!("<{tag}{attributes}>{content}</{tag}>"), ContentType::Html);
    Ok(())
}
