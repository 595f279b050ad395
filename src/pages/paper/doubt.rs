//! The largest reason for doubt: figures that cannot all be true, then the design, then small numbers.

use super::Review;
use super::review::{Precision, RATES, span};
use words::{Text, print, text};

/// Each flaw as a question and its answer, the worst first. A number is how many times larger Lijmer et al.
/// (JAMA 1999;282:1061) found the diagnostic odds ratio. The places of the others are a judgement.
const FLAWS: [(&str, &str); 9] = [
    ("reference", "test"),
    ("patients", "cases"),      // 3.0
    ("reference", "different"), // 2.2
    ("threshold", "same"),
    ("threshold", "unstated"), // 1.7
    ("patients", "unstated"),  // 1.4
    ("reference", "partial"),  // 1.3, for not being blinded
    ("reference", "unstated"),
    ("subgroups", "differ"),
];

/// The questions that could show a flaw.
const DESIGN: [&str; 4] = ["patients", "threshold", "reference", "subgroups"];

/// A wider 95% interval for a rate counts as small numbers. It is 5 points to each side.
const WIDEST: f64 = 0.1;

pub fn largest(review: &Review) -> Text {
    let paper = &review.paper;
    let open = DESIGN.into_iter().filter(|key| paper.answer_to(key).is_none()).count();
    let precisions = RATES.map(|metric| Some((metric, review.precision(metric)?)));
    let width = |precision: &Precision| precision.interval.high - precision.interval.low;
    let few = precisions.iter().flatten().filter(|(_, precision)| width(precision) > WIDEST);
    let few = few.max_by(|(_, first), (_, second)| width(first).total_cmp(&width(second)));
    let flaw = FLAWS.into_iter().find(|&(key, answer)| paper.answer_to(key) == Some(answer));
    let (doubt, open) = match flaw {
        // No answer could outrank these two.
        _ if review.has_conflict() => ("conflict".into(), 0),
        _ if paper.is_agreement() => ("reference-test".into(), 0),
        Some((key, answer)) => (format!("{key}-{answer}"), open),
        None if few.is_some() => ("few".into(), open),
        None if open == 0 && precisions.iter().all(Option::is_some) => return text!("paper-doubt-none"),
        None => return text!("paper-doubt-unknown", open = open),
    };
    let (metric, people) =
        few.map(|(metric, precision)| (paper.name(*metric), precision.people)).unwrap_or_default();
    text!(
        "paper-doubt",
        open = open,
        doubt = doubt,
        metric = metric,
        people = span(people, print::count),
        most = people[1],
    )
}
