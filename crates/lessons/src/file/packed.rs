//! A lesson's file as one value of a link: zlib, whose checksum shows a damaged link, and then base64url.

use super::{LARGEST_FILE, LessonError};
use crate::Lesson;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

const BEST_COMPRESSION: u8 = 9;

impl Lesson {
    pub fn pack(&self) -> String {
        BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(self.write().as_bytes(), BEST_COMPRESSION))
    }

    /// # Errors
    /// As for [`Self::read`]. Unpacking stops at the size limit.
    pub fn unpack(text: &str) -> Result<Self, LessonError> {
        let packed = BASE64_URL_SAFE_NO_PAD.decode(text).map_err(|_| LessonError::DamagedLink)?;
        let file =
            decompress_to_vec_zlib_with_limit(&packed, LARGEST_FILE).map_err(|error| match error.status {
                TINFLStatus::HasMoreOutput => LessonError::TooLarge,
                _ => LessonError::DamagedLink,
            })?;
        Self::read("", str::from_utf8(&file).map_err(|_| LessonError::DamagedLink)?)
    }
}
