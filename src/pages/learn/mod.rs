//! Lessons, practice, worksheets and the glossary.

mod contents;
mod course;
mod glossary;
mod inputs;
mod lesson;
mod marks;
mod mastery;
mod navigation;
mod picture;
mod player;
mod practice;
mod problem;

mod seed;
mod set_fields;
mod shared;
mod summary;
mod worksheet;

pub use glossary::GlossaryEntry;

use crate::components::Keyed;
use crate::state::{PageInfo, State};
use contents::Contents;
use glossary::Glossary;
use inputs::{Learn, Shared};
use leptos::prelude::*;
use lesson::LessonSection;
use picture::PictureSymbols;
use practice::Practice;
use shared::SharedLesson;
use worksheet::Worksheet;

pub static PAGE: PageInfo = PageInfo::new::<Learn>(&[], || view! { <LearnPage /> }.into_any());

/// The inputs without what a section's own fields change, so that typing does not rebuild those fields.
#[derive(Clone, PartialEq)]
enum Section {
    Contents,
    Shared(Shared),
    Lesson { place: usize },
    Practice,
    Worksheet,
    Glossary,
}

/// Whichever section the link is to.
#[component]
fn LearnPage() -> impl IntoView {
    let state = State::<Learn>::provide();
    let section = move || match *state.read() {
        Learn::Contents => Section::Contents,
        Learn::Lesson { place, .. } => Section::Lesson { place },
        Learn::Shared { ref shared, .. } => Section::Shared(shared.clone()),
        Learn::Practice { .. } => Section::Practice,
        Learn::Worksheet(_) => Section::Worksheet,
        Learn::Glossary { .. } => Section::Glossary,
    };
    let build = |section: Section| match section {
        Section::Contents => view! { <Contents /> }.into_any(),
        Section::Lesson { place } => view! { <LessonSection place /> }.into_any(),
        Section::Shared(shared) => view! { <SharedLesson shared /> }.into_any(),
        Section::Practice => view! { <Practice /> }.into_any(),
        Section::Worksheet => view! { <Worksheet /> }.into_any(),
        Section::Glossary => view! { <Glossary /> }.into_any(),
    };
    view! {
        <div class="learn">
            <Keyed value=section children=build />
            <PictureSymbols />
        </div>
    }
}
