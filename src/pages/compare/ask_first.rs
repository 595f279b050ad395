use super::finding::{Finding, Verdict};
use super::inputs::Comparison;
use super::report::{difference_in_words, rates_in_words};
use crate::components::quiz::Poll;
use crate::state::State;
use leptos::prelude::*;
use lessons::{Expected, Quiz};
use words::{Text, sentences, t};

/// The screen as a class poll.
#[component]
pub fn AskFirst(
    /// The panels.
    children: ChildrenFn,
) -> impl IntoView {
    let state = State::<Comparison>::get();
    let inputs = untrack(|| state.read().clone());
    let quiz = quiz(&inputs, &inputs.question()?);
    Some(view! {
        <Poll quiz>
            {children()}
        </Poll>
    })
}

fn quiz(inputs: &Comparison, finding: &Finding) -> Quiz {
    let names = inputs.names();
    let mut options: Vec<_> = names.iter().map(|name| t!("compare-ask-clearly", name = name)).collect();
    options.push(t!("compare-verdict", verdict = Verdict::Unclear.slug()));
    let right = match finding.verdict() {
        Verdict::Clear => usize::from(*finding.leader(&names) == names[1]),
        _ => 2,
    };
    let reason = sentences([difference_in_words(finding), finding.remark()]);
    Quiz {
        scene: Text::new(sentences([inputs.origin(), rates_in_words(inputs, finding)])),
        ask: t!("compare-ask", is_sensitivity = finding.is_sensitivity),
        expected: Expected::Choice { options, right, reasons: vec![reason; 3] },
    }
}
