//! Builds the hosted app again, as a first file and the parts that src/browser/parts.rs loads later.
//! Trunk cannot do this, because the split comes between the linker and wasm-bindgen.

use crate::{Result, fingerprint, tools};
use lol_html::html_content::ContentType;
use lol_html::{RewriteStrSettings, element, rewrite_str};
use std::fs;
use std::path::Path;
use wasm_split_cli_support::{Options, transform};

pub const FIRST_FILES: [&str; 3] = ["posttest_bg.wasm", "posttest.js", "parts.js"];

/// Swaps the app that Trunk built for the split one, in a folder named for its content.
pub fn replace_app(page: &str, site: &Path) -> Result<String> {
    let folder = site.join("app");
    build(&folder)?;
    let contents = crate::files_in(&folder)?;
    let name = format!("app-{}", fingerprint(&contents));
    fs::rename(folder, site.join(&name))?;

    let [wasm, bindings, parts] = FIRST_FILES.map(|file| format!("{name}/{file}"));
    let remove = |address: Option<String>| fs::remove_file(site.join(address.unwrap_or_default()));
    let handlers = [
        element!("link#wasm", |link| {
            remove(link.get_attribute("href"))?;
            Ok(link.set_attribute("href", &wasm)?)
        }),
        element!("script#bindings", |script| {
            remove(script.get_attribute("src"))?;
            let links = format!(
                "<link id=bindings rel=modulepreload href=./{bindings}><link rel=modulepreload href=./{parts}>"
            );
            script.replace(&links, ContentType::Html);
            Ok(())
        }),
    ];
    let settings = handlers
        .into_iter()
        .fold(RewriteStrSettings::new(), RewriteStrSettings::append_element_content_handler);
    Ok(rewrite_str(page, settings)?)
}

fn build(folder: &Path) -> Result<()> {
    let options =
        ["--package=posttest", "--bin=posttest", "--features=split", "--", "-Clink-arg=--emit-relocs"];
    let linked = fs::read(tools::compile("release", &options)?.join("posttest.wasm"))?;
    let [wasm, _, parts] = FIRST_FILES.map(|file| folder.join(file));
    let first = folder.join("posttest.wasm");

    let mut options = Options::new(&linked);
    (options.output_dir, options.main_out_path) = (folder, &first);
    (options.main_module, options.link_name) = ("./posttest.js", "./parts.js");
    let later = transform(options)?.split_modules;
    tools::write_bindings(&first, folder, &["--target=web", "--keep-lld-exports", "--no-demangle"])?;
    fs::remove_file(first)?;
    later.iter().chain([&wasm]).try_for_each(|file| tools::optimise(file, "-Oz"))?;

    // Streaming fails on a server that has the wrong type for WebAssembly.
    let (script, streaming) = (fs::read_to_string(&parts)?, "WebAssembly.instantiateStreaming(src, ");
    if !script.contains(streaming) {
        return Err("wasm-split has changed the way it loads parts.".into());
    }
    Ok(fs::write(
        parts,
        script.replace(streaming, "WebAssembly.instantiate(await (await src).arrayBuffer(), "),
    )?)
}
