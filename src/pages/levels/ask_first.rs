use super::inputs::Levels;
use crate::components::quiz::Poll;
use crate::state::State;
use leptos::either::Either;
use leptos::prelude::*;
use lessons::{Expected, Quantity, Quiz};
use words::{print, t, text};

/// The screen as a class poll.
#[component]
pub fn AskFirst(
    /// The panels.
    children: ChildrenFn,
) -> impl IntoView {
    let state = State::<Levels>::get();
    match untrack(|| quiz(&state.read())) {
        Some(quiz) => Either::Left(view! {
            <Poll quiz live=move || state.read().posttest_hook().value>
                {children()}
            </Poll>
        }),
        None => Either::Right(children()),
    }
}

/// The post-test probability as a question, unless it has no plain answer.
fn quiz(inputs: &Levels) -> Option<Quiz> {
    let chance = inputs.chance().filter(|chance| !chance.is_in_doubt)?;
    let condition = inputs.shown_names().condition();
    let scene = text!(
        "levels-quiz-scene",
        pretest = print::rate(inputs.pretest()),
        condition = &condition,
        result = inputs.result_name(),
        ratio = print::ratio(inputs.ratio(inputs.result).value.ok()?),
    );
    let answer = Quantity::new("posttest", chance.value.get()).as_headline();
    let expected = Expected::Number { answer, slips: Vec::new(), working: None };
    Some(Quiz { scene, ask: t!("levels-quiz-ask", condition = condition), expected })
}
