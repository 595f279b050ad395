//! Reads the lessons and the glossary at build time, so that no page downloads a TOML parser.

#[path = "src/pages/learn/format.rs"]
mod format;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn read<T: serde::de::DeserializeOwned>(path: &Path) -> Result<T, Box<dyn Error>> {
    toml::from_str(&fs::read_to_string(path)?)
        .map_err(|fault| format!("{}: {}", path.display(), fault.message()).into())
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/lessons\ncargo::rerun-if-changed=assets/glossary.toml");
    let mut paths = fs::read_dir("assets/lessons")?
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>, Box<dyn Error>>>()?;
    paths.sort();
    let mut lessons = Vec::new();
    for path in paths.iter().filter(|path| path.extension().is_some_and(|extension| extension == "toml")) {
        let id = path
            .file_stem()
            .and_then(|stem| stem.to_str()?.split_once('-'))
            .ok_or("Name each lesson like 12-my-lesson.toml.")?
            .1;
        lessons.push(format::Lesson { id: id.to_lowercase(), ..read(path)? });
    }
    let glossary: format::Glossary = read(Path::new("assets/glossary.toml"))?;
    let out = env::var("OUT_DIR")?;
    fs::write(format!("{out}/lessons"), postcard::to_vec(&lessons).map_err(|fault| fault.to_string())?)?;
    Ok(fs::write(format!("{out}/glossary"), postcard::to_vec(&glossary).map_err(|fault| fault.to_string())?)?)
}
