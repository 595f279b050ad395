use crate::{Result, fingerprint};
use lol_html::{RewriteStrSettings, element, rewrite_str};
use std::fs;

use std::path::Path;

/// Each style sheet is a request that holds up the first paint, so they are joined. Returns the page that refers to it.
pub fn join(page: &str, site: &Path) -> Result<String> {
    let mut joined = String::new();
    let take = element!("link[rel=stylesheet]", |link| {
        let path = site.join(link.get_attribute("href").ok_or("A style sheet has no address.")?);
        joined += &fs::read_to_string(&path)?;
        link.remove();
        Ok(fs::remove_file(path)?)
    });
    let page = rewrite_str(page, RewriteStrSettings::new().append_element_content_handler(take))?;
    let name = format!("style-{}.css", fingerprint(&joined));
    fs::write(site.join(&name), joined)?;
    Ok(page.replacen("</head>", &format!("<link rel=stylesheet href={name}></head>"), 1))
}
