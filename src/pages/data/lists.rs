//! Every decision about the file, as a list in which it can be changed.

use super::{Analysis, wording};
use crate::components::{Disclosure, Keyed, LabelledSelect};
use import::reading::{Decision, Subject, Topic, next_question};
use leptos::either::EitherOf3;
use leptos::prelude::*;
use words::t;

/// More lists of one subject than this are folded away.
const MOST_IN_SIGHT: usize = 4;

/// The four lists that most files have, and then any for what their cells mean.
#[component]
pub fn DecisionLists() -> impl IntoView {
    use Subject::*;
    let analysis = Analysis::get();
    view! {
        <DecisionList topic=Truth.of_file() />
        <DecisionList topic=Score.of_file() />
        <DecisionList topic=move || Positive.of(&analysis.column(Truth), "") />
        <DecisionList topic=move || Direction.of(&analysis.column(Score), "") />
        <ListGroup subjects=&[Diagnosis] />
        <ListGroup subjects=&[Classes] />
        <ListGroup subjects=&[PositiveResult, Result, OtherClass, Grade] />
        <ListGroup subjects=&[Oddity] />
        <ListGroup subjects=&[Thousands, Percent, Confidence, Summaries] />
        <ListGroup subjects=&[Repeats] />
    }
}

/// The list for one decision. It is there only while the file has that decision.
#[component]
pub fn DecisionList(
    /// What is decided.
    #[prop(into)]
    topic: Signal<Topic>,
) -> impl IntoView {
    let analysis = Analysis::get();
    let decision = Memo::new(move |_| analysis.decision(&topic.get()));
    let value =
        Memo::new(move |_| decision.read().as_ref().and_then(|it| chosen(analysis, it)).unwrap_or_default());
    let options = move || {
        let prompt = value.read().is_empty().then(|| (String::new(), t!("choose")));
        prompt
            .into_iter()
            .chain(decision.read().iter().flat_map(|it| options(analysis, it)))
            .collect::<Vec<_>>()
    };
    let on_change = move |key: String| {
        if !key.is_empty() {
            analysis.answer(vec![(topic.get(), key)]);
        }
    };
    let label = move || {
        decision.read().as_ref().map(|it| wording::label(&it.topic, &analysis.column(Subject::Score)))
    };
    view! {
        <Keyed value=label let:label>
            {label.map(|label| view! { <LabelledSelect label options value on_change /> })}
        </Keyed>
    }
}

/// The user's answer until the worker has caught up, and then what the worker settled on.
fn chosen(analysis: Analysis, decision: &Decision) -> Option<String> {
    let choices = analysis.choices.read();
    let pending = choices.answers.get(&decision.topic).filter(|_| !analysis.is_answered(&choices));
    let is_settled = !decision.is_open && decision.options.contains(&decision.chosen);
    pending.map(String::from).or(is_settled.then(|| decision.chosen.key()))
}

/// Each one's key and label. Columns come in the file's order.
fn options(analysis: Analysis, decision: &Decision) -> Vec<(String, String)> {
    let mut options: Vec<_> =
        decision.options.iter().map(|option| (option.key(), wording::option(decision, option))).collect();
    if let Subject::Truth | Subject::Score = decision.topic.subject {
        let interpretation = analysis.reader.interpretation.read();
        options
            .sort_by_key(|(name, _)| interpretation.columns.iter().position(|column| column.name == *name));
    }
    options
}

/// Related lists. One that is in the open question's proposal, or waits behind it, is left out.
#[component]
pub fn ListGroup(
    /// What they decide.
    subjects: &'static [Subject],
) -> impl IntoView {
    let interpretation = Analysis::get().reader.interpretation;
    let topics = move || {
        let decisions = &interpretation.read().decisions;
        let asked = next_question(decisions);
        let shown = decisions.iter().filter(|&decision| {
            subjects.contains(&decision.topic.subject)
                && (!decision.is_open || asked == std::slice::from_ref(decision))
        });
        shown.map(|decision| decision.topic.clone()).collect::<Vec<_>>()
    };
    let group = |topics: Vec<Topic>| {
        let count = topics.len();
        let lists = move || {
            let lists = topics.iter().cloned().map(|topic| view! { <DecisionList topic /> }).collect_view();
            view! { <div class="columns">{lists}</div> }
        };
        match count {
            0 => EitherOf3::A(()),
            1..=MOST_IN_SIGHT => EitherOf3::B(lists()),
            _ => EitherOf3::C(view! {
                <Disclosure class="small" summary=t!("data-change-labels", count = count)>{lists()}</Disclosure>
            }),
        }
    };
    view! { <Keyed value=topics children=group /> }
}
