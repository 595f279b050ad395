use crate::{Result, fingerprint};
use std::fs;
use std::path::Path;

/// Names the worker's files for their content, which Trunk does not, so that a page never gets the
/// worker of another release. Returns the page with links to them, which load nothing.
pub fn link(page: &str, site: &Path) -> Result<String> {
    let (version, mut links) = (fingerprint(&fs::read(site.join("worker_bg.wasm"))?), String::new());
    for (id, file) in [("worker-script", "worker.js"), ("worker-wasm", "worker_bg.wasm")] {
        let name = file.replace("worker", &format!("worker-{version}"));
        fs::rename(site.join(file), site.join(&name))?;
        links += &format!("<link id={id} rel=related href={name}>");
    }
    Ok(page.replacen("</head>", &format!("{links}</head>"), 1))
}
