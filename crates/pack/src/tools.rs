//! The programs that turn Rust into WebAssembly, for the builds that Trunk cannot make.

use crate::Result;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const TARGET: &str = "wasm32-unknown-unknown";

/// Gives the folder of its output. `options` go to `cargo rustc`.
pub fn compile(profile: &str, options: &[&str]) -> Result<PathBuf> {
    run(Command::new("cargo")
        .args(["rustc", "--quiet", "--offline", "--profile", profile, "--target", TARGET])
        .args(options))?;
    let target = std::env::var("CARGO_TARGET_DIR").unwrap_or("target".into());
    Ok([&target, TARGET, profile].iter().collect())
}

pub fn write_bindings(wasm: &Path, folder: &Path, options: &[&str]) -> Result<()> {
    run(Command::new("wasm-bindgen")
        .args(options)
        .args(["--no-typescript", "--out-dir"])
        .args([folder, wasm]))
}

/// In place, with the options that index.html gives Trunk.
pub fn optimise(wasm: &Path, level: &str) -> Result<()> {
    let page = fs::read_to_string("index.html")?;
    let options = page.split("data-wasm-opt-params=\"").nth(1).and_then(|rest| rest.split('"').next());
    let options = options.ok_or("index.html has no options for wasm-opt.")?.split(' ');
    run(Command::new("wasm-opt").arg(level).args(options).arg(wasm).arg("-o").arg(wasm))
}

fn run(command: &mut Command) -> Result<()> {
    let output = command.output()?;
    if output.status.success() {
        Ok(())
    } else {
        Err(format!("{command:?} failed: {}", String::from_utf8_lossy(&output.stderr)).into())
    }
}
