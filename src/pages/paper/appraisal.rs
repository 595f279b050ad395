//! Seven things to ask of a paper. The page works out what it can, and gives no overall score.

use super::questions::QUESTIONS;
use super::review::{Precision, RATES, span};
use super::{Review, finding, real_use, verdict};
use crate::state::Inputs;
use metrics::{Metric, Probability};
use words::{metric, print, sentences, t};

#[derive(Clone, Copy)]
pub struct Part {
    pub heading: fn() -> String,
    /// The entry in the glossary that it rests on.
    pub term: fn() -> String,
    /// What the page can work out.
    worked_out: Option<fn(&Review) -> String>,
    /// The place of the question that is left. Without one, the part asks for a prevalence.
    pub question: Option<usize>,
}

pub const PARTS: [Part; 7] = [
    Part {
        heading: || t!("paper-headline"),
        term: || metric::short_name(Metric::Accuracy),
        worked_out: Some(baseline),
        question: Some(0),
    },
    Part {
        heading: || t!("paper-intervals"),
        term: || t!("study-term-interval"),
        worked_out: Some(precision),
        question: Some(1),
    },
    Part {
        heading: || t!("paper-real-use"),
        term: || metric::short_name(Metric::Ppv),
        worked_out: Some(real_use::ppv_in_words),
        question: None,
    },
    Part {
        heading: || t!("paper-threshold"),
        term: || t!("paper-term-threshold"),
        worked_out: None,
        question: Some(2),
    },
    Part {
        heading: || t!("paper-subgroups"),
        term: || t!("study-term-spectrum"),
        worked_out: None,
        question: Some(3),
    },
    Part {
        heading: || t!("paper-reference"),
        term: || t!("study-term-reference"),
        worked_out: None,
        question: Some(4),
    },
    Part {
        heading: || t!("paper-patients"),
        term: || t!("study-term-spectrum"),
        worked_out: None,
        question: Some(5),
    },
];

impl Part {
    pub fn verdict(self, review: &Review) -> String {
        let worked_out = self.worked_out.map(|work_out| work_out(review));
        let answered =
            self.question.and_then(|place| review.paper.answer(place).map(QUESTIONS[place].verdict));
        let verdict = sentences(worked_out.into_iter().chain(answered));
        if verdict.is_empty() { t!("paper-not-assessed") } else { verdict }
    }
}

pub fn as_text(review: &Review) -> String {
    let line = |(number, part): (usize, Part)| {
        t!(
            "paper-appraisal-part",
            number = number,
            heading = (part.heading)(),
            verdict = part.verdict(review)
        )
    };
    let found = sentences([
        review.paper.caption(),
        finding::in_words(review).to_string(),
        finding::explanations(review).unwrap_or_default(),
    ]);
    let parts = (1..).zip(PARTS).map(line).collect::<Vec<_>>().join("\n");
    let verdict = sentences(verdict::SENTENCES.map(|sentence| (sentence.text)(review).to_string()));
    [found, parts, t!("paper-appraisal-verdict", verdict = verdict)].join("\n\n")
}

/// The accuracy, against that of ignoring the test.
fn baseline(review: &Review) -> String {
    let [diseased, healthy] = review.groups();
    let Some((diseased, healthy)) = diseased.zip(healthy).filter(|&groups| groups != ([0; 2], [0; 2])) else {
        return t!("paper-baseline-unknown");
    };
    let share = |people: u64| people as f64 / (diseased[0] + healthy[1]) as f64;
    let is_positive = diseased[0] > healthy[0];
    let best = span(if is_positive { diseased } else { healthy }.map(share), print::percent);
    let found =
        (diseased[0] < diseased[1]).then(|| t!("paper-cases-found", cases = span(diseased, print::count)));
    let accuracy = accuracy(review, Probability::nearest(share(diseased[0]).midpoint(share(diseased[1]))));
    let best_guess = t!("best-guess", is_positive = is_positive, accuracy = best);
    sentences([found, accuracy, Some(best_guess)].into_iter().flatten())
}

/// From the one table that fits, or else from the printed figures at the study's prevalence.
fn accuracy(review: &Review, prevalence: Probability) -> Option<String> {
    let (paper, is_agreement) = (&review.paper, review.paper.is_agreement());
    if let Some(exact) = review.only_table().and_then(|table| Metric::Accuracy.of(table).ok()) {
        return Some(t!("paper-accuracy", is_agreement = is_agreement, accuracy = print::percent(exact)));
    }
    let implied = paper.rates(prevalence).and_then(|rates| Metric::Accuracy.of(rates).ok());
    Some(match (paper.printed(Metric::Accuracy), implied.map(print::headline_percent)) {
        (Some(printed), Some(implied)) if review.has_conflict() => {
            t!("paper-accuracy-conflict", is_agreement = is_agreement, printed = printed, implied = implied)
        }
        (Some(printed), _) => t!("paper-accuracy-printed", is_agreement = is_agreement, printed = printed),
        (None, implied) => t!("paper-accuracy-implied", is_agreement = is_agreement, implied = implied?),
    })
}

/// How closely the study pins down the sensitivity and the specificity.
fn precision(review: &Review) -> String {
    let paper = &review.paper;
    let intervals = RATES.into_iter().filter_map(|metric| interval(review, metric));
    let has_only_rates = review.only_table().is_none() && !review.has_conflict() && !paper.is_agreement();
    let ratios = paper.rates(Probability::HALF).filter(|_| has_only_rates).map(|rates| {
        let [positive, negative] =
            [Metric::LrPositive, Metric::LrNegative].map(|ratio| metric::value(ratio, ratio.of(rates)));
        t!("paper-ratios", positive = positive, negative = negative)
    });
    sentences(intervals.chain(ratios))
}

fn interval(review: &Review, metric: Metric) -> Option<String> {
    let Precision { printed: [value, low, high], people, is_exact, .. } = review.precision(metric)?;
    Some(t!(
        "paper-interval",
        is_exact = is_exact,
        metric = review.paper.name(metric),
        value = value,
        people = span(people, print::count),
        low = low,
        high = high,
    ))
}
