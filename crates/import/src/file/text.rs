//! Reads delimited text as a stream, so that the file is never in memory whole.

use super::table::Builder;
use super::{FileError, LONGEST_CELL, Table, check_lengths};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use csv::{ByteRecord, Reader, ReaderBuilder, Terminator};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::Read;

pub const SAMPLE_BYTES: u64 = 1 << 16;
const BUFFER_BYTES: usize = 1 << 18;
/// A cell with more lines than this is a quotation mark that was never closed.
const MOST_LINES_IN_A_ROW: u64 = 30;

pub fn read(file: &mut dyn Read, size: u64, start: &[u8], header: Option<u32>) -> Result<Table, FileError> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(start, start.len() as u64 == size);
    // With only a µ or an é to go by, a Western encoding is likelier than a Japanese one.
    let guess = detector.guess(Some(b"uk"), Utf8Detection::Allow);
    let (sample, encoding, _) = guess.decode(start);
    if sample.contains('\0') {
        return Err(FileError::NotText);
    }
    let line_end = if sample.contains('\n') { b'\n' } else { b'\r' };
    let separator = separator(&sample, line_end);
    let decoded = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding).filter(|&encoding| encoding != encoding_rs::UTF_8))
        .bom_override(true)
        .utf8_passthru(true)
        .strip_bom(true)
        .build(file);
    let mut source = Source {
        reader: reader(decoded, separator, line_end),
        record: ByteRecord::new(),
        line: 0,
        separator,
        table: Builder::new(Some(separator), header),
    };
    let mut has_room = false;
    while source.read_some()? {
        if !std::mem::replace(&mut has_room, true) {
            source.table.reserve(
                (1.03 * size as f64 * source.table.rows() as f64 / source.reader.position().byte() as f64)
                    as usize,
            );
        }
    }
    source.table.finish()
}

struct Source<R> {
    reader: Reader<R>,
    record: ByteRecord,
    line: u64,
    separator: u8,
    table: Builder,
}

impl<R: Read> Source<R> {
    /// Gives whether there is more. A browser only swaps in its optimised code between calls.
    #[inline(never)]
    fn read_some(&mut self) -> Result<bool, FileError> {
        for _ in 0..4096 {
            if !self.reader.read_byte_record(&mut self.record).map_err(|_| FileError::Unreadable)? {
                return Ok(false);
            }
            let last_line = self.line;
            self.line = (self.reader.position().line() - 1).max(last_line + 1);
            if self.line > last_line + 1 {
                let cells = self.record.as_slice();
                let lines = cells.iter().filter(|&&byte| byte == b'\n').count() as u64;
                // Two stray marks make one cell of the rows between them.
                let is_a_row = |line: &[u8]| {
                    line.iter().filter(|&&byte| byte == self.separator).count() + 1
                        >= self.record.len().max(2)
                        && line.iter().any(u8::is_ascii_digit)
                };
                let holds_rows = self.separator != b' '
                    && self.record.iter().any(|cell| cell.split(|&byte| byte == b'\n').skip(1).any(is_a_row));
                if holds_rows
                    || lines > MOST_LINES_IN_A_ROW
                    || (lines > 0 && self.reader.is_done())
                    || (lines > 1 && cells.ends_with(b"\n"))
                {
                    return Err(FileError::UnclosedQuote { line: last_line + 1 });
                }
            }
            if self.record.as_slice().len() > LONGEST_CELL {
                check_lengths(self.line, self.record.iter().map(<[u8]>::len))?;
            }
            if self.separator == b' ' {
                let words: Vec<&[u8]> = self.record.iter().filter(|cell| !cell.is_empty()).collect();
                self.table.push(self.line as u32, words.len(), |column| words[column])?;
            } else {
                self.table.push(self.line as u32, self.record.len(), |column| &self.record[column])?;
            }
        }
        Ok(true)
    }
}

/// One line end is named, so that line numbers come out right. The other is trimmed off the cells.
fn reader<R: Read>(text: R, separator: u8, line_end: u8) -> Reader<R> {
    ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .terminator(Terminator::Any(line_end))
        .buffer_capacity(BUFFER_BYTES)
        .from_reader(text)
}

/// The separator that splits the most lines. Of equals, a comma is the likeliest to be inside a value.
fn separator(sample: &str, line_end: u8) -> u8 {
    let split_lines = |&separator: &u8| {
        reader(sample.as_bytes(), separator, line_end)
            .byte_records()
            .take(200)
            .flatten()
            .filter(|row| row.len() >= 2)
            .count()
    };
    let lines = sample.split(char::from(line_end)).filter(|line| !line.trim().is_empty()).take(200).count();
    // Titles and notes may have commas too, so a rarer separator wins if it splits most lines.
    let mut usual = b"\t;|,".iter().copied();
    usual
        .clone()
        .find(|separator| 4 * split_lines(separator) >= 3 * lines)
        .or_else(|| usual.find(|separator| 5 * split_lines(separator) >= 2 * lines))
        .unwrap_or(b' ')
}
