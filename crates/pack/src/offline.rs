//! Tells the service worker which files make up this release.

use crate::{Result, fingerprint};
use std::fs;
use std::path::Path;

const SERVICE_WORKER: &str = "service-worker.js";

/// The lists that assets/site/release.d.ts describes.
const LISTS: [&str; 3] = ["first", "pages", "optional"];

pub fn write_release(page: &str, site: &Path) -> Result<()> {
    let files = crate::files_in(site)?;
    let list_of = |name: &str| match name {
        "index.html" | SERVICE_WORKER => None,
        _ if name.starts_with("course/") => None,
        _ if name.ends_with(".png") => Some("optional"),
        _ if name.starts_with("worker") => Some("pages"),
        _ if page.contains(name) => Some("first"),
        _ if name.starts_with("app-") => Some("pages"),
        _ => Some("optional"),
    };
    let lists = LISTS.map(|list| {
        let names: Vec<_> =
            files.iter().map(|(name, _)| name).filter(|name| list_of(name) == Some(list)).collect();
        format!("{list}: {names:?}")
    });
    let script = fs::read_to_string(site.join(SERVICE_WORKER))?;
    let release = format!("const RELEASE = {{ version: {:?}, {} }};", fingerprint(&files), lists.join(", "));
    Ok(fs::write(site.join(SERVICE_WORKER), format!("{release}\n{script}"))?)
}
