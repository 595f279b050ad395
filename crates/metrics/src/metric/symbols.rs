//! A metric's formula as a row of symbols, to be printed with names or with numbers.

use super::{Formula, Fraction, Metric};
use crate::{Cell, Group};

/// The totals that a written formula may name.
const MARGINS: [(&str, Group); 4] = [
    ("positive", Group::POSITIVE),
    ("negative", Group::NEGATIVE),
    ("diseased", Group::DISEASED),
    ("healthy", Group::HEALTHY),
];

/// One piece of a written formula.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// Operators, brackets and constants.
    Signs(&'static str),
    /// The cells of a group, added up in view.
    Sum(Group),
    /// The people in a group, as one number.
    Total(Group),
    /// The rate that is this metric.
    Rate(Metric),
}

impl Symbol {
    fn named(name: &'static str) -> Self {
        let mut groups = Cell::ALL.map(|cell| (cell.slug(), cell.into())).into_iter().chain(MARGINS);
        let total = groups.find(|(slug, _)| *slug == name).map(|(_, group)| Self::Total(group));
        // A misspelt name stays in view.
        total.or_else(|| Metric::from_slug(name).map(Self::Rate)).unwrap_or(Self::Signs(name))
    }
}

impl Metric {
    /// The formula, from left to right.
    ///
    /// ```
    /// # use posttest_metrics::{Metric, Symbol::{Rate, Signs}};
    /// assert_eq!(Metric::LrPositive.symbols(), [Rate(Metric::Sensitivity), Signs(" ÷ "), Rate(Metric::Fpr)]);
    /// ```
    pub fn symbols(self) -> Vec<Symbol> {
        let Formula::Compound { written, .. } = self.definition().formula else {
            let Fraction { numerator, denominator } = self.definition().fraction;
            return vec![Symbol::Sum(numerator), Symbol::Signs(" ÷ "), Symbol::Sum(denominator)];
        };
        let pieces = written.split(['{', '}']).zip([Symbol::Signs, Symbol::named].into_iter().cycle());
        pieces.filter(|(piece, _)| !piece.is_empty()).map(|(piece, symbol)| symbol(piece)).collect()
    }
}
