//! A lecturer's own lesson, from a link, a single file or a course package.

use super::Learn;
use super::course::{Course, CourseNotice};
use super::inputs::Shared;
use super::marks::Marks;
use super::player::{Player, Playing, Try};
use super::seed::OwnSeed;
use crate::browser::storage::Saved;
use crate::components::{Deferred, Keyed, PageLink};
use crate::state::{PackedLesson, Pages, State};
use leptos::prelude::*;
use lessons::{AS_WRITTEN, Attempt};
use words::t;

/// The lesson, once the pages that its numbers come from have loaded.
#[component]
pub fn SharedLesson(
    /// What the link holds.
    shared: Shared,
) -> impl IntoView {
    let (pages, shared) = (Pages::get(), StoredValue::new(shared));
    let course = shared.read_value().is_reported.then(Course::join).flatten();
    let given_seed = shared.read_value().seed.or(course.map(Course::seed));
    let own_seed = given_seed.is_none().then(|| OwnSeed::keep(&shared.read_value().packed.lesson));
    let seed = move || given_seed.or(own_seed.map(OwnSeed::get)).unwrap_or(AS_WRITTEN);
    let on_restart = own_seed.map(|seed| Callback::new(move |()| seed.draw_again()));
    view! {
        <Deferred load=move || pages.load_for(&shared.read_value().packed.lesson) let:_loaded>
            <Keyed value=seed let:seed>
                <Sitting shared=shared.get_value() seed course on_restart />
            </Keyed>
        </Deferred>
    }
}

/// One student's go at it.
#[component]
fn Sitting(
    /// What the link holds.
    shared: Shared,
    /// It decides the numbers.
    seed: u64,
    /// The platform that keeps the marks, if there is one.
    course: Option<Course>,
    /// Draws another seed. There is none where the link or the platform gives it.
    on_restart: Option<Callback<()>>,
) -> impl IntoView {
    let (state, lesson) = (State::<Learn>::get(), shared.packed.lesson.for_student(seed, &Pages::get()));
    // A link with a seed is the lecturer's, whose earlier answers must not show at the projector.
    let in_tab = on_restart
        .map(|_| Saved::for_tab(&format!("posttest-attempt:{}", shared.packed.lesson.fingerprint())));
    let saved = course.map(Course::saved_attempt).or(in_tab.map(|saved| saved.text.get_untracked()));
    let attempt = RwSignal::new(Attempt::resume(&lesson, &saved.unwrap_or_default()));
    let end = lesson.steps.len() + 1;
    let first = course.and_then(Course::saved_step).unwrap_or(1).clamp(1, end);
    let number = Memo::new(move |last| match &*state.read() {
        Learn::Shared { step, .. } => step.unwrap_or(first),
        _ => last.copied().unwrap_or(first),
    });
    Effect::new(move || {
        let mut attempt = attempt.get();
        if number.get() == end {
            attempt.reach_end();
        }
        in_tab.into_iter().for_each(|saved| saved.set(attempt.save()));
        course.into_iter().for_each(|course| course.save(&attempt, number.get()));
    });
    let on_try = move |made: Try| {
        course.into_iter().for_each(|course| course.note(&made, &attempt.read_untracked()));
    };
    let on_restart = on_restart.zip(in_tab).map(|(draw_seed, saved)| {
        Callback::new(move |()| {
            saved.set(String::new());
            let start = state.read().at_step(1);
            state.jump(start);
            draw_seed.run(());
        })
    });
    let lesson = StoredValue::new(lesson);
    let playing = Playing {
        lesson,
        attempt,
        number: number.into(),
        on_try: Callback::new(on_try),
        on_done: Callback::new(|_| ()),
        summary: (move || view! { <Marks lesson attempt course on_restart /> }).into(),
        onwards: None,
        is_marked: shared.seed.is_none(),
    };
    let builder = (seed == AS_WRITTEN).then(|| shared.packed.link_to(PackedLesson::BUILDER));
    view! {
        {shared.is_reported.then(|| view! { <CourseNotice course /> })}
        <Player playing>
            {builder.map(|link| view! { <PageLink link=Signal::stored(link)>{t!("learn-edit")}</PageLink> })}
            <small>{t!("learn-not-ours")}</small>
        </Player>
    }
}
