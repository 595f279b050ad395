use super::inputs::Learn;
use crate::components::{PageLink, SingleButton};
use crate::state::Inputs;
use crate::state::mastery::Mastery;
use leptos::prelude::*;
use lessons::mastery::{Record, STREAK, Standing};
use lessons::practice::Kind;
use words::t;

/// How each kind of problem has gone.
#[component]
pub fn MasteryCard(
    /// The set number that each kind's link takes its problems from.
    #[prop(into)]
    seed: Signal<u64>,
) -> impl IntoView {
    view! {
        <section class="quiz mastery">
            <h2>{t!("practice-mastery")}</h2>
            <ul>{Kind::ALL.map(|kind| view! { <KindStanding kind seed /> })}</ul>
            <ClearMastery />
        </section>
    }
}

/// One kind, with a dot for each right answer in a row.
#[component]
fn KindStanding(
    /// The kind.
    kind: Kind,
    /// The set number for its link.
    seed: Signal<u64>,
) -> impl IntoView {
    let mastery = Mastery::get();
    let standing = Memo::new(move |_| mastery.record().standing(kind));
    let link = move || {
        let (set, number) = mastery.record().extra(seed.get(), kind);
        Learn::Practice { set, number: if standing.get() == Standing::NotTried { 1 } else { number } }.link()
    };
    let streak = move || match standing.get() {
        Standing::NotTried | Standing::Missed => 0,
        Standing::Learning(right) => right,
        Standing::Mastered => STREAK,
    };
    let words = move || match standing.get() {
        Standing::NotTried => t!("practice-not-tried"),
        Standing::Missed => t!("practice-missed"),
        Standing::Learning(right) => t!("practice-learning", right = right, needed = STREAK),
        Standing::Mastered => t!("practice-mastered"),
    };
    let dot = move |place: usize| view! { <i class:won=move || place < streak()></i> };
    view! {
        <li
            class:missed=move || standing.get() == Standing::Missed
            class:mastered=move || standing.get() == Standing::Mastered
        >
            <PageLink link>{kind.name()}</PageLink>
            <span class="standing">{words}</span>
            <span class="streak" aria-hidden="true">{(0..STREAK).map(dot).collect_view()}</span>
        </li>
    }
}

/// One button that clears the record and then undoes that, so that it keeps the focus.
#[component]
fn ClearMastery() -> impl IntoView {
    let (mastery, cleared) = (Mastery::get(), RwSignal::new(Record::default()));
    let is_empty = Memo::new(move |_| mastery.record().is_empty());
    let can_undo = move || is_empty.get() && !cleared.read().is_empty();
    let switch = move |()| {
        let restored = if is_empty.get_untracked() { cleared.get_untracked() } else { Record::default() };
        cleared.set(mastery.edit(|record| std::mem::replace(record, restored)));
    };
    let note = move || {
        if can_undo() { t!("practice-cleared") } else { t!("practice-mastery-rule", needed = STREAK) }
    };
    view! {
        <p class="note" role="status">{note}</p>
        <Show when=move || !is_empty.get() || can_undo()>
            <SingleButton on_press=switch attr:class="quiet">
                {move || if can_undo() { t!("practice-undo") } else { t!("practice-clear") }}
            </SingleButton>
        </Show>
    }
}
