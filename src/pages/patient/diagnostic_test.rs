//! One test and its result.

use crate::state::link::tidy_name;
use metrics::bedside::Accuracy;
use words::examples::Example;
use words::{print, read, t};

pub const RATIO_RANGE: (f64, f64) = (0.0, 1_000_000.0);

#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    pub accuracy: Accuracy,
    pub is_positive: bool,
    /// The published test that was chosen. Rates that only happen to be the same name none.
    pub source: Option<&'static str>,
    /// The name, which may be empty, of a result that is one level among several. Its likelihood ratio
    /// is held as that of a positive, and nothing is known of the other levels.
    pub level: Option<String>,
}

pub const fn accuracy_of(example: &Example) -> Accuracy {
    Accuracy::Rates([example.rates.sensitivity, example.rates.specificity])
}

impl Test {
    pub const USUAL: Self =
        Self { accuracy: accuracy_of(Example::FIRST), is_positive: true, source: None, level: None };

    /// One result with its own likelihood ratio.
    pub fn at_level(ratio: f64, name: String) -> Self {
        Self { accuracy: Accuracy::Ratios([ratio, 1.0]), is_positive: true, source: None, level: Some(name) }
    }

    /// What the messages about its result select by.
    pub fn result_key(&self) -> &'static str {
        match (&self.level, self.is_positive) {
            (Some(_), _) => "level",
            (None, true) => "positive",
            (None, false) => "negative",
        }
    }

    /// The published test, while these are its numbers.
    pub fn example(&self) -> Option<&'static Example> {
        Example::with_id(self.source?)
            .filter(|example| example.study.is_some() && accuracy_of(example) == self.accuracy)
    }

    /// The likelihood ratio of its result.
    pub fn ratio(&self) -> Option<f64> {
        self.accuracy.ratio(self.is_positive)
    }

    /// LR+ and LR−, with 1 for a result that the test never gives.
    pub fn both_ratios(&self) -> [f64; 2] {
        [true, false].map(|result| self.accuracy.ratio(result).unwrap_or(1.0))
    }

    /// From `90:95:pos`, `97:41:pos:d-dimer`, `lr:18:0.1:neg` or `level:0.25:its name`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let ratio = |text: &str| read::number_between(text, RATIO_RANGE.0, RATIO_RANGE.1);
        if let Some((_, rest)) =
            text.split_once(':').filter(|(kind, _)| kind.trim().eq_ignore_ascii_case("level"))
        {
            let (number, name) = rest.split_once(':').unwrap_or((rest, ""));
            return Ok(Self::at_level(ratio(number)?, tidy_name(name)?));
        }
        let text = text.to_ascii_lowercase();
        let mut parts: Vec<&str> = text.split(':').map(str::trim).collect();
        let source = parts.last().and_then(|last| Example::with_id(last)).map(|example| example.id);
        parts.pop_if(|_| source.is_some());
        let (accuracy, result) = match parts[..] {
            ["lr", positive, negative, result] => {
                (Some(Accuracy::Ratios([ratio(positive)?, ratio(negative)?])), result)
            }
            [sensitivity, specificity, result] => {
                (Some(Accuracy::Rates([read::rate(sensitivity)?, read::rate(specificity)?])), result)
            }
            _ => (None, ""),
        };
        match (accuracy, result) {
            (Some(accuracy), "pos" | "neg") => {
                Ok(Self { accuracy, is_positive: result == "pos", source, level: None })
            }
            _ => Err(t!("patient-link-bad-test")),
        }
    }

    pub fn in_link(&self) -> String {
        if let Some(name) = &self.level {
            return format!("level:{}:{name}", self.both_ratios()[0]);
        }
        let accuracy = match self.accuracy {
            Accuracy::Rates(rates) => rates.map(print::link_percent).join(":"),
            Accuracy::Ratios([positive, negative]) => format!("lr:{positive}:{negative}"),
        };
        let result = if self.is_positive { "pos" } else { "neg" };
        let source = self.example().map(|example| format!(":{}", example.id)).unwrap_or_default();
        format!("{accuracy}:{result}{source}")
    }

    /// As an item in the caption's list of tests.
    /// With live numbers. Tests count from 1.
    pub fn in_lesson(&self, number: usize) -> String {
        let input = |name: &str| format!("{{input.{}}}", lessons::Input::name_in_list(name, number));
        let (is_first, is_positive) = (number == 1, self.is_positive);
        match (&self.level, self.accuracy) {
            (Some(_), _) => t!("builder-scene-level", is_first = is_first, ratio = input("ratio")),
            (None, Accuracy::Rates(_)) => t!(
                "builder-scene-rates",
                is_first = is_first,
                is_positive = is_positive,
                sensitivity = input("sens"),
                specificity = input("spec"),
            ),
            (None, Accuracy::Ratios(_)) => t!(
                "builder-scene-ratios",
                is_first = is_first,
                is_positive = is_positive,
                positive = input("lr_positive"),
                negative = input("lr_negative"),
            ),
        }
    }

    pub fn in_caption(&self) -> String {
        match self.accuracy {
            Accuracy::Ratios([ratio, _]) if self.level.is_some() => {
                let name = self.level.clone().unwrap_or_default();
                let (has_name, ratio) = (!name.is_empty(), print::number(ratio));
                t!("patient-caption-level", has_name = has_name, name = print::quoted(&name), ratio = ratio)
            }
            Accuracy::Rates([sensitivity, specificity]) => t!(
                "patient-caption-rates",
                is_positive = self.is_positive,
                sensitivity = print::rate(sensitivity),
                specificity = print::rate(specificity),
            ),
            Accuracy::Ratios([positive, negative]) => t!(
                "patient-caption-ratios",
                is_positive = self.is_positive,
                positive = print::number(positive),
                negative = print::number(negative),
            ),
        }
    }
}
