//! A user's file as a stream, whether the page sent the file or its bytes.

use js_sys::Uint8Array;
use std::io::{self, Read, Seek, SeekFrom};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, FileReaderSync};

/// Each piece of a file is a round trip to the browser, so they are few and large.
const PIECE_BYTES: u64 = 1 << 22;

pub struct File<Report> {
    content: JsValue,
    pub size: u64,
    position: u64,
    /// Where the latest piece starts, and its bytes.
    piece: (u64, Uint8Array),
    report: Report,
}

impl<Report: Fn(f64)> File<Report> {
    /// `content` is a `Blob` or an `ArrayBuffer`. `report` hears the share that has been read.
    pub fn new(content: JsValue, report: Report) -> Self {
        let size =
            content.dyn_ref::<Blob>().map_or_else(|| Uint8Array::new(&content).length().into(), Blob::size);
        Self { content, size: size as u64, position: 0, piece: (0, Uint8Array::new_with_length(0)), report }
    }

    fn next_piece(&self) -> Result<Uint8Array, JsValue> {
        let (start, end) = (self.position, self.position + PIECE_BYTES);
        (self.report)(start as f64 / self.size as f64);
        Ok(match self.content.dyn_ref::<Blob>() {
            Some(blob) => {
                let piece = blob.slice_with_f64_and_f64(start as f64, end as f64)?;
                Uint8Array::new(&FileReaderSync::new()?.read_as_array_buffer(&piece)?.into())
            }
            None => Uint8Array::new(&self.content).subarray(start as u32, end as u32),
        })
    }
}

impl<Report: Fn(f64)> Read for File<Report> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.position >= self.size {
            return Ok(0);
        }
        if !(self.piece.0..self.piece.0 + u64::from(self.piece.1.length())).contains(&self.position) {
            self.piece = (self.position, self.next_piece().map_err(|_| io::ErrorKind::Other)?);
        }
        let start = (self.position - self.piece.0) as u32;
        let bytes = self.piece.1.subarray(start, start + buffer.len() as u32);
        let length = bytes.length() as usize;
        bytes.copy_to(&mut buffer[..length]);
        self.position += length as u64;
        Ok(length)
    }
}

impl<Report> Seek for File<Report> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.position = match to {
            SeekFrom::Start(position) => position,
            SeekFrom::End(offset) => self.size.saturating_add_signed(offset),
            SeekFrom::Current(offset) => self.position.saturating_add_signed(offset),
        };
        Ok(self.position)
    }
}
