//! Two tests on the same people, and how their counts are kept in a link.

use super::finding::Finding;
use crate::state::Inputs;
use crate::state::link::{Link, Reader, list, tidy_name};
use lessons::Wording;
use metrics::paired::{PairedTests, Pairs};
use metrics::{Confidence, Metric};
use words::estimates::Reported;
use words::{Hook, read, sentences, t};

/// Made up. With the disease and then without it: both positive, first only, second only, both negative.
const EXAMPLE: [u64; 8] = [68, 18, 4, 10, 20, 24, 8, 348];
/// Where each count goes when the tests change places.
const SWAPPED: [usize; 8] = [0, 2, 1, 3, 4, 6, 5, 7];
/// The class of each test's own hooks.
const CLASSES: [&str; 2] = ["first", "second"];

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// In the order of [`EXAMPLE`], which stands in for any that is missing.
    pub entered: [Option<u64>; 8],
    /// Either may be empty.
    pub typed_names: [String; 2],
    pub confidence: Confidence,
}

impl Comparison {
    pub fn counts(&self) -> [u64; 8] {
        std::array::from_fn(|place| self.entered[place].unwrap_or(EXAMPLE[place]))
    }

    pub fn tests(&self) -> PairedTests {
        let counts = self.counts();
        let [diseased, healthy] = [0, 4].map(|start| Pairs {
            both: counts[start],
            first_only: counts[start + 1],
            second_only: counts[start + 2],
            neither: counts[start + 3],
        });
        PairedTests { diseased, healthy }
    }

    pub fn people(&self) -> u64 {
        self.counts().iter().sum()
    }

    pub fn is_example(&self) -> bool {
        [EXAMPLE, SWAPPED.map(|place| EXAMPLE[place])].contains(&self.counts())
    }

    /// How many of the example's counts stand among the user's own.
    pub fn left_over(&self) -> usize {
        if self.is_example() { 0 } else { self.entered.iter().filter(|count| count.is_none()).count() }
    }

    /// Says so where any count is made up.
    pub fn origin(&self) -> String {
        match self.left_over() {
            0 if self.is_example() => t!("compare-example"),
            0 => String::new(),
            count => t!("compare-mixed", count = count),
        }
    }

    /// As its box shows it.
    pub fn name(&self, test: usize) -> String {
        let typed = self.typed_names.get(test).filter(|name| !name.is_empty());
        typed.cloned().unwrap_or_else(|| t!("compare-unnamed", is_first = test == 0))
    }

    /// As the results show them, which is never alike.
    pub fn names(&self) -> [String; 2] {
        let names = [0, 1].map(|test| self.name(test));
        if names[0] != names[1] {
            return names;
        }
        [true, false].map(|is_first| t!("compare-namesake", name = &names[0], is_first = is_first))
    }

    pub fn swap(&mut self) {
        let counts = self.counts();
        for (place, from) in SWAPPED.into_iter().enumerate().filter(|(place, from)| place != from) {
            self.entered[place] = Some(counts[from]);
        }
        self.typed_names = [1, 0].map(|test| self.name(test));
    }

    /// For sensitivity, and then for specificity.
    pub fn findings(&self) -> [Finding; 2] {
        [true, false].map(|is_sensitivity| Finding::of(self.tests(), is_sensitivity, self.confidence.level))
    }

    /// A rate of each test alone.
    pub fn rates(&self, metric: Metric) -> [Reported; 2] {
        let tables = self.tests().counts();
        [0, 1].map(|test| {
            let estimate = metric.estimate(tables[test], self.confidence);
            Reported::new(metric.definition().slug, estimate).of_class(CLASSES[test])
        })
    }
}

fn read_counts(text: &str) -> Result<[Option<u64>; 4], String> {
    let count = |text: &str| (!text.is_empty()).then(|| read::count(text)).transpose();
    let counts: Vec<_> = text.split(',').map(count).collect::<Result<_, _>>()?;
    counts.try_into().map_err(|_| t!("compare-not-four-counts"))
}

fn read_names(text: &str) -> Result<[String; 2], String> {
    let mut names = list::read(text).concat();
    names.resize(names.len().max(2), String::new());
    let names: Vec<_> = names.iter().map(|name| tidy_name(name)).collect::<Result<_, _>>()?;
    names.try_into().map_err(|_| t!("compare-too-many-names"))
}

impl Inputs for Comparison {
    const PATH: &str = "compare";

    fn read(reader: &mut Reader) -> Self {
        let groups = ["d", "h"].map(|key| reader.value(key, read_counts).unwrap_or_default());
        Self {
            entered: std::array::from_fn(|place| groups[place / 4][place % 4]),
            typed_names: reader.value("names", read_names).unwrap_or_default(),
            confidence: reader.confidence(),
        }
    }

    fn write(&self, link: &mut Link) {
        for (key, counts) in ["d", "h"].into_iter().zip(self.entered.chunks(4)) {
            let texts: Vec<_> =
                counts.iter().map(|count| count.map(|it| it.to_string()).unwrap_or_default()).collect();
            link.set_switch(key, &texts.join(","), counts.iter().any(Option::is_some));
        }
        link.set_switch(
            "names",
            &list::write(&[self.typed_names.to_vec()]),
            !self.typed_names.concat().is_empty(),
        );
        link.set_confidence(self.confidence);
    }

    fn write_defaults(&self, link: &mut Link) {
        Self { entered: self.counts().map(Some), ..self.clone() }.write(link);
    }

    fn wording(&self) -> Wording {
        let [first, second] = self.names();
        let item = |pair: &str| t!("input-pair", pair = pair, first = &first, second = &second);
        Wording { items: ["both", "first", "second", "neither"].map(item).into(), ..Wording::default() }
    }

    fn caption(&self) -> String {
        let ([first, second], PairedTests { diseased, healthy }) = (self.names(), self.tests());
        let (cases, others) = (diseased.people(), healthy.people());
        sentences([
            self.origin(),
            t!("compare-caption", first = first, second = second, cases = cases, others = others),
        ])
    }

    fn results(&self) -> Vec<Hook> {
        let findings = self.findings();
        let rates = findings.iter().flat_map(|finding| self.rates(finding.metric()));
        let estimates = findings.iter().map(Finding::reported).chain(rates).flat_map(|it| it.hooks());
        estimates.chain(findings.iter().map(Finding::p_hook)).collect()
    }
}

#[cfg(test)]
impl Comparison {
    pub fn from_keys(keys: &str) -> Self {
        Self::read(&mut Reader::new(&Link::parse(&format!("#/compare?{keys}"))))
    }
}

#[test]
fn the_example_is_known_when_swapped_and_when_partly_typed_over() {
    let mut inputs = Comparison::from_keys("");
    inputs.swap();
    assert!(inputs.is_example() && inputs.names() == ["Test B", "Test A"]);
    let mixed = Comparison::from_keys("d=1,,3,&names=,CT");
    assert_eq!((mixed.left_over(), mixed.link().to_string()), (6, "#/compare?d=1,,3,&names=,CT".into()));
}
