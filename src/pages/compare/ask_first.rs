//! This page's own questions for `ask=`.

use super::finding::Verdict;
use super::inputs::Comparison;
use super::report::{difference_in_words, rates_in_words};
use crate::state::Inputs;
use crate::state::link::Link;
use lessons::ask_first::Posed;
use lessons::{Expected, Quiz};
use words::{Text, sentences, t};

/// A difference is asked for as which test is better.
pub fn question(link: &Link, name: &str) -> Option<Posed> {
    let inputs = Comparison::of(link);
    let place = ["sensitivity_difference", "specificity_difference"].iter().position(|&slug| slug == name)?;
    let finding = &inputs.findings().into_iter().nth(place).filter(|it| it.verdict() != Verdict::Missing)?;
    let names = inputs.names();
    let mut options: Vec<_> = names.iter().map(|name| t!("compare-ask-clearly", name = name)).collect();
    options.push(t!("compare-verdict", verdict = Verdict::Unclear.slug()));
    let right = match finding.verdict() {
        Verdict::Clear => usize::from(*finding.leader(&names) == names[1]),
        _ => 2,
    };
    let reason = sentences([difference_in_words(finding), finding.remark()]);
    let quiz = Quiz {
        scene: Text::new(sentences([inputs.origin(), rates_in_words(&inputs, finding)])),
        ask: t!("compare-ask", is_sensitivity = finding.is_sensitivity),
        expected: Expected::Choice { options, right, reasons: vec![reason; 3] },
    };
    Some((quiz, None))
}
