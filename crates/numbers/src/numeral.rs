//! Digits with their sign, marks and exponent.

use crate::Language;

/// What a numeral's dots and commas show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    /// It has neither.
    None,
    /// Its writer marks decimals with a dot.
    Point,
    /// Its writer marks decimals with a comma.
    Comma,
    /// As in 1.374.
    PointOrThousands,
    /// As in 1,374.
    CommaOrThousands,
}

/// A finite number, whose one mark may still be for decimals or for thousands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numeral {
    /// With a doubtful mark taken for decimals.
    pub value: f64,
    /// What its marks show.
    pub marks: Marks,
}

impl Numeral {
    /// Reads a numeral with nothing around it and at most one mark. Files are full of these, so it
    /// does not allocate.
    #[inline]
    pub fn simple(text: &[u8]) -> Option<Self> {
        let finite = |text: &[u8]| fast_float2::parse::<f64, _>(text).ok().filter(|value| value.is_finite());
        if let Some(value) = finite(text) {
            let marks = match text.iter().position(|&byte| byte == b'.') {
                Some(dot) if could_be_thousands(text, dot) => Marks::PointOrThousands,
                Some(_) => Marks::Point,
                None => Marks::None,
            };
            return Some(Self { value, marks });
        }
        let (comma, mut buffer) = (text.iter().position(|&byte| byte == b',')?, [0; 40]);
        let dotted = buffer.get_mut(..text.len())?;
        dotted.copy_from_slice(text);
        dotted[comma] = b'.';
        let marks = if could_be_thousands(text, comma) { Marks::CommaOrThousands } else { Marks::Comma };
        Some(Self { value: finite(dotted)?, marks })
    }

    /// Reads a numeral with any thousands marks, from text that has been made [`plain`].
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        Self::simple(text.as_bytes()).or_else(|| {
            let whole = |mark| text.split(|letter| letter != mark && ['.', ','].contains(&letter)).next();
            let mark = [',', '.', ' ', '\'']
                .into_iter()
                .find(|&mark| whole(mark).is_some_and(|whole| is_grouped(whole, mark)))?;
            let groups = whole(mark)?;
            let digits = groups.replace(mark, "") + &text[groups.len()..];
            let Self { value, marks } = Self::simple(digits.as_bytes())?;
            let marks = match (mark, marks) {
                (',', _) => Marks::Point,
                ('.', _) => Marks::Comma,
                _ => marks,
            };
            Some(Self { value, marks })
        })
    }

    /// The value with its mark taken for thousands, if it could be.
    ///
    /// ```
    /// # use posttest_numbers::Numeral;
    /// let thousands = |text: &str| Numeral::simple(text.as_bytes()).unwrap().as_thousands();
    /// assert_eq!(["1,374", "1.374", "0,374", "1,37"].map(thousands), [Some(1374.0), Some(1374.0), None, None]);
    /// ```
    #[inline]
    pub fn as_thousands(self) -> Option<f64> {
        matches!(self.marks, Marks::PointOrThousands | Marks::CommaOrThousands)
            .then(|| (self.value * 1000.0).round())
    }

    /// The one reading that its place can hold. Of two, or of none, it is the language's own.
    pub fn settled(self, language: Language, can_hold: impl Fn(f64) -> bool) -> f64 {
        let Some(thousands) = self.as_thousands() else { return self.value };
        let (usual, other) = if self.has_decimal_mark_of(language) {
            (self.value, thousands)
        } else {
            (thousands, self.value)
        };
        if can_hold(other) && !can_hold(usual) { other } else { usual }
    }

    /// Whether a doubtful mark is the one that the language puts before decimals.
    pub(crate) fn has_decimal_mark_of(self, language: Language) -> bool {
        (self.marks == Marks::CommaOrThousands) == (language.decimal_mark == ',')
    }
}

#[inline]
fn could_be_thousands(text: &[u8], mark: usize) -> bool {
    text.len() == mark + 4 && {
        let whole = text[..mark].strip_prefix(b"-").unwrap_or(&text[..mark]);
        matches!(whole, [b'1'..=b'9', ..])
            && whole.len() <= 3
            && text[mark + 1..].iter().all(u8::is_ascii_digit)
    }
}

fn is_grouped(digits: &str, mark: char) -> bool {
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    digits.trim_start_matches(['-', '+']).split_once(mark).is_some_and(|(first, rest)| {
        (1..=3).contains(&first.len())
            && is_digits(first)
            && !first.starts_with('0')
            && rest.split(mark).all(|group| group.len() == 3 && is_digits(group))
    })
}

/// Lower case, with the marks that journals, spreadsheets and phone keyboards use made plain.
/// A tab or a line end stays, since it is between two numbers and never inside one.
pub(crate) fn plain(text: &str) -> String {
    let letters = text.trim().trim_start_matches('\'').chars().map(|letter| match letter {
        '−' | '–' => '-',
        '·' => '.',
        '’' => '\'',
        '\u{a0}' | '\u{2009}' | '\u{202f}' | '\u{3000}' => ' ',
        // Full-width forms sit at a fixed distance from ASCII.
        '！'..='～' => char::from_u32(u32::from(letter) - 0xFEE0).unwrap_or(letter),
        _ => letter,
    });
    letters.map(|letter| letter.to_ascii_lowercase()).collect()
}

/// A percentage as a fraction, with one rounding: 86.9 / 100 is not the `f64` nearest to 0.869.
pub(crate) fn hundredth(percent: f64) -> f64 {
    fast_float2::parse(format!("{percent}e-2")).unwrap_or(percent / 100.0)
}
