use leptos::either::Either;
use leptos::prelude::*;
use lessons::{Branch, Expected};
use metrics::Unit;
use words::t;

/// A place on paper for the answer.
#[component]
pub fn AnswerBlank(
    /// The answer, of which only the kind shows.
    expected: Expected,
) -> impl IntoView {
    let line = match expected {
        Expected::Number { answer, .. } => {
            t!("practice-sheet-blank", is_percentage = answer.unit() == Some(Unit::Percent))
        }
        Expected::Choice { options, .. } => options.iter().map(|it| format!("☐\u{a0}{it}\u{2003}")).collect(),
        Expected::Tree(_) => {
            let branch = |branch: Branch| view! { <label><span>{branch.name()}</span><i /></label> };
            return Either::Right(view! {
                <div class="branches on-paper">
                    <b>{t!("quiz-tree-top")}</b>
                    {Branch::ALL.map(branch)}
                </div>
            });
        }
    };
    Either::Left(view! { <p class="blank">{line}</p> })
}
