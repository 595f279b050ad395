//! How good a guess is, and what went wrong with it.

use crate::{Branch, Expected, Guess, Quantity};
use metrics::Metric;
use words::Hook;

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

/// The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Right,
    Close,
    Wrong,
}

/// What a wrong number really is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    /// The metric at the paper's prevalence, where it was wanted at another.
    AtPapersPrevalence(Metric),
    /// The metric itself, where a limit of its interval was wanted.
    NotALimit(Metric),
    /// The metric of everyone together, where that of one group was wanted.
    OfEveryone(Metric),
    OtherMetric(Metric),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub verdict: Verdict,
    pub slip: Option<Slip>,
    /// Each branch of a tree that is wrong, with the number that was guessed for it.
    pub wrong_branches: Vec<(Branch, u64)>,
}

impl Mark {
    fn right_if(is_right: bool) -> Self {
        let verdict = if is_right { Verdict::Right } else { Verdict::Wrong };
        Self { verdict, slip: None, wrong_branches: Vec::new() }
    }
}

impl Expected {
    /// A skipped question has no mark.
    pub fn mark(&self, guess: Guess) -> Option<Mark> {
        match (self, guess) {
            (Self::Number { answer, others }, Guess::Number(guess)) => {
                Some(mark_number(answer, others, guess))
            }
            (Self::Choice { right, .. }, Guess::Choice(choice)) => Some(Mark::right_if(choice == *right)),
            (Self::Tree(people), Guess::Tree(guesses)) => {
                let branches = Branch::ALL.into_iter().zip(guesses);
                let wrong_branches: Vec<_> =
                    branches.filter(|&(branch, guess)| people.sum(branch.group) != guess).collect();
                let mark = Mark::right_if(wrong_branches.is_empty());
                Some(Mark { wrong_branches, ..mark })
            }
            _ => None,
        }
    }
}

fn mark_number(answer: &Quantity, others: &[Hook], guess: f64) -> Mark {
    if answer.is_near(guess, 1.0) {
        return Mark::right_if(true);
    }
    let rivals = rivals(answer, others);
    // The verdict depends on the distance alone, and stops being close before it reaches any slip.
    let close = rivals
        .iter()
        .map(|(_, rival)| (rival.value - answer.value).abs() - SLIP_REACH * rival.tolerance())
        .filter(|&distance| distance > answer.tolerance())
        .fold(answer.tolerance() * if answer.unit().is_some() { 5.0 } else { 3.0 }, f64::min);
    let is_close = (guess - answer.value).abs() < close * (1.0 - 1e-9);
    let rival = rivals.iter().find(|(_, rival)| rival.is_near(guess, SLIP_REACH));
    Mark {
        verdict: if is_close { Verdict::Close } else { Verdict::Wrong },
        slip: rival.map(|&(metric, _)| slip(metric, answer)),
        wrong_branches: Vec::new(),
    }
}

/// The other metrics that a guess could really be.
fn rivals(answer: &Quantity, others: &[Hook]) -> Vec<(Metric, Quantity)> {
    let rival = |metric: Metric| {
        let slug = metric.definition().slug;
        Some((metric, Quantity::new(slug, Hook::find(others, slug, None)?)))
    };
    CONFUSED
        .into_iter()
        .filter_map(rival)
        .filter(|(_, rival)| rival.unit() == answer.unit() && rival.value != answer.value)
        .collect()
}

fn slip(metric: Metric, answer: &Quantity) -> Slip {
    match answer.slug.strip_prefix(metric.definition().slug) {
        Some("_at") => Slip::AtPapersPrevalence(metric),
        Some("_low" | "_high") => Slip::NotALimit(metric),
        Some("") => Slip::OfEveryone(metric),
        _ => Slip::OtherMetric(metric),
    }
}
