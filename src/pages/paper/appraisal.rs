//! Six things to ask of a paper. The page works out what it can, and gives no overall score.

use super::questions::QUESTIONS;
use super::{Review, finding};
use crate::state::Inputs;
use metrics::paper::Rounding;
use metrics::{Counts, Group, Interval, Level, Metric, Probability, Rates};
use words::estimates::{method_name, printed};
use words::{metric, print, sentences, t};

const RATES: [Metric; 2] = [Metric::Sensitivity, Metric::Specificity];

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

pub const PARTS: [Part; 6] = [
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
        worked_out: Some(in_real_use),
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
    format!(
        "{}\n{} {}\n\n{}",
        review.paper.caption(),
        finding::in_words(review),
        finding::explanations(review).unwrap_or_default(),
        (1..).zip(PARTS).map(line).collect::<Vec<_>>().join("\n")
    )
}

/// The accuracy, against that of ignoring the test.
fn baseline(review: &Review) -> String {
    let groups = review.only_table().map_or(review.paper.groups(), |table| {
        [Group::DISEASED, Group::HEALTHY].map(|group| Some(table.people(group)))
    });
    let Some((diseased, healthy)) = groups[0].zip(groups[1]).filter(|&groups| groups != (0, 0)) else {
        return t!("paper-baseline-unknown");
    };
    let share = |people: u64| people as f64 / (diseased + healthy) as f64;
    let best = print::percent(share(diseased.max(healthy)));
    let best_guess = t!("best-guess", is_positive = diseased > healthy, accuracy = best);
    sentences(accuracy(review, Probability::nearest(share(diseased))).into_iter().chain([best_guess]))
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
    let intervals = RATES
        .into_iter()
        .filter_map(|metric| exact_interval(review, metric).or_else(|| rough_interval(review, metric)));
    let has_only_rates = review.only_table().is_none() && !review.has_conflict() && !paper.is_agreement();
    let ratios = paper.rates(Probability::HALF).filter(|_| has_only_rates).map(|rates| {
        let [positive, negative] =
            [Metric::LrPositive, Metric::LrNegative].map(|ratio| metric::value(ratio, ratio.of(rates)));
        t!("paper-ratios", positive = positive, negative = negative)
    });
    sentences(intervals.chain(ratios))
}

fn exact_interval(review: &Review, metric: Metric) -> Option<String> {
    let ((estimate, people), name) = (review.exact(metric)?, review.paper.name(metric));
    let [value, low, high] = printed(estimate);
    Some(t!("paper-interval", metric = name, value = value, people = people, low = low, high = high))
}

fn rough_interval(review: &Review, metric: Metric) -> Option<String> {
    let ((Interval { low, high, .. }, people), figure) = (review.rough(metric)?, review.paper.quote(metric)?);
    let [low, high] = [low, high].map(print::headline_percent);
    Some(t!("paper-rough-interval", figure = figure, people = people, low = low, high = high))
}

/// The PPV at the prevalence where the test would be used.
fn in_real_use(review: &Review) -> String {
    let paper = &review.paper;
    if paper.is_agreement() {
        return t!("paper-ppv-agreement");
    }
    let Some(prevalence) = paper.prevalence else {
        return t!("paper-ppv-needs-prevalence");
    };
    let ppv = match (review.only_table(), paper.rates(prevalence)) {
        (Some(table), _) => ppv_of_table(table, prevalence),
        (None, Some(_)) if review.has_conflict() => return t!("paper-ppv-conflict"),
        (None, Some(_)) => ppv_of_figures(review, prevalence),
        (None, None) => return t!("paper-ppv-needs-rates"),
    };
    sentences([ppv, t!("spectrum-effect")])
}

fn ppv_of_table(table: Counts, prevalence: Probability) -> String {
    let estimate = table.predictive_value(Metric::Ppv, prevalence, Level::default());
    let [value, low, high] = printed(estimate);
    let ppv = match estimate.interval.map(|interval| method_name(interval.method)) {
        Some(method) => t!("paper-ppv-estimate", value = value, low = low, high = high, method = method),
        None => value,
    };
    ppv_at(prevalence, ppv)
}

fn ppv_of_figures(review: &Review, prevalence: Probability) -> String {
    let [sensitivity, specificity] = RATES.map(|metric| possible(review, metric).map(Probability::nearest));
    let ends = [0, 1].map(|end| {
        let rates = Rates { sensitivity: sensitivity[end], specificity: specificity[end], prevalence };
        Metric::Ppv.of(rates).map(print::headline_percent)
    });
    match ends {
        [Ok(least), Ok(most)] if least == most => ppv_at(prevalence, t!("paper-ppv-about", value = least)),
        [Ok(least), Ok(most)] => {
            t!("paper-ppv-range", prevalence = print::rate(prevalence), least = least, most = most)
        }
        _ => ppv_at(prevalence, t!("not-defined")),
    }
}

fn ppv_at(prevalence: Probability, ppv: String) -> String {
    t!("paper-ppv", prevalence = print::rate(prevalence), ppv = ppv)
}

/// The least and the most that a printed sensitivity or specificity may stand for.
fn possible(review: &Review, metric: Metric) -> [f64; 2] {
    let (paper, fits, fraction) = (&review.paper, review.whole_fits(), metric.definition().fraction);
    let rounding = fits.map_or(Rounding::Nearest, |fits| fits.rounding);
    let printed = paper.figure(metric).map_or([0.0, 1.0], |figure| rounding.range(figure));
    let group = paper.groups()[usize::from(metric == Metric::Specificity)].filter(|&people| people > 0);
    fits.zip(group).map_or(printed, |(fits, people)| {
        [fits.least, fits.most].map(|counts| counts.people(fraction.numerator) as f64 / people as f64)
    })
}
