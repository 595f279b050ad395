//! One cell, before its column has settled what its marks mean.

use numbers::{Form, Marks, Numeral, Written};

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Measured,
    Percent,
    /// As in <0.01. The value is the limit.
    Below,
    Above,
    /// As in 1:80. The value is the dilution.
    Titre,
    /// A number with a unit that is not its column's. Only a column can tell.
    OtherUnit,
    Infinite,
    Missing,
    /// The value is its place among the column's words.
    Word,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    pub shape: Shape,
    pub marks: Marks,
}

impl Kind {
    pub const fn of(shape: Shape) -> Self {
        Self { shape, marks: Marks::None }
    }

    pub fn is_number(self) -> bool {
        !matches!(self.shape, Shape::Missing | Shape::Word | Shape::OtherUnit)
    }
}

/// A cell on one line, in Unicode's NFKC form, where é has one spelling.
pub fn normalised(cell: &[u8]) -> String {
    let text = String::from_utf8_lossy(cell);
    // The browser has the tables already, and they are a tenth of the worker.
    #[cfg(target_family = "wasm")]
    let compose = |text: &str| js_sys::JsString::from(text).normalize("NFKC").into();
    #[cfg(not(target_family = "wasm"))]
    let compose = |text: &str| unicode_normalization::UnicodeNormalization::nfkc(text).collect();
    let text: String = if text.is_ascii() { text.into() } else { compose(&text) };
    shortened(text.trim_start_matches('\''))
}

/// As much of a text as a list or a message has room for.
pub fn shortened(text: &str) -> String {
    const LONGEST: usize = 60;
    text.split_whitespace()
        .flat_map(|word| [' '].into_iter().chain(word.chars()))
        .skip(1)
        .take(LONGEST)
        .collect()
}

pub fn is_missing(text: &str) -> bool {
    const WORDS: [&str; 10] = ["", ".", "?", "na", "n/a", "n.a.", "<na>", "nan", "null", "missing"];
    // Spreadsheet errors: #N/A, #DIV/0!, #NAME?
    let is_error =
        text.starts_with('#') && (text.ends_with(['!', '?']) || text.contains('/') || text == "#NV");
    is_error || WORDS.iter().any(|word| word.eq_ignore_ascii_case(text))
}

pub fn is_dash(text: &str) -> bool {
    ["-", "−", "–", "—"].contains(&text)
}

#[inline]
pub fn read_simple(cell: &[u8]) -> Option<(f64, Kind)> {
    Numeral::simple(cell).map(|Numeral { value, marks }| (value, Kind { shape: Shape::Measured, marks }))
}

pub fn read(cell: &[u8]) -> (f64, Kind) {
    read_simple(cell).unwrap_or_else(|| {
        let text = String::from_utf8_lossy(cell);
        let text = text.trim();
        // Python saves a number as tensor(0.42) or [0.42].
        let wrapped = ["tensor(", "np.float32(", "np.float64(", "["]
            .iter()
            .find_map(|opening| text.strip_prefix(opening)?.strip_suffix([')', ']']));
        let text = wrapped.map_or(text, |inner| inner.trim_matches(['[', ']']));
        let Some(Written { numeral, form, is_percent }) = Written::parse(text) else {
            let is_infinite = ["inf", "infinity", "∞"]
                .contains(&text.trim_start_matches(['+', '-', '−']).to_lowercase().as_str());
            let shape = if is_missing(text) || is_dash(text) {
                Shape::Missing
            } else if is_infinite {
                Shape::Infinite
            } else {
                Shape::Word
            };
            return (f64::NAN, Kind::of(shape));
        };
        let shape = match form {
            Form::Measured if is_percent => Shape::Percent,
            Form::Measured => Shape::Measured,
            Form::Below => Shape::Below,
            Form::Above => Shape::Above,
            Form::Titre => Shape::Titre,
        };
        (numeral.value, Kind { shape, marks: numeral.marks })
    })
}

/// Text that reads as this number again.
pub fn written(value: f64, kind: Kind) -> String {
    let digits = match kind.marks {
        Marks::None => value.to_string(),
        Marks::PointOrThousands | Marks::CommaOrThousands => format!("{value:.3}"),
        Marks::Point | Marks::Comma => format!("{value}{}0000", if value.fract() == 0.0 { "." } else { "" }),
    };
    let digits = if matches!(kind.marks, Marks::Comma | Marks::CommaOrThousands) {
        digits.replace('.', ",")
    } else {
        digits
    };
    match kind.shape {
        Shape::Percent => digits + "%",
        Shape::Below => format!("<{digits}"),
        Shape::Above => format!(">{digits}"),
        Shape::Titre => format!("1:{digits}"),
        Shape::Infinite => "Inf".into(),
        Shape::Missing => String::new(),
        _ => digits,
    }
}
