use super::inputs::{Learn, Sheet};
use super::navigation::{SectionTitle, link_to};
use crate::components::{PageLink, SingleButton};
use crate::state::progress::Progress;
use leptos::prelude::*;
use lessons::Lesson;
use lessons::practice::ProblemSet;
use words::t;

/// Every lesson with how far the learner has got, and the other sections.
#[component]
pub fn Contents() -> impl IntoView {
    let progress = Progress::get();
    let tile = move |(place, lesson): (usize, &'static Lesson)| {
        let to = Learn::Lesson { place, step: 1 };
        view! { <Tile to title=lesson.title()>{move || status(lesson, progress)}</Tile> }
    };
    let practice = Learn::Practice { set: ProblemSet::FIRST, number: 1 };
    let (worksheet, glossary) = (Learn::Worksheet(Sheet::USUAL), Learn::Glossary { find: String::new() });
    view! {
        <SectionTitle text=t!("learn-lessons") />
        <p>{t!("learn-introduction")}</p>
        <ol class="tiles">{lessons::built_in().iter().enumerate().map(tile).collect_view()}</ol>
        <ClearProgress />
        <h2>{t!("learn-more")}</h2>
        <ul class="tiles">
            <Tile to=practice title=t!("learn-practice")>{t!("learn-practice-about")}</Tile>
            <Tile to=worksheet title=t!("learn-worksheets")>{t!("learn-worksheets-about")}</Tile>
            <Tile to=glossary title=t!("learn-glossary")>{t!("learn-glossary-about")}</Tile>
        </ul>
    }
}

fn status(lesson: &Lesson, progress: Progress) -> String {
    let steps = lesson.steps.len();
    match (1..=steps).filter(|&step| progress.has(&lesson.id, step)).count() {
        0 => t!("learn-not-begun", steps = steps),
        done if done == steps => t!("learn-done"),
        done => t!("learn-partly-done", done = done, steps = steps),
    }
}

/// A large link in a list.
#[component]
fn Tile(
    /// Where it leads.
    to: Learn,
    /// Its first line.
    title: String,
    /// Its small print.
    children: Children,
) -> impl IntoView {
    view! {
        <li>
            <PageLink link=link_to(to)>{title}<span class="note">{children()}</span></PageLink>
        </li>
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
