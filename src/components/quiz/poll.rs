use super::{AfterGuess, GuessPlot, QuizCard};
use crate::state::{OwnQuestion, Pages, Screen};
use leptos::prelude::*;
use lessons::{Guess, ask_first, input_table};
use words::Hook;

/// A screen as a class poll. The first guess stands, and the screen appears with the answer. The question
/// keeps the numbers that it was set with, wherever the controls go afterwards.
#[component]
pub fn Poll(
    /// The result that is asked for.
    name: String,
    /// The page's own wording and slips, for the results that it has them for.
    own: OwnQuestion,
    /// As the controls are now.
    results: Signal<Vec<Hook>>,
    /// The inputs in words.
    caption: Signal<String>,
    /// The screen's panels.
    children: ChildrenFn,
) -> impl IntoView {
    let link = untrack(|| Screen::get().link());
    let posed = own(&link, &name);
    // A caption has no room for a list of counts.
    let rows = posed.is_none().then(|| input_table(&link.to_string(), &Pages::get())).flatten();
    let (quiz, given) = posed.unwrap_or_else(|| {
        let key = |key: &str| link.get(key).map(String::from);
        ask_first::of_result(&name, &results.get_untracked(), caption.get_untracked(), key)
    });
    let (expected, guess, is_of_ppv) = (quiz.expected.clone(), RwSignal::new(None::<Guess>), name == "ppv");
    let live = move || ask_first::value(&name, &results.read());
    view! {
        <div class="learn asking" data-answered=move || guess.read().is_some().then_some("true")>
            <QuizCard quiz given rows guess has_one_try=true on_guess=move |made: Guess| guess.set(Some(made))>
                <GuessPlot expected guess live />
            </QuizCard>
        </div>
        <AfterGuess guess is_of_ppv children />
    }
}
