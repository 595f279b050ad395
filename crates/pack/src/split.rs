//! Builds the hosted app again, as a first file and the parts that src/browser/parts.rs loads later.
//! Trunk cannot do this, because the split comes between the linker and wasm-bindgen.

use crate::{Result, fingerprint};
use lol_html::html_content::ContentType;
use lol_html::{RewriteStrSettings, element, rewrite_str};
use std::fs;
use std::path::Path;
use std::process::Command;
use wasm_split_cli_support::{Options, transform};

const TARGET: &str = "wasm32-unknown-unknown";
pub const FIRST_FILES: [&str; 3] = ["posttest_bg.wasm", "posttest.js", "parts.js"];

/// Swaps the app that Trunk built for the split one, in a folder named for its content.
pub fn replace_app(page: &str, site: &Path) -> Result<String> {
    let folder = site.join("app");
    build(&folder, &optimiser_options()?)?;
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

fn build(folder: &Path, optimiser_options: &str) -> Result<()> {
    run(Command::new("cargo")
        .args(["rustc", "--quiet", "--release", "--offline", "--package", "posttest", "--bin", "posttest"])
        .args(["--features", "split", "--target", TARGET, "--", "-Clink-arg=--emit-relocs"]))?;
    let target = std::env::var("CARGO_TARGET_DIR").unwrap_or("target".into());
    let linked = fs::read(format!("{target}/{TARGET}/release/posttest.wasm"))?;
    let [wasm, _, parts] = FIRST_FILES.map(|file| folder.join(file));
    let first = folder.join("posttest.wasm");

    let mut options = Options::new(&linked);
    (options.output_dir, options.main_out_path) = (folder, &first);
    (options.main_module, options.link_name) = ("./posttest.js", "./parts.js");
    let later = transform(options)?.split_modules;
    run(Command::new("wasm-bindgen")
        .args(["--target=web", "--no-typescript", "--keep-lld-exports", "--no-demangle", "--out-dir"])
        .args([folder, &first]))?;
    fs::remove_file(first)?;
    for file in later.iter().chain([&wasm]) {
        run(Command::new("wasm-opt")
            .args(["-Oz"])
            .args(optimiser_options.split(' '))
            .arg(file)
            .arg("-o")
            .arg(file))?;
    }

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

/// The options that index.html gives Trunk.
fn optimiser_options() -> Result<String> {
    let page = fs::read_to_string("index.html")?;
    let options = page.split("data-wasm-opt-params=\"").nth(1).and_then(|rest| rest.split('"').next());
    Ok(options.ok_or("index.html has no options for wasm-opt.")?.into())
}

fn run(command: &mut Command) -> Result<()> {
    let output = command.output()?;
    if output.status.success() {
        Ok(())
    } else {
        Err(format!("{command:?} failed: {}", String::from_utf8_lossy(&output.stderr)).into())
    }
}
