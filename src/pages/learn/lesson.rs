//! A built-in lesson, which records the learner's progress.

use super::Learn;
use super::navigation::link_to;
use super::player::{Player, Playing};
use super::seed::OwnSeed;
use super::summary::Summary;
use crate::components::{Deferred, PageLink};
use crate::state::progress::Progress;
use crate::state::{Pages, State};
use leptos::prelude::*;
use lessons::{AS_WRITTEN, Attempt};
use words::t;

/// A lesson, once the pages that its numbers come from have loaded.
#[component]
pub fn LessonSection(
    /// Its place among the built-in ones.
    place: usize,
) -> impl IntoView {
    let (lesson, pages) = (lessons::built_in().get(place)?, Pages::get());
    let (state, progress) = (State::<Learn>::get(), Progress::get());
    let number = Memo::new(move |last| match *state.read() {
        Learn::Lesson { step, .. } => step,
        _ => last.copied().unwrap_or(1),
    });
    let player = move |()| {
        let seed = if lesson.ranges(&pages).is_empty() { AS_WRITTEN } else { OwnSeed::keep(lesson).get() };
        let playing = Playing {
            lesson: StoredValue::new(lesson.for_student(seed, &pages)),
            // Going back to a question shows its answer again, until the lesson is left.
            attempt: RwSignal::new(Attempt::resume(lesson, "")),
            number: number.into(),
            on_try: Callback::new(|_| ()),
            on_done: Callback::new(move |step| progress.record(&lesson.id, step)),
            summary: (move || view! { <Summary lesson next_place=place + 1 /> }).into(),
            onwards: Some(match lessons::built_in().get(place + 1) {
                Some(_) => (Learn::Lesson { place: place + 1, step: 1 }, t!("learn-next-lesson")),
                None => (Learn::Contents, t!("learn-all-lessons")),
            }),
            is_marked: false,
        };
        view! {
            <Player playing>
                <PageLink link=link_to(Learn::Contents)>{t!("learn-all-lessons")}</PageLink>
            </Player>
        }
    };
    Some(view! { <Deferred load=move || pages.load_for(lesson) children=player /> })
}
