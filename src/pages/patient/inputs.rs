use super::diagnostic_test::Test;
use crate::state::Inputs;
use crate::state::link::{Link, Reader, list};
use lessons::Wording;
use metrics::{Probability, Rates};
use words::bedside::{self, THRESHOLD_KEYS};
use words::examples::Example;
use words::{Hook, Names, print, sentences, t};

pub const MOST_TESTS: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Patient {
    pub pretest: Probability,
    /// At least one.
    pub tests: Vec<Test>,
    /// The test and treat thresholds.
    pub thresholds: [Option<Probability>; 2],
    pub names: Names,
}

impl Patient {
    /// The usual test stands in for one that has just been removed.
    pub fn test(&self, place: usize) -> Test {
        self.tests.get(place).cloned().unwrap_or(Test::USUAL)
    }

    pub fn has_several_tests(&self) -> bool {
        self.tests.len() > 1
    }

    pub fn change_test(&mut self, place: usize, change: impl FnOnce(&mut Test)) {
        self.change_tests(|tests| _ = tests.get_mut(place).map(change));
    }

    pub fn remove_test(&mut self, place: usize) {
        if self.has_several_tests() && place < self.tests.len() {
            self.change_tests(|tests| _ = tests.remove(place));
        }
    }

    /// The names are those of the first test, so they go when it does, and a published test's go
    /// with its figures.
    fn change_tests(&mut self, change: impl FnOnce(&mut Vec<Test>)) {
        let (first, count) = (self.test(0), self.tests.len());
        change(&mut self.tests);
        let now = self.test(0);
        let was_published =
            Example::all().iter().any(|example| example.study.is_some() && example.names() == self.names);
        if (now.accuracy, now.source) != (first.accuracy, first.source)
            && (was_published || now.example().is_some() || self.tests.len() < count)
        {
            self.names = now.example().map(Example::names).unwrap_or_default();
        }
    }

    /// A probability, with the digits that agree with the advice.
    pub fn percent(&self, probability: f64) -> String {
        bedside::percent(probability, self.thresholds)
    }

    /// The odds before any test and after each, up to the first result that cannot happen.
    pub fn odds(&self) -> Vec<f64> {
        let after = self.tests.iter().scan(self.pretest.odds(), |odds, test| {
            *odds *= test.ratio()?;
            Some(*odds).filter(|odds| !odds.is_nan())
        });
        [self.pretest.odds()].into_iter().chain(after).collect()
    }

    pub fn probabilities(&self) -> Vec<Probability> {
        self.odds().into_iter().filter_map(Probability::from_odds).collect()
    }

    pub fn posttest(&self) -> Option<Probability> {
        self.probabilities().get(self.tests.len()).copied()
    }

    pub fn has_crossed_thresholds(&self) -> bool {
        bedside::are_crossed(self.thresholds)
    }

    /// Both ways to combine exactly two tests.
    pub fn combined(&self) -> Option<[Rates; 2]> {
        let [first, second] = &self.tests[..] else { return None };
        let ways = metrics::bedside::combined([first.accuracy.rates()?, second.accuracy.rates()?]);
        let prevalence = self.pretest;
        Some(ways.map(|[sensitivity, specificity]| Rates { sensitivity, specificity, prevalence }))
    }

    pub fn posttest_hook(&self) -> Hook {
        Hook::new("posttest", self.posttest().map(Probability::get))
    }
}

impl Inputs for Patient {
    const PATH: &str = "patient";

    fn read(reader: &mut Reader) -> Self {
        let tests = |text: &str| match &list::read(text).concat()[..] {
            [] => Err(t!("patient-link-bad-test")),
            tests if tests.len() <= MOST_TESTS => tests.iter().map(|test| Test::parse(test)).collect(),
            _ => Err(t!("patient-link-too-many", most = MOST_TESTS)),
        };
        Self {
            pretest: reader.rate("pre").unwrap_or(Example::FIRST.rates.prevalence),
            tests: reader.value("tests", tests).unwrap_or(vec![Test::USUAL]),
            thresholds: THRESHOLD_KEYS.map(|key| reader.rate(key)),
            names: reader.names(),
        }
    }

    fn write(&self, link: &mut Link) {
        link.set_rate("pre", Some(self.pretest));
        link.set("tests", &list::write(&[self.tests.iter().map(Test::in_link).collect()]));
        for (key, threshold) in THRESHOLD_KEYS.into_iter().zip(self.thresholds) {
            link.set_rate(key, threshold);
        }
        link.set_names(&self.names);
    }

    fn wording(&self) -> Wording {
        let tests: Vec<_> = (1..).zip(&self.tests).map(|(number, test)| test.in_lesson(number)).collect();
        let scene = t!("builder-scene-patient", condition = self.names.condition(), pretest = "{input.prev}");
        Wording { scene: Some(sentences([scene].into_iter().chain(tests))), ..Wording::default() }
    }

    fn caption(&self) -> String {
        let tests: Vec<_> = self.tests.iter().map(Test::in_caption).collect();
        let steps = t!("patient-caption", pretest = print::rate(self.pretest), tests = tests.join(", "));
        sentences([self.names.legend(), steps])
    }

    fn results(&self) -> Vec<Hook> {
        let test = self.test(0);
        let first = [("lr_positive", true), ("lr_negative", false)].map(|(slug, result)| {
            Hook::new(slug, test.accuracy.ratio(result).filter(|_| test.level.is_none()))
        });
        [self.posttest_hook()].into_iter().chain(first).collect()
    }
}
