use crate::content::examples::Example;
use crate::content::{Hook, Names};
use crate::link::{Inputs, Link, Reader};
use metrics::bedside::Accuracy;
use metrics::{Probability, Rates};
use numbers::english::{print, read};

pub const MOST_TESTS: usize = 6;
pub const RATIO_RANGE: (f64, f64) = (0.0, 1_000_000.0);
const THRESHOLD_KEYS: [&str; 2] = ["testat", "treatat"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Test {
    pub accuracy: Accuracy,
    pub is_positive: bool,
    /// The published test that was chosen. Rates that only happen to be the same name none.
    pub source: Option<&'static str>,
}

impl Test {
    pub const USUAL: Self = Self { source: None, ..Self::like(Example::FIRST) };

    pub const fn like(example: &Example) -> Self {
        Self {
            accuracy: Accuracy::Rates([example.rates.sensitivity, example.rates.specificity]),
            is_positive: true,
            source: Some(example.id),
        }
    }

    /// The published test, while these are its numbers.
    pub fn example(self) -> Option<&'static Example> {
        Example::with_id(self.source?)
            .filter(|example| example.study.is_some() && Self::like(example).accuracy == self.accuracy)
    }

    pub fn ratio(self) -> Option<f64> {
        self.accuracy.ratio(self.is_positive)
    }

    pub fn result(self) -> &'static str {
        if self.is_positive { "positive" } else { "negative" }
    }

    /// From `90:95:pos`, `97:41:pos:d-dimer` or `lr:18:0.1:neg`.
    fn parse(text: &str) -> Result<Self, String> {
        let text = text.to_ascii_lowercase();
        let rate = |text| read::rate(text).map_err(String::from);
        let ratio = |text| read::number_between(text, RATIO_RANGE.0, RATIO_RANGE.1);
        let mut parts: Vec<&str> = text.split(':').map(str::trim).collect();
        let source = parts.last().and_then(|last| Example::with_id(last)).map(|example| example.id);
        parts.pop_if(|_| source.is_some());
        let (accuracy, result) = match parts[..] {
            ["lr", positive, negative, result] => {
                (Some(Accuracy::Ratios([ratio(positive)?, ratio(negative)?])), result)
            }
            [sensitivity, specificity, result] => {
                (Some(Accuracy::Rates([rate(sensitivity)?, rate(specificity)?])), result)
            }
            _ => (None, ""),
        };
        let test = accuracy.filter(|_| ["pos", "neg"].contains(&result)).map(|accuracy| Self {
            accuracy,
            is_positive: result == "pos",
            source,
        });
        test.ok_or_else(|| "Write each test like 90:95:pos or lr:18:0.1:neg.".into())
    }

    fn in_link(self) -> String {
        let accuracy = match self.accuracy {
            Accuracy::Rates(rates) => rates.map(print::link_percent).join(":"),
            Accuracy::Ratios([positive, negative]) => format!("lr:{positive}:{negative}"),
        };
        let source = self.example().map(|example| format!(":{}", example.id)).unwrap_or_default();
        format!("{accuracy}:{}{source}", &self.result()[..3])
    }
}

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
    /// Changes the tests. The names are those of the first, so they go when it does, and a published
    /// test's go with its figures.
    pub fn change_tests(&mut self, change: impl FnOnce(&mut Vec<Test>)) {
        let (first, count) = (self.tests[0], self.tests.len());
        change(&mut self.tests);
        let now = self.tests[0];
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
        print::percent_beside(probability, &self.thresholds.into_iter().flatten().collect::<Vec<_>>())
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
        matches!(self.thresholds, [Some(test), Some(treat)] if test > treat)
    }

    /// Both ways to combine exactly two tests.
    pub fn combined(&self) -> Option<[Rates; 2]> {
        let [first, second] = self.tests[..] else { return None };
        let ways = metrics::bedside::combined([first.accuracy.rates()?, second.accuracy.rates()?]);
        Some(ways.map(|[sensitivity, specificity]| Rates {
            sensitivity,
            specificity,
            prevalence: self.pretest,
        }))
    }

    pub fn posttest_hook(&self) -> Hook {
        Hook { slug: "posttest".into(), value: self.posttest().map(Probability::get), class: None }
    }
}

impl Inputs for Patient {
    const PATH: &str = "patient";

    fn read(reader: &mut Reader) -> Self {
        let tests = |text: &str| match text.split(',').count() {
            ..=MOST_TESTS => text.split(',').map(Test::parse).collect(),
            _ => Err(format!("There can be up to {MOST_TESTS}.")),
        };
        Self {
            pretest: reader
                .rate("pre", "the pre-test probability")
                .unwrap_or(Example::FIRST.rates.prevalence),
            tests: reader.value("tests", "a list of tests", tests).unwrap_or(vec![Test::USUAL]),
            thresholds: THRESHOLD_KEYS.map(|key| reader.rate(key, "a threshold")),
            names: Names::read(reader),
        }
    }

    fn write(&self, link: &mut Link) {
        link.set_rate("pre", Some(self.pretest));
        link.set("tests", &self.tests.iter().map(|test| test.in_link()).collect::<Vec<_>>().join(","));
        THRESHOLD_KEYS
            .into_iter()
            .zip(self.thresholds)
            .for_each(|(key, threshold)| link.set_rate(key, threshold));
        self.names.write(link);
    }

    fn caption(&self) -> String {
        let test = |test: &Test| {
            let accuracy = match test.accuracy {
                Accuracy::Rates([sensitivity, specificity]) => format!(
                    "sensitivity {}, specificity {}",
                    print::rate(sensitivity),
                    print::rate(specificity)
                ),
                Accuracy::Ratios([positive, negative]) => {
                    format!("LR+ {}, LR− {}", print::number(positive), print::number(negative))
                }
            };
            format!(", then a {} test ({accuracy})", test.result())
        };
        format!(
            "{}Pre-test probability {}{}.",
            self.names.legend(),
            print::rate(self.pretest),
            self.tests.iter().map(test).collect::<String>()
        )
    }

    fn results(&self) -> Vec<Hook> {
        let first = [("lr_positive", true), ("lr_negative", false)].map(|(slug, result)| Hook {
            slug: slug.into(),
            value: self.tests[0].accuracy.ratio(result),
            class: None,
        });
        [self.posttest_hook()].into_iter().chain(first).collect()
    }
}
