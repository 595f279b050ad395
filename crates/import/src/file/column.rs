//! Holds a column in as little memory as its content allows.

use super::cell::{self, Kind, Shape};
use super::{Labels, unit};
use crate::{MadeUp, hints, words};
use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

/// A column with more different values than this cannot hold labels.
pub const MOST_TEXTS: usize = 255;
const MOST_WORDS: usize = 40;
const MOST_STRAYS: usize = 200;

#[derive(Debug, Default)]
pub struct Column {
    pub name: String,
    /// What was typed after its numbers.
    pub unit: Option<String>,
    /// There are none until the file has been read, or if it has too many different values.
    pub labels: Option<Labels>,
    pub(crate) storage: Storage,
    /// For each different text while they are few, and then for each row.
    pub(crate) values: Vec<f64>,
    pub(crate) kinds: Vec<Kind>,
    /// The texts that are not numbers.
    pub(crate) words: Vec<String>,
    /// The first row and text of each kind of cell.
    pub(crate) firsts: Vec<(Kind, usize, String)>,
    /// One bit for each kind in `firsts`.
    seen: u64,
    /// Texts that are slow to read and come again and again, such as "<5".
    unusual: FxHashMap<Vec<u8>, (f64, Kind)>,
}

#[derive(Debug)]
pub(crate) enum Storage {
    /// Each row is a code for one of a few texts.
    Few {
        texts: Vec<Vec<u8>>,
        known: FxHashMap<Vec<u8>, u8>,
        codes: Vec<u8>,
    },
    Numbers,
    /// Names or notes, which are not kept. Identifiers are kept as hashes, to find a person's rows.
    Names {
        hashes: Option<Vec<u64>>,
        are_codes: bool,
        strays: Vec<(usize, String)>,
    },
}

impl Default for Storage {
    fn default() -> Self {
        Self::Few { texts: Vec::new(), known: FxHashMap::default(), codes: Vec::new() }
    }
}

fn has_digit(text: &[u8]) -> bool {
    text.iter().any(u8::is_ascii_digit)
}

/// Whether nearly all are like "P017", and not like dates or measurements.
fn are_codes(texts: &[Vec<u8>]) -> bool {
    let is_code = |text: &&Vec<u8>| has_digit(text) && text[0].is_ascii_alphabetic() && !text.contains(&b' ');
    texts.len() >= 8 && 4 * texts.iter().filter(is_code).count() >= 3 * texts.len()
}

fn is_summary(text: &[u8]) -> bool {
    text.len() <= 7 && hints::SUMMARY.split(' ').any(|word| word.as_bytes().eq_ignore_ascii_case(text))
}

/// A blank is 0.
/// It has 64 bits in a browser too, where 32 would make one person of two in a large file.
fn hash(text: &[u8]) -> u64 {
    if text.is_empty() { 0 } else { xxh3_64(text) }
}

impl Column {
    pub(crate) fn new(name: String, unit: Option<&str>) -> Self {
        Self { name, unit: unit.map(String::from), ..Self::default() }
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, row: usize, whole: &[u8]) {
        let cell = self.unit.as_ref().map_or(whole, |unit| unit::without(unit, whole));
        match &mut self.storage {
            Storage::Numbers => (),
            Storage::Few { texts, known, codes } => {
                // Most such columns have two short labels, which are quicker to compare than to hash.
                let is_same =
                    |text: &Vec<u8>| text.len() == cell.len() && text.iter().zip(cell).all(|(a, b)| a == b);
                if let Some(code) = texts
                    .iter()
                    .take(3)
                    .position(is_same)
                    .map(|code| code as u8)
                    .or_else(|| known.get(cell).copied())
                {
                    return codes.push(code);
                }
                if texts.len() == MOST_TEXTS {
                    return self.outgrow(row, whole);
                }
                codes.push(texts.len() as u8);
                known.insert(cell.into(), texts.len() as u8);
                texts.push(cell.into());
            }
            Storage::Names { hashes, are_codes, strays } => {
                hashes.iter_mut().for_each(|hashes| hashes.push(hash(cell)));
                if strays.len() < MOST_STRAYS
                    && !cell.is_empty()
                    && if *are_codes { !has_digit(cell) } else { is_summary(cell) }
                {
                    strays.push((row, cell::normalised(cell)));
                }
                return;
            }
        }
        let (value, kind) = cell::read_simple(cell).unwrap_or_else(|| self.read_unusual(cell));
        self.values.push(value);
        self.kinds.push(kind);
        let bit = 1 << (5 * kind.shape as u8 + kind.marks as u8);
        if self.seen & bit == 0 {
            self.seen |= bit;
            self.firsts.push((kind, row, cell::normalised(cell)));
        }
    }

    #[inline(never)]
    fn read_unusual(&mut self, text: &[u8]) -> (f64, Kind) {
        if let Some(&known) = self.unusual.get(text) {
            return known;
        }
        let (mut value, mut kind) = cell::read(text);
        if kind.shape == Shape::Word {
            let word = cell::normalised(text);
            if self.unit.is_some() && unit::split(&word).is_some() {
                kind = Kind::of(Shape::OtherUnit);
            }
            let known = self.words.iter().position(|known| known.to_lowercase() == word.to_lowercase());
            value = known.unwrap_or(self.words.len().min(MOST_WORDS)) as f64;
            if value == self.words.len() as f64 {
                self.words.push(if self.words.len() == MOST_WORDS { MadeUp::OtherWords.key() } else { word });
            }
        }
        if self.unusual.len() < 1000 {
            self.unusual.insert(text.into(), (value, kind));
        }
        (value, kind)
    }

    /// Changes to the storage for many different values, and adds the cell that did not fit.
    #[cold]
    #[inline(never)]
    fn outgrow(&mut self, row: usize, cell: &[u8]) {
        let (is_numeric, is_identifier, strays) = (self.is_numeric(), self.is_identifier(), self.strays());
        let Storage::Few { texts, codes, .. } = std::mem::replace(&mut self.storage, Storage::Numbers) else {
            return;
        };
        let places = codes.iter().map(|&code| usize::from(code));
        if is_numeric {
            (self.values, self.kinds) = places.map(|place| (self.values[place], self.kinds[place])).unzip();
        } else {
            let hashes = is_identifier.then(|| places.map(|place| hash(&texts[place])).collect());
            self.storage = Storage::Names { hashes, are_codes: are_codes(&texts), strays };
        }
        self.push(row, cell);
    }

    /// Makes room once, since growing by doubling would waste as much again.
    pub(crate) fn reserve(&mut self, rows: usize) {
        match &mut self.storage {
            Storage::Few { codes, .. } => _ = codes.try_reserve_exact(rows),
            Storage::Numbers => {
                _ = self.values.try_reserve_exact(rows).and(self.kinds.try_reserve_exact(rows))
            }
            Storage::Names { hashes, .. } => {
                hashes.iter_mut().for_each(|hashes| _ = hashes.try_reserve_exact(rows))
            }
        }
    }

    /// Each row's code, while its texts are few.
    pub(crate) fn codes(&self) -> &[u8] {
        if let Storage::Few { codes, .. } = &self.storage { codes } else { &[] }
    }

    /// The place of a row's label, unless it is missing.
    #[inline]
    pub fn label_of(&self, row: usize) -> Option<usize> {
        self.labels.as_ref()?.of_code(self.codes()[row])
    }

    #[inline]
    pub(crate) fn cell(&self, row: usize) -> (f64, Kind) {
        let place = match &self.storage {
            Storage::Numbers => row,
            Storage::Few { codes, .. } => codes[row].into(),
            Storage::Names { .. } => return (f64::NAN, Kind::of(Shape::Missing)),
        };
        (self.values[place], self.kinds[place])
    }

    /// Text that reads as a row's cell does.
    pub fn text(&self, row: usize) -> String {
        match (&self.storage, self.cell(row)) {
            (Storage::Few { texts, codes, .. }, _) => {
                String::from_utf8_lossy(&texts[usize::from(codes[row])]).into()
            }
            (_, (place, Kind { shape: Shape::Word | Shape::OtherUnit, .. })) => {
                self.words[place as usize].clone()
            }
            (_, (value, kind)) => cell::written(value, kind),
        }
    }

    /// The row and text of the first cell of a kind.
    pub(crate) fn first(&self, is_it: impl Fn(Kind) -> bool) -> Option<(usize, &str)> {
        self.firsts.iter().find(|(kind, ..)| is_it(*kind)).map(|(_, row, text)| (*row, text.as_str()))
    }

    /// Whether it has more different numbers than words. Most PCR results may be "Undetermined".
    pub fn is_numeric(&self) -> bool {
        let count = |is_it: fn(&&Kind) -> bool| self.kinds.iter().filter(is_it).count();
        match self.storage {
            Storage::Few { .. } => count(|kind| kind.is_number()) > count(|kind| kind.shape == Shape::Word),
            Storage::Numbers => true,
            Storage::Names { .. } => false,
        }
    }

    /// Whether it is headed or written like an identifier of people.
    pub(crate) fn is_identifier(&self) -> bool {
        match &self.storage {
            Storage::Few { texts, .. } => {
                are_codes(texts) || (texts.len() >= 4 && words::is_only(&self.name, hints::PERSON))
            }
            Storage::Numbers => words::is_only(&self.name, hints::PERSON),
            Storage::Names { hashes, .. } => hashes.is_some(),
        }
    }

    /// The same for two rows only if they have the same identifier.
    #[inline(always)]
    pub(crate) fn identity(&self, row: usize) -> Option<u64> {
        match &self.storage {
            Storage::Few { .. } => self.label_of(row).map(|label| label as u64),
            Storage::Numbers => self.kinds[row].is_number().then(|| self.values[row].to_bits()),
            Storage::Names { hashes, .. } => Some(hashes.as_ref()?[row]).filter(|&hash| hash != 0),
        }
    }

    /// Rows with a word among identifiers that have digits, or with a word such as "Mean".
    pub(crate) fn strays(&self) -> Vec<(usize, String)> {
        let expects_digits = self.is_identifier()
            && (self.is_numeric() || matches!(&self.storage, Storage::Few { texts, .. } if are_codes(texts)));
        let is_stray = |text: &[u8]| {
            is_summary(text)
                || (expects_digits && !has_digit(text) && !cell::is_missing(&String::from_utf8_lossy(text)))
        };
        let (stray, rows): (Vec<bool>, _) = match &self.storage {
            Storage::Names { strays, .. } => return strays.clone(),
            Storage::Few { texts, codes, .. } => {
                (texts.iter().map(|text| is_stray(text)).collect(), codes.len())
            }
            Storage::Numbers => {
                (self.words.iter().map(|word| is_stray(word.as_bytes())).collect(), self.values.len())
            }
        };
        let has_stray = |&row: &usize| match self.codes().get(row) {
            Some(&code) => stray[usize::from(code)],
            None => self.kinds[row].shape == Shape::Word && stray[self.values[row] as usize],
        };
        let rows = 0..if stray.contains(&true) { rows } else { 0 };
        rows.filter(has_stray).take(MOST_STRAYS).map(|row| (row, cell::shortened(&self.text(row)))).collect()
    }
}
