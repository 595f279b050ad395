//! A metric in words: its meaning, its formula, and its formula with the numbers filled in.

use super::{Formula, Fraction, Metric, Undefined};
use crate::{Cell, Group, Probability, Table};
use numbers::english::print;

/// The totals that a written formula may name.
const MARGINS: [(&str, Group); 4] = [
    ("positive", Group::POSITIVE),
    ("negative", Group::NEGATIVE),
    ("diseased", Group::DISEASED),
    ("healthy", Group::HEALTHY),
];

enum Term {
    People(Group),
    Rate(Metric),
}

impl Metric {
    /// What the metric means, in a sentence.
    pub fn meaning(self, condition: &str) -> String {
        self.definition().meaning.replace("{condition}", condition)
    }

    /// The formula in symbols.
    ///
    /// ```
    /// # use posttest_metrics::Metric;
    /// assert_eq!(Metric::Ppv.formula(), "TP ÷ (TP + FP)");
    /// assert_eq!(Metric::LrPositive.formula(), "sensitivity ÷ FPR");
    /// ```
    pub fn formula(self) -> String {
        self.write(&|term| match term {
            Term::People(group) => sum_of(group, &|cell| cell.slug().to_ascii_uppercase()),
            Term::Rate(metric) => metric.definition().short_name.into(),
        })
    }

    /// The formula with a table's unrounded numbers in it. There is none for a rate that was
    /// assumed for a group with nobody in it.
    ///
    /// ```
    /// # use posttest_metrics::{Counts, Metric};
    /// let table = Counts::new(180, 490, 20, 9310).into();
    /// assert_eq!(Metric::Ppv.working(&table).as_deref(), Some("180 ÷ (180 + 490)"));
    /// assert_eq!(Metric::LrPositive.working(&table).as_deref(), Some("90% ÷ 5%"));
    /// ```
    pub fn working(self, table: &Table) -> Option<String> {
        let is_share = matches!(self.definition().formula, Formula::Share);
        if is_share && self.of(*table).is_ok() && self.of_cells(table.people).is_err() {
            return None;
        }
        Some(self.write(&|term| match term {
            Term::People(group) if is_share => sum_of(group, &|cell| print::amount(table.people[cell])),
            Term::People(group) => print::amount(table.people.sum(group)),
            Term::Rate(metric) => {
                metric.of(*table).map_or("(0 ÷ 0)".into(), |rate| print::rate(Probability::nearest(rate)))
            }
        }))
    }

    /// Why the metric is undefined or infinite for this table, if it is.
    pub fn remark(self, table: &Table, condition: &str) -> Option<String> {
        match self.of(*table) {
            Err(undefined) => Some(format!("Undefined, because {}.", undefined.reason(condition))),
            Ok(f64::INFINITY) => {
                let mut below_the_line = self.definition().fraction.denominator.cells();
                let empty = below_the_line.find(|&cell| table.test[cell] == 0.0)?;
                Some(format!("Infinite, because there are no {}.", empty.name().to_ascii_lowercase()))
            }
            Ok(_) => None,
        }
    }

    fn write(self, term: &dyn Fn(Term) -> String) -> String {
        let Formula::Compound { written, .. } = self.definition().formula else {
            let Fraction { numerator, denominator } = self.definition().fraction;
            return format!("{} ÷ {}", term(Term::People(numerator)), term(Term::People(denominator)));
        };
        let mut text = String::new();
        for piece in written.split('{') {
            let (name, literal) = piece.split_once('}').unwrap_or(("", piece));
            text.extend(Term::named(name).map(term));
            text.push_str(literal);
        }
        text
    }
}

impl Term {
    fn named(name: &str) -> Option<Self> {
        let mut groups = Cell::ALL.map(|cell| (cell.slug(), cell.into())).into_iter().chain(MARGINS);
        let people = groups.find(|(slug, _)| *slug == name).map(|(_, group)| Self::People(group));
        people.or_else(|| Metric::from_slug(name).map(Self::Rate))
    }
}

fn sum_of(group: Group, term: &dyn Fn(Cell) -> String) -> String {
    match group.only_cell() {
        Some(cell) => term(cell),
        None => format!("({})", group.cells().map(term).collect::<Vec<_>>().join(" + ")),
    }
}

impl Undefined {
    /// The reason, in words that follow "because".
    pub fn reason(self, condition: &str) -> String {
        match self.0 {
            Group::DISEASED => format!("nobody has {condition}"),
            Group::HEALTHY => format!("everybody has {condition}"),
            Group::POSITIVE => "nobody tests positive".into(),
            Group::NEGATIVE => "nobody tests negative".into(),
            _ => "the table is empty".into(),
        }
    }
}
