use super::inputs::{LARGEST_NUMBER, Learn};
use super::mastery::MasteryCard;
use super::navigation::link_to;
use super::problem::{ProblemTree, Solution};
use super::set_fields::SetFields;
use crate::components::quiz::{AfterGuess, QuizCard};
use crate::components::{Keyed, PageHeading, PageLink, SingleButton};
use crate::state::State;
use crate::state::mastery::Mastery;
use leptos::html::H2;
use leptos::prelude::*;
use lessons::Guess;
use lessons::mastery::FIRST_EXTRA;
use lessons::practice::{Aid, Kind, Problem, ProblemSet};
use words::t;

/// A set, and the number of one of its problems.
type Place = (ProblemSet, u64);

/// One problem after another, from a set that the user can choose.
#[component]
pub fn Practice() -> impl IntoView {
    let state = State::<Learn>::get();
    let place = move || match *state.read() {
        Learn::Practice { set, number } => (set, number),
        _ => (ProblemSet::FIRST, 1),
    };
    // A problem takes the focus from the button that led to it, but not from a field that is being typed in.
    let takes_focus = StoredValue::new(false);
    let start = move |set: ProblemSet| {
        takes_focus.set_value(false);
        state.edit(|learn| *learn = Learn::Practice { set, number: 1 });
    };
    view! {
        <PageHeading title=t!("practice-heading") />
        <div class="practice">
            <Keyed value=place children=move |place: Place| view! { <Turn place takes_focus /> } />
            <div class="practice-side screen-only">
                <MasteryCard seed=move || place().0.seed />
                <div class="quiz">
                    <SetFields set=move || place().0 on_change=start />
                    <p class="note">{t!("practice-same-for-all")}</p>
                </div>
            </div>
        </div>
    }
}

/// A problem of the set, and any extra ones of a kind that was missed. Those leave the link alone, so a
/// class keeps to the same numbered problems.
#[component]
fn Turn(
    /// The set's own problem.
    place: Place,
    /// Whether a new problem's title takes the focus.
    takes_focus: StoredValue<bool>,
) -> impl IntoView {
    let ((set, number), mastery, extra) = (place, Mastery::get(), RwSignal::new(None::<Place>));
    let next = link_to(Learn::Practice { set, number: number % LARGEST_NUMBER + 1 });
    let due = Memo::new(move |_| mastery.record().due(set));
    let offer = move |kind: Kind| {
        let open = move |()| extra.set(Some(mastery.record().extra(set.seed, kind)));
        let label = t!("practice-again", kind = kind.slug());
        view! { <SingleButton on_press=open attr:class="primary">{label}</SingleButton> }
    };
    let problem = move |extra: Option<Place>| {
        view! {
            <PracticeProblem place=extra.unwrap_or(place) takes_focus>
                {move || due.get().map(offer)}
                {move || {
                    let class = if due.get().is_some() { "quiet" } else { "primary" };
                    view! { <PageLink link=next class>{t!("practice-next")}</PageLink> }
                }}
            </PracticeProblem>
        }
    };
    view! { <Keyed value=move || extra.get() children=problem /> }
}

/// A problem, and then its worked solution.
#[component]
fn PracticeProblem(
    /// Which problem.
    place: Place,
    /// Whether the title takes the focus. It is set once this problem is answered, for the next one.
    takes_focus: StoredValue<bool>,
    /// The ways on.
    children: ChildrenFn,
) -> impl IntoView {
    let ((set, number), mastery, guess) = (place, Mastery::get(), RwSignal::new(None::<Guess>));
    let Problem { quiz, aid, solution } = set.problem(number)?;
    let (given, rows, tree) = match aid {
        Aid::Table(counts) => (Some(counts.0), None, None),
        Aid::Rows(grid) => (None, Some(grid), None),
        Aid::Tree(rates) => (None, None, Some(rates)),
        Aid::BlankTable | Aid::None => (None, None, None),
    };
    let kind = set.kind_of(number).name();
    let title = match number {
        FIRST_EXTRA.. => t!("practice-extra-title", kind = kind),
        _ => t!("practice-title", number = number, kind = kind),
    };
    let heading = NodeRef::<H2>::new();
    if takes_focus.get_value() {
        Effect::new(move || _ = heading.get().map(|heading| heading.focus()));
    }
    let on_first_try = move |is_right: bool| mastery.edit(|record| record.note(set, number, is_right));
    let on_guess = move |made: Guess| {
        takes_focus.set_value(true);
        guess.set(Some(made));
    };
    Some(view! {
        <section class="problem">
            <h2 node_ref=heading tabindex="-1">{title}</h2>
            <QuizCard quiz given rows guess on_guess on_first_try />
            <AfterGuess guess>
                <p class="row ways-on">{children()}</p>
                <div class="solution">
                    <h3>{t!("practice-solution")}</h3>
                    <Solution lines=solution.clone() />
                    {tree.map(|rates| view! { <ProblemTree rates /> })}
                </div>
            </AfterGuess>
        </section>
    })
}
