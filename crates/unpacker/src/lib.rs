//! The single file is packed with LZMA, which no browser can unpack itself. With gzip, a SCORM package
//! would be over Moodle's default upload limit.

use lzma_rust2::LzmaReader;
use std::io::Read;
use wasm_bindgen::prelude::*;

/// Gives nothing for a damaged file.
#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    let mut content = Vec::new();
    LzmaReader::new_mem_limit(packed, u32::MAX, None).ok()?.read_to_end(&mut content).ok()?;
    Some(content)
}
