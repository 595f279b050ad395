//! Asks what the file does not settle.

use super::{Analysis, wording};
use crate::components::{Answer, Question, listed, question};
use crate::view::{El, el, memo};
use import::reading::{Decision, Subject, next_question};
use leptos::prelude::*;
use std::rc::Rc;

pub fn view(analysis: Analysis) -> El {
    let open = memo(move || next_question(&analysis.desk.interpretation.read().decisions));
    question(move || {
        let decisions = open.get();
        let (prompt, detail) = decisions.first().map(|_| wording::question(&decisions))?;
        let (proposal, answers) = untrack(|| match &decisions[..] {
            [only] => (None, buttons(analysis, only)),
            _ => proposal(analysis, decisions),
        });
        Some(Question { prompt, detail, proposal, answers })
    })
}

fn buttons(analysis: Analysis, decision: &Decision) -> Vec<Answer> {
    let answer = |option| {
        let given = (decision.topic.clone(), import::reading::Choice::key(option));
        Answer {
            label: wording::answer(decision, option),
            on_press: Rc::new(move || analysis.answer(vec![given.clone()])),
        }
    };
    decision.options[..decision.offered].iter().map(answer).collect()
}

fn proposal(analysis: Analysis, decisions: Vec<Decision>) -> (Option<El>, Vec<Answer>) {
    let draft = RwSignal::new(
        decisions.iter().map(|decision| (decision.topic.clone(), decision.chosen.key())).collect::<Vec<_>>(),
    );
    let row = |(place, decision): (usize, &Decision)| {
        let options: Vec<_> =
            decision.options.iter().map(|option| (option.key(), wording::option(decision, option))).collect();
        let list = listed(
            &wording::label(&decision.topic, &decision.topic.column),
            Box::new(move || options.clone()),
            Box::new(move || draft.read()[place].1.clone()),
            Box::new(move |key| draft.write()[place].1 = key),
        );
        el("div").child(list).child(el("span.note").text(&wording::share(decision)))
    };
    let label =
        if decisions[0].topic.subject == Subject::Grade { "Use this order" } else { "Use these meanings" };
    let accept = Answer { label: label.into(), on_press: Rc::new(move || analysis.answer(draft.get())) };
    (Some(el("div.proposal").children(decisions.iter().enumerate().map(row))), vec![accept])
}
