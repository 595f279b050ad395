//! Lessons, practice, worksheets and the glossary.

mod contents;
mod figure;
mod glossary;
mod inputs;
mod lesson;
mod mastery;
mod moving;
mod navigation;
mod picture;
mod practice;
mod problem;
mod screens;
mod set_fields;
mod step;
mod summary;
mod worksheet;

pub use glossary::GlossaryEntry;

use crate::components::Keyed;
use crate::state::{PageInfo, State};
use contents::Contents;
use glossary::Glossary;
use inputs::Learn;
use leptos::prelude::*;
use lesson::LessonSection;
use picture::PictureSymbols;
use practice::Practice;
use worksheet::Worksheet;

pub static PAGE: PageInfo = PageInfo::new::<Learn>(&[], || view! { <LearnPage /> }.into_any());

/// The inputs without what a section's own fields change, so that typing does not rebuild those fields.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    Contents,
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
        Learn::Practice { .. } => Section::Practice,
        Learn::Worksheet(_) => Section::Worksheet,
        Learn::Glossary { .. } => Section::Glossary,
    };
    let build = |section: Section| match section {
        Section::Contents => view! { <Contents /> }.into_any(),
        Section::Lesson { place } => view! { <LessonSection place /> }.into_any(),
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
