//! Every way to give the open lesson to a class.

mod figures;
mod files;
mod link;
mod quiz;

use super::drafts::Drafts;
use super::inputs::{Section, Teach};
use super::toolbar::present;
use crate::components::{Choice, Dialog, Keyed};
use crate::state::{Change, PackedLesson, Pages, Screen, State};
use files::{CoursePackage, SingleFile};
use leptos::prelude::*;
use lessons::Concern;
use link::ByLink;
use quiz::AsQuiz;
use words::{print, t};

/// The button, and its dialog.
#[component]
pub fn GiveButton() -> impl IntoView {
    let (is_open, way) = (RwSignal::new(false), RwSignal::new(0));
    view! {
        <button type="button" class="primary" on:click=move |_| is_open.set(true)>{t!("give")}</button>
        <Dialog class="share give" title=t!("give") is_open>
            <Ways way />
        </Dialog>
    }
}

/// What is wrong with the lesson, and then the ways.
#[component]
fn Ways(
    /// The place of the chosen way. It outlasts the dialog.
    way: RwSignal<usize>,
) -> impl IntoView {
    let (drafts, pages) = (Drafts::get(), Pages::get());
    let lesson = drafts.lesson.get_untracked();
    let concerns: Vec<(usize, _)> = (1..).zip(lesson.all_concerns(&pages)).collect();
    let steps_with = |is_wanted: fn(&Concern) -> bool| {
        let steps = concerns.iter().filter(|(_, concerns)| concerns.iter().any(is_wanted));
        let numbers: Vec<_> = steps.map(|(number, _)| number.to_string()).collect();
        (!numbers.is_empty()).then(|| (numbers.len(), print::list(&numbers)))
    };
    if let Some((count, steps)) = steps_with(Concern::stops_play) {
        return view! { <p class="notice" role="alert">{t!("give-broken", count = count, steps = steps)}</p> }.into_any();
    }
    let warnings = [
        steps_with(|_| true).map(|(count, steps)| t!("give-warnings", count = count, steps = steps)),
        lesson.range_warning(&pages),
    ];
    let packed = PackedLesson::new(lesson);
    let build = move |way: usize| match (way, packed.clone()) {
        (0, packed) => view! { <ByLink packed /> }.into_any(),
        (1, packed) => view! { <CoursePackage packed /> }.into_any(),
        (2, packed) => view! { <AsQuiz lesson=packed.lesson /> }.into_any(),
        (3, packed) => view! { <SingleFile packed /> }.into_any(),
        _ => view! { <InClass /> }.into_any(),
    };
    view! {
        {warnings.map(|warning| warning.map(|warning| view! { <p class="notice">{warning}</p> }))}
        <Choice
            label=t!("give-way")
            options=[t!("give-link"), t!("give-package"), t!("give-quiz"), t!("give-file"), t!("give-in-class")]
            value=way
            on_change=move |place: usize| way.set(place)
        />
        <div class="way"><Keyed value=move || way.get() children=build /></div>
    }
    .into_any()
}

/// On paper or at a projector.
#[component]
fn InClass() -> impl IntoView {
    let (screen, state, drafts) = (Screen::get(), State::<Teach>::get(), Drafts::get());
    let open = move |section: Section| move |_| state.change(Change::Jump, |teach| teach.section = section);
    view! {
        <p>{t!("give-paper-about")}</p>
        <p class="row">
            <button type="button" on:click=open(Section::Worksheet)>{t!("give-worksheet")}</button>
            <button type="button" on:click=open(Section::Key)>{t!("practice-sheet-key")}</button>
        </p>
        <p>{t!("give-present-about")}</p>
        <p><button type="button" on:click=move |_| present(screen, drafts)>{t!("learn-present")}</button></p>
    }
}
