//! Every decision about the file, as a list in which it can be changed.

use super::{Analysis, threshold, wording};
use crate::components::{checkbox, disclosure, listed};
use crate::view::{El, el, fragment, memo, region, when};
use analysis::Outcome;
use import::reading::{Choice, Subject, Topic, next_question};
use leptos::prelude::*;

/// More lists of one subject than this are folded away.
const MOST_IN_SIGHT: usize = 4;

/// A list for whichever topic `topic` gives. It is there only while the file has that decision.
pub fn list(analysis: Analysis, topic: impl Fn() -> Topic + Send + Sync + 'static) -> El {
    let topic = memo(topic);
    let decision = memo(move || analysis.decision(&topic.read()));
    let chosen = move || {
        let Some(decision) = decision.get() else { return String::new() };
        let is_caught_up = analysis
            .desk
            .outcome
            .read()
            .as_ref()
            .is_some_and(|(answered, _)| answered.answers == analysis.choices.read().answers);
        let answer =
            analysis.choices.read().answers.get(&decision.topic).map(String::from).filter(|_| !is_caught_up);
        answer.unwrap_or(if decision.is_open || !decision.options.contains(&decision.chosen) {
            String::new()
        } else {
            decision.chosen.key()
        })
    };
    let options = move || {
        let Some(decision) = decision.get() else { return Vec::new() };
        let mut options: Vec<_> = decision
            .options
            .iter()
            .map(|option| (option.key(), wording::option(&decision, option)))
            .collect();
        if let Subject::Truth | Subject::Score = decision.topic.subject {
            options.sort_by_key(|(name, _)| {
                analysis.desk.interpretation.read().columns.iter().position(|column| column.name == *name)
            });
        }
        chosen().is_empty().then(|| (String::new(), "Choose…".into())).into_iter().chain(options).collect()
    };
    let on_choose =
        move |key: String| _ = (!key.is_empty()).then(|| analysis.answer(vec![(topic.get(), key)]));
    let label = memo(move || {
        decision
            .read()
            .as_ref()
            .map(|decision| wording::label(&decision.topic, &analysis.column(Subject::Score)))
    });
    region(move || {
        label
            .get()
            .map(|label| untrack(|| listed(&label, Box::new(options), Box::new(chosen), Box::new(on_choose))))
    })
}

/// The lists of some subjects. One that is in the open question's proposal, or waits behind it, is left out.
fn lists(analysis: Analysis, subjects: &'static [Subject]) -> El {
    let topics = memo(move || {
        let decisions = &analysis.desk.interpretation.read().decisions;
        let asked = next_question(decisions);
        let shown = decisions.iter().filter(|decision| {
            subjects.contains(&decision.topic.subject)
                && (!decision.is_open || asked == [(*decision).clone()])
        });
        shown.map(|decision| decision.topic.clone()).collect::<Vec<_>>()
    });
    region(move || {
        let topics = topics.get();
        let count = topics.len();
        let lists = move || {
            el("div.columns")
                .children(topics.iter().cloned().map(|topic| list(analysis, move || topic.clone())))
        };
        (count > 0).then(|| {
            untrack(|| {
                if count > MOST_IN_SIGHT {
                    disclosure("details.small", &format!("Change what {count} labels mean"), Box::new(lists))
                } else {
                    lists()
                }
            })
        })
    })
}

pub fn view(analysis: Analysis) -> El {
    let of = move |subject: Subject, column: Subject| move || subject.of(&analysis.column(column), "");
    let has_scores = move || matches!(*analysis.desk.outcome.read(), Some((_, Outcome::Scores(_))));
    let risk = of(Subject::Risk, Subject::Score);
    let is_risk = move || analysis.decision(&risk()).is_some_and(|decision| decision.chosen == Choice::Yes);
    let risk_box = move || {
        let is_ticked = move || {
            analysis.choices.read().answers.get(&risk()).map_or_else(is_risk, |key| key == Choice::Yes.key())
        };
        let on_press =
            move || analysis.answer(vec![(risk(), if is_ticked() { Choice::No } else { Choice::Yes }.key())]);
        checkbox(&wording::label(&risk(), ""), Box::new(is_ticked), Box::new(on_press))
    };
    let for_scores = move || {
        fragment().children([
            threshold::rules(analysis).list(),
            threshold::control(analysis),
            when(move || analysis.decision(&risk()).is_some(), risk_box),
        ])
    };
    el("div.columns").children([
        list(analysis, || Subject::Truth.of_file()),
        list(analysis, of(Subject::Positive, Subject::Truth)),
        lists(analysis, &[Subject::Diagnosis]),
        list(analysis, || Subject::Score.of_file()),
        list(analysis, of(Subject::Direction, Subject::Score)),
        lists(analysis, &[Subject::Classes]),
        lists(analysis, &[Subject::PositiveResult, Subject::Result, Subject::OtherClass, Subject::Grade]),
        lists(analysis, &[Subject::Oddity]),
        lists(analysis, &[Subject::Thousands, Subject::Percent, Subject::Confidence, Subject::Summaries]),
        lists(analysis, &[Subject::Repeats, Subject::TestRows, Subject::TuningRows]),
        when(has_scores, for_scores),
    ])
}
