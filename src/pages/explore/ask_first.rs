//! Explore's own questions for `ask=`.

use super::Explore;
use crate::state::Inputs;
use crate::state::link::Link;
use lessons::ask_first::{Posed, quiz};
use lessons::{Expected, Quantity};
use metrics::Metric;
use words::t;

pub fn question(link: &Link, name: &str) -> Option<Posed> {
    let Explore { rates, cohort_size, names, .. } = Explore::of(link);
    let of_metric = |metric| quiz(metric, rates, cohort_size, &names);
    if name != "nne" {
        return Metric::OF_A_TEST.into_iter().find(|metric| metric.definition().slug == name).map(of_metric);
    }
    let ((mut quiz, given), ppv) =
        (of_metric(Metric::Ppv), Metric::Ppv.of(rates).ok().filter(|&ppv| ppv > 0.0)?);
    (quiz.ask, quiz.expected) = (t!("workload-ask"), Expected::plain(Quantity::new(name, ppv.recip())));
    Some((quiz, given))
}
