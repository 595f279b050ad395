//! Learn's front page: the story, and then the lessons as a path.

use super::Learn;
use super::picture::Picture;
use crate::components::{PageHeading, PageLink, SingleButton};
use crate::state::Inputs;
use crate::state::link::Link;
use crate::state::progress::Progress;
use leptos::prelude::*;
use lessons::Lesson;
use words::t;

/// How many people the story follows, unless its link says otherwise.
const STORY_PEOPLE: u64 = 10_000;

/// Every lesson, with how far the learner has got.
#[component]
pub fn Contents() -> impl IntoView {
    let lessons: Vec<_> = lessons::built_in().iter().enumerate().collect();
    let parts = lessons.chunk_by(|(_, first), (_, second)| first.part() == second.part());
    let part = |lessons: &[(usize, &'static Lesson)]| {
        let heading = lessons.first().map(|(_, lesson)| lesson.part()).filter(|part| !part.is_empty());
        let card =
            |&(place, lesson): &(usize, &'static Lesson)| view! { <li><LessonCard lesson place /></li> };
        let cards: Vec<_> = lessons.iter().map(card).collect();
        view! {
            <section class="part">
                <h2>{heading.unwrap_or_else(|| t!("learn-more-lessons"))}</h2>
                <ol>{cards}</ol>
            </section>
        }
    };
    let parts: Vec<_> = parts.map(part).collect();
    view! {
        <div class="path">
            <PageHeading title=t!("learn-title") />
            <section class="hero">
                <div>
                    <h2>{t!("learn-story-title")}</h2>
                    <p>{t!("learn-story-about", people = STORY_PEOPLE)}</p>
                    <PageLink link=Link::to("story") class="primary onwards">{t!("learn-story-start")}</PageLink>
                </div>
                <Picture name="story" />
            </section>
            {parts}
            <ClearProgress />
        </div>
    }
}

/// A link to the first step of a lesson that is not done yet.
#[component]
pub fn LessonCard(
    /// The lesson.
    lesson: &'static Lesson,
    /// Its place among the built-in ones.
    place: usize,
) -> impl IntoView {
    let (progress, steps) = (Progress::get(), lesson.steps.len());
    let to_do = move || (1..=steps).filter(move |&step| !progress.has(&lesson.id, step));
    let link = move || Learn::Lesson { place, step: to_do().next().unwrap_or(1) }.link();
    let done = Memo::new(move |_| steps - to_do().count());
    let status = move || match done.get() {
        0 => None,
        done if done == steps => Some(t!("learn-done")),
        done => Some(t!("learn-partly-done", done = done, steps = steps)),
    };
    view! {
        <PageLink link class="lesson-card">
            <Picture name=lesson.picture.as_deref().unwrap_or("positive") />
            <b>{lesson.title()}</b>
            <span class="teaser">{lesson.question()}</span>
            <span
                class="progress"
                class:finished=move || done.get() == steps
                style=("--done", move || (done.get() as f64 / steps.max(1) as f64).to_string())
            >
                {status}
            </span>
        </PageLink>
    }
}

/// One button that clears the progress and then undoes that, so that it keeps the focus.
#[component]
fn ClearProgress() -> impl IntoView {
    let (progress, cleared) = (Progress::get(), RwSignal::new(None::<String>));
    let is_cleared = move || cleared.read().is_some();
    let switch = move |()| match cleared.get_untracked() {
        Some(entries) => {
            progress.add(&entries);
            cleared.set(None);
        }
        None => cleared.set(Some(progress.clear())),
    };
    let label = move || if is_cleared() { t!("learn-progress-undo") } else { t!("learn-progress-clear") };
    let note = move || if is_cleared() { t!("learn-progress-cleared") } else { t!("learn-progress-kept") };
    view! {
        <Show when=move || !progress.is_empty() || is_cleared()>
            <p class="row">
                <SingleButton on_press=switch>{label}</SingleButton>
                <span class="note" role="status">{note}</span>
            </p>
        </Show>
    }
}
