//! Both sides of the single file's compression.

use crate::{Result, tools};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::fs;
use std::io::Write;

pub fn compress(content: &[u8]) -> Result<Vec<u8>> {
    // WebAssembly has no alignment for `pb` to use. The page sets aside memory of the dictionary's size.
    let options = LzmaOptions {
        pb: 0,
        nice_len: LzmaOptions::NICE_LEN_MAX,
        dict_size: u32::try_from(content.len())?.next_power_of_two(),
        ..LzmaOptions::with_preset(9)
    };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(content.len() as u64))?;
    writer.write_all(content)?;
    Ok(writer.finish()?)
}

/// The script of `crates/unpacker`, which defines `unpacker`, and its WebAssembly.
pub fn unpacker() -> Result<(String, Vec<u8>)> {
    let folder = tools::compile("worker", &["--package", "posttest-unpacker"])?;
    let options = ["--target=no-modules", "--no-modules-global=unpacker", "--out-name=unpacker"];
    tools::write_bindings(&folder.join("posttest_unpacker.wasm"), &folder, &options)?;
    let wasm = folder.join("unpacker_bg.wasm");
    tools::optimise(&wasm, "-O3")?;
    Ok((fs::read_to_string(folder.join("unpacker.js"))?, fs::read(wasm)?))
}
