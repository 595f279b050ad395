//! Takes out of the first download what Trunk leaves in.

use crate::Result;
use lol_html::{RewriteStrSettings, element, rewrite_str};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

/// Joins the style sheets, which compress better as one. Returns the page that refers to it.
pub fn join_style_sheets(page: &str, site: &Path) -> Result<String> {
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

pub fn fingerprint(content: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Each import's name ends in a hash that does not compress, and is in both the WebAssembly and its
/// script. Numbering them instead saves 5 kB.
pub fn shorten_imports(wasm: &Path, script: &Path) -> Result<()> {
    let mut module = walrus::ModuleConfig::new().generate_producers_section(false).parse_file(wasm)?;
    let mut glue = fs::read_to_string(script)?;
    for (number, import) in module.imports.iter_mut().enumerate() {
        let (long, short) = (format!("{}:", import.name), format!("_{number}"));
        if glue.matches(&long).count() == 1 {
            glue = glue.replace(&long, &format!("{short}:"));
            import.name = short;
        }
    }
    // Leptos's server functions export stream adapters, which this app never calls.
    let unused: Vec<_> = module
        .exports
        .iter()
        .filter(|export| export.name.contains("intounderlying"))
        .map(|export| export.id())
        .collect();
    unused.into_iter().for_each(|export| module.exports.delete(export));
    walrus::passes::gc::run(&mut module);
    module.emit_wasm_file(wasm)?;
    Ok(fs::write(script, glue)?)
}
