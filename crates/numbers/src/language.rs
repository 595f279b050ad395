/// How a language writes numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// Stands before the decimals.
    pub decimal_mark: char,
    /// Stands between groups of three digits.
    pub thousands_mark: char,
}

impl Language {
    /// As in 1,234.5.
    pub const ENGLISH: Self = Self { decimal_mark: '.', thousands_mark: ',' };
    /// Links are the same in every language.
    pub const OF_LINKS: Self = Self::ENGLISH;
}
