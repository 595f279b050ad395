//! A column as classes.

use super::cell::{self, Shape};
use super::column::{Column, Storage};
use crate::BLANK;

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub name: String,
    pub rows: usize,
    /// Whether it was written in more than one way.
    pub is_merged: bool,
}

#[derive(Debug)]
pub struct Labels {
    /// Numbers in their order, and then words in theirs.
    pub all: Vec<Label>,
    places: [Option<u8>; 256],
}

impl Labels {
    /// Merges spellings that differ only in case, spaces or trailing zeros, under the commonest.
    pub(crate) fn of(column: &Column) -> Option<Self> {
        let Storage::Few { texts, codes, .. } = &column.storage else { return None };
        let mut rows = [0; 256];
        codes.iter().for_each(|&code| rows[usize::from(code)] += 1);
        let spellings: Vec<String> = texts.iter().map(|text| cell::normalised(text)).collect();
        let has_plus = spellings.iter().any(|text| text.ends_with('+'));
        let is_missing = |text: &str| cell::is_missing(text) || (cell::is_dash(text) && !has_plus);
        let key = |code: usize| match (column.values[code], column.kinds[code]) {
            (value, kind) if kind.shape == Shape::Measured => (value, (value + 0.0).to_string()),
            _ => (f64::INFINITY, spellings[code].trim_end_matches('.').to_lowercase()),
        };
        let (missing, present): (Vec<_>, Vec<_>) =
            (0..texts.len()).partition(|&code| is_missing(&spellings[code]));
        let mut keyed: Vec<_> = present.into_iter().map(|code| (key(code), code)).collect();
        keyed.sort_by(|(a, _), (b, _)| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));

        let (mut all, mut places) = (Vec::new(), [None; 256]);
        for same in keyed.chunk_by(|a, b| a.0.1 == b.0.1) {
            let ((value, number), commonest) = same.iter().rev().max_by_key(|&&(_, code)| rows[code])?;
            same.iter().for_each(|&(_, code)| places[code] = Some(all.len() as u8));
            all.push(Label {
                name: if value.is_finite() { number } else { &spellings[*commonest] }.clone(),
                rows: same.iter().map(|&(_, code)| rows[code]).sum(),
                is_merged: same.iter().any(|&(_, code)| spellings[code] != spellings[*commonest]),
            });
        }
        let blanks: usize = missing.iter().map(|&code| rows[code]).sum();
        if all.len() == 1 && blanks > 0 {
            missing.into_iter().for_each(|code| places[code] = Some(1));
            all.push(Label { name: BLANK.into(), rows: blanks, is_merged: false });
        }
        Some(Self { all, places })
    }

    #[inline]
    pub(crate) fn of_code(&self, code: u8) -> Option<usize> {
        self.places[usize::from(code)].map(usize::from)
    }
}

impl Column {
    /// Empty where it has too many different values.
    pub fn label_list(&self) -> &[Label] {
        self.labels.as_ref().map_or(&[], |labels| &labels.all)
    }

    pub fn label_names(&self) -> Vec<String> {
        self.label_list().iter().map(|label| label.name.clone()).collect()
    }

    /// One value for each row, from its label.
    pub(crate) fn by_label<T: Copy>(&self, of_label: impl Fn(Option<usize>) -> T) -> Vec<T> {
        let by_code: [T; 256] = std::array::from_fn(|code| {
            of_label(self.labels.as_ref().and_then(|labels| labels.of_code(code as u8)))
        });
        self.codes().iter().map(|&code| by_code[usize::from(code)]).collect()
    }
}
