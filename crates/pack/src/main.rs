//! Trunk's post-build hook, for what Trunk cannot do itself.

mod offline;
mod packing;
mod single_file;
mod split;
mod style_sheets;
mod tools;
mod worker;

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

fn main() -> Result<()> {
    let site = PathBuf::from(std::env::var_os("TRUNK_STAGING_DIR").ok_or("Run this through `trunk build`.")?);
    let page = style_sheets::join(&fs::read_to_string(site.join("index.html"))?, &site)?;
    let mut page = worker::link(&page, &site)?;
    // These take minutes, which a debug build should not wait for.
    if std::env::var("TRUNK_PROFILE")? == "release" {
        fs::write(site.join("posttest.html"), single_file::pack(&page, &site)?)?;
        page = split::replace_app(&page, &site)?;
    }
    fs::write(site.join("index.html"), &page)?;
    offline::write_release(&page, &site)
}

/// The path and content of every file below a folder, in order.
fn files_in(folder: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.file_type()?.is_dir() {
            files.extend(
                files_in(&entry.path())?
                    .into_iter()
                    .map(|(path, content)| (format!("{name}/{path}"), content)),
            );
        } else {
            files.push((name, fs::read(entry.path())?));
        }
    }
    files.sort();
    Ok(files)
}

fn fingerprint(content: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
