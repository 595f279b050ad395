//! The numbers of people that make a metric's value, for a figure to light up.

use super::{Formula, Fraction, Metric};
use crate::Group;

/// One of the two things that a formula combines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    /// The people in a group.
    Sum(Group),
    /// The rate that is this metric.
    Rate(Metric),
    /// The cells of a group, multiplied.
    Product(Group),
}

/// The two terms of a metric's formula, in the order that it has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms(pub [Term; 2]);

impl Term {
    fn has(self, group: Group) -> bool {
        let is_a_cell_of = |whole: Group| group.only_cell().is_some() && whole.includes(group);
        match self {
            Self::Sum(whole) => whole == group || is_a_cell_of(whole),
            Self::Rate(metric) => {
                [metric.definition().fraction.numerator, metric.definition().fraction.denominator]
                    .contains(&group)
            }
            Self::Product(cells) => is_a_cell_of(cells),
        }
    }
}

impl Terms {
    /// Whether a cell or a total is one of the first term's numbers.
    pub fn is_in_first(self, group: Group) -> bool {
        self.0[0].has(group)
    }

    /// Whether it is one of the second's.
    pub fn is_in_second(self, group: Group) -> bool {
        self.0[1].has(group)
    }
}

impl Metric {
    /// The two things that the formula combines.
    ///
    /// ```
    /// # use posttest_metrics::{Metric, Term::Rate, Terms};
    /// assert_eq!(Metric::LrPositive.terms(), Terms([Rate(Metric::Sensitivity), Rate(Metric::Fpr)]));
    /// ```
    pub fn terms(self) -> Terms {
        let Fraction { numerator, denominator } = self.definition().fraction;
        match self.definition().formula {
            Formula::Share => Terms([numerator, denominator].map(Term::Sum)),
            Formula::Compound { terms, .. } => Terms(terms),
        }
    }
}
