use super::inputs::{LARGEST_NUMBER, Learn};
use super::navigation::{SectionTitle, Trail, link_to};
use super::problem::{ProblemTree, Solution};
use super::set_fields::SetFields;
use crate::components::quiz::{AfterGuess, QuizCard};
use crate::components::{Keyed, PageLink};
use crate::state::State;
use leptos::prelude::*;
use lessons::Guess;
use lessons::practice::{Aid, Problem, ProblemSet};
use words::t;

/// One problem after another, from a set that the user can choose.
#[component]
pub fn Practice() -> impl IntoView {
    let state = State::<Learn>::get();
    let place = move || match *state.read() {
        Learn::Practice { set, number } => (set, number),
        _ => (ProblemSet::FIRST, 1),
    };
    let problem = |(set, number): (ProblemSet, u64)| view! { <PracticeProblem set number /> };
    let start = move |set: ProblemSet| state.edit(|learn| *learn = Learn::Practice { set, number: 1 });
    view! {
        <Trail />
        <Keyed value=place children=problem />
        <div class="quiz screen-only">
            <SetFields set=move || place().0 on_change=start />
            <p class="note">{t!("practice-same-for-all")}</p>
        </div>
    }
}

/// A problem, and then its worked solution.
#[component]
fn PracticeProblem(
    /// The set that it is from.
    set: ProblemSet,
    /// From 1.
    number: u64,
) -> impl IntoView {
    let (Problem { quiz, aid, solution }, guess) = (set.problem(number), RwSignal::new(None::<Guess>));
    let (given, tree) = match aid {
        Aid::Table(counts) => (Some(counts.0), None),
        Aid::Tree(rates) => (None, Some(rates)),
        Aid::BlankTable | Aid::None => (None, None),
    };
    let next = link_to(Learn::Practice { set, number: number % LARGEST_NUMBER + 1 });
    view! {
        <SectionTitle text=t!("practice-title", number = number.to_string()) />
        <QuizCard quiz given guess on_guess=move |made: Guess| guess.set(Some(made)) />
        <AfterGuess guess>
            <div class="quiz">
                <Solution lines=solution.clone() />
                {tree.map(|rates| view! { <ProblemTree rates /> })}
                <PageLink link=next class="primary">{t!("practice-next")}</PageLink>
            </div>
        </AfterGuess>
    }
}
