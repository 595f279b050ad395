//! A question with a known answer, and what to say about a guess.

use crate::content::{Hook, Text};
use metrics::{Cell, Cells, Group, Metric, Unit};
use numbers::english::{print, read};
use std::fmt;

/// The metrics that get mistaken for one another, the classic slips first.
const CONFUSED: [Metric; 10] = [
    Metric::Sensitivity,
    Metric::Specificity,
    Metric::Ppv,
    Metric::Npv,
    Metric::Fdr,
    Metric::Fpr,
    Metric::FalseOmissionRate,
    Metric::Accuracy,
    Metric::LrPositive,
    Metric::LrNegative,
];

/// A guess is taken for a slip within this share of that slip's tolerance.
const SLIP_REACH: f64 = 0.6;

/// The groups of a tree, from its second level down.
pub const BRANCHES: [(&str, Group); 6] = [
    ("Have the disease", Group::DISEASED),
    ("Do not have it", Group::HEALTHY),
    ("Have it, test positive", Group::of(&[Cell::TruePositive])),
    ("Have it, test negative", Group::of(&[Cell::FalseNegative])),
    ("No disease, test positive", Group::of(&[Cell::FalsePositive])),
    ("No disease, test negative", Group::of(&[Cell::TrueNegative])),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Quiz {
    pub scene: Text,
    pub ask: String,
    pub expected: Expected,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expected {
    /// `others` are the results that the question's numbers lead to, which a wrong guess may really be.
    Number {
        answer: Figure,
        others: Vec<Hook>,
    },
    Choice {
        options: Vec<String>,
        right: usize,
    },
    Tree(Cells<u64>),
}

/// A result, with the name that says how to print it.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub slug: String,
    pub value: f64,
}

impl Figure {
    /// There is none for a count of people.
    pub fn unit(&self) -> Option<Unit> {
        let slug =
            ["_low", "_high", "_at"].iter().fold(self.slug.as_str(), |slug, end| slug.trim_end_matches(end));
        match slug.trim_start_matches("macro_").trim_start_matches("micro_") {
            "auc" => Some(Unit::Score),
            "posttest" => Some(Unit::Percent),
            slug => Metric::from_slug(slug).map(|metric| metric.definition().unit),
        }
    }

    pub fn with(&self, value: f64) -> Self {
        Self { value, ..self.clone() }
    }

    /// # Errors
    /// A message for the learner.
    pub fn read_guess(&self, text: &str) -> Result<f64, String> {
        match self.unit() {
            Some(Unit::Percent) => {
                let rate = read::rate(text)?.get();
                // A bare 0.27 may be a fraction. The learner gets the benefit of the doubt.
                let as_fraction = read::as_fraction(text).map(|fraction| fraction.get());
                Ok(as_fraction
                    .filter(|fraction| (fraction - self.value).abs() < (rate - self.value).abs())
                    .unwrap_or(rate))
            }
            Some(Unit::Score) => Ok(read::number_between(text, -1.0, 1.0)?),
            Some(Unit::Ratio) => Ok(read::number_between(text, 0.0, 1e9)?),
            None => read::count(text).map(|count| count as f64).map_err(String::from),
        }
    }

    /// How far a guess may be from the value and still be right. Near 0% or 100% a point is a lot.
    pub fn tolerance(&self) -> f64 {
        match self.unit() {
            Some(Unit::Percent) => (0.3 * self.value.min(1.0 - self.value)).clamp(0.0005, 0.01),
            Some(Unit::Score) => 0.015,
            _ => 0.06 * self.value.min(1e12),
        }
    }

    fn is_near(&self, guess: f64, tolerances: f64) -> bool {
        (guess - self.value).abs() <= self.tolerance() * tolerances * (1.0 + 1e-9)
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(
            &self
                .unit()
                .map_or_else(|| print::count(self.value.round() as u64), |unit| unit.print(self.value)),
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Guess {
    Number(f64),
    Choice(usize),
    Tree([u64; 6]),
    Skipped,
}

impl Expected {
    pub fn in_words(&self) -> String {
        match self {
            Self::Number { answer, .. } => answer.to_string(),
            Self::Choice { options, right } => format!("“{}”", options[*right]),
            Self::Tree(_) => "in the tree below".into(),
        }
    }

    pub fn feedback(&self, guess: &Guess) -> Text {
        let answer = format!(" The answer is {}.", self.in_words());
        let (verdict, detail) = match (self, guess) {
            (Self::Number { answer: right, others }, &Guess::Number(guess)) => {
                let slips = slips(right, others);
                let slip = slips
                    .iter()
                    .find(|(_, slip)| slip.is_near(guess, SLIP_REACH) && !right.is_near(guess, 1.0));
                let slip = slip.map(|&(metric, _)| slip_in_words(metric, right)).unwrap_or_default();
                // The mark depends on the distance alone, and stops being "Close" before it reaches any slip.
                let distances = slips
                    .iter()
                    .map(|(_, slip)| (slip.value - right.value).abs() - SLIP_REACH * slip.tolerance());
                let close = distances
                    .filter(|&distance| distance > right.tolerance())
                    .fold(right.tolerance() * if right.unit().is_some() { 5.0 } else { 3.0 }, f64::min);
                let verdict = match (guess - right.value).abs() {
                    _ if right.is_near(guess, 1.0) => "Right.",
                    distance if distance < close * (1.0 - 1e-9) => "Close.",
                    _ => "Not quite.",
                };
                (verdict, format!(" You said {}.{slip}{answer}", right.with(guess)))
            }
            (Self::Choice { right, .. }, Guess::Choice(choice)) if choice == right => ("Right.", answer),
            (Self::Choice { options, .. }, &Guess::Choice(choice)) => {
                ("Not quite.", format!(" You said “{}”.{answer}", options[choice]))
            }
            (Self::Tree(people), Guess::Tree(guesses)) => {
                let wrong = BRANCHES
                    .into_iter()
                    .zip(guesses)
                    .filter(|&((_, group), &guess)| people.sum(group) != guess);
                let wrong: String = wrong
                    .map(|((name, group), &guess)| {
                        format!(
                            " “{name}” is {}, not {}.",
                            print::count(people.sum(group)),
                            print::count(guess)
                        )
                    })
                    .collect();
                (if wrong.is_empty() { "All right." } else { "Not quite." }, wrong)
            }
            _ => ("", answer),
        };
        Text::default().strong(verdict).plain(detail)
    }
}

/// The other metrics that a guess could really be.
fn slips(answer: &Figure, others: &[Hook]) -> Vec<(Metric, Figure)> {
    let slip = |metric: Metric| {
        let slug = metric.definition().slug;
        Some((metric, Figure { slug: slug.into(), value: Hook::find(others, slug, None)? }))
    };
    CONFUSED
        .into_iter()
        .filter_map(slip)
        .filter(|(_, slip)| slip.unit() == answer.unit() && slip.value != answer.value)
        .collect()
}

fn slip_in_words(metric: Metric, answer: &Figure) -> String {
    let (definition, name) = (
        metric.definition(),
        if metric == Metric::FalseOmissionRate {
            "false omission rate"
        } else {
            metric.definition().short_name
        },
    );
    match answer.slug.strip_prefix(definition.slug) {
        Some("_at") => format!(" That is the {name} at the paper’s prevalence."),
        Some("_low" | "_high") => format!(" That is the {name} itself, not a limit of its interval."),
        Some("") => format!(" That is the {name} of everyone together."),
        _ => format!(
            " That is the {name}, which is something else: {}",
            metric.meaning("the disease").replacen("Of ", "of ", 1)
        ),
    }
}

#[test]
fn feedback_knows_the_classic_slip() {
    let others = Hook::all_metrics(metrics::Counts::new(180, 490, 20, 9310).into());
    let answer = Figure { slug: "ppv".into(), value: 180.0 / 670.0 };
    let expected = Expected::Number { answer: answer.clone(), others };
    for (text, opening) in [
        ("27", "Right."),
        ("0,27", "Right."),
        ("1 in 4", "Close."),
        ("90%", "Not quite. You said 90%. That is the sensitivity"),
        ("73", "Not quite. You said 73%. That is the FDR"),
    ] {
        let feedback = expected.feedback(&Guess::Number(answer.read_guess(text).unwrap())).to_string();
        assert!(feedback.starts_with(opening), "{feedback}");
    }
}
