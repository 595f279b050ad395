//! Questions and lessons for course platforms.

mod bands;
mod bank;
pub mod gift;
mod html;
pub mod moodle;
pub mod qti;
pub mod scorm;

pub use bank::{Bank, Block, Category, Picture, Question};

use std::io::{Cursor, Write};
use zip::write::{SimpleFileOptions, ZipWriter};

/// Moodle's default limit on an upload is 2 MiB. This leaves room for the rest of the form.
pub const LARGEST_UPLOAD: usize = 2_000_000;

/// From each file's path and content.
pub fn zip<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Option<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive.start_file(name, SimpleFileOptions::default()).ok()?;
        archive.write_all(content).ok()?;
    }
    Some(archive.finish().ok()?.into_inner())
}

/// For an element or an attribute. XML has no way to hold most control characters.
fn xml(text: &str) -> String {
    let is_forbidden = |letter| matches!(letter, '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}');
    html_escape::encode_double_quoted_attribute(&text.replace(is_forbidden, " ")).into()
}
