use super::Learn;
use super::navigation::{SectionTitle, Trail, link_to};
use super::step::LessonStep;
use crate::components::{PageLink, Prose};
use crate::state::progress::Progress;
use leptos::prelude::*;
use words::{Text, t};

/// A step of a lesson, or its summary.
#[component]
pub fn LessonSection(
    /// The lesson's place among the built-in ones.
    place: usize,
    /// The step, from 1. One past the last is the summary.
    number: usize,
) -> impl IntoView {
    let (lesson, progress) = (lessons::built_in().get(place)?, Progress::get());
    let at = move |step| Learn::Lesson { place, step };
    let (position, body) = match lesson.steps.get(number.checked_sub(1)?) {
        Some(step) => {
            let on_answer = move |()| progress.record(&lesson.id, number);
            let position = t!("learn-position", number = number, count = lesson.steps.len());
            (position, view! { <LessonStep step next=at(number + 1) on_answer /> }.into_any())
        }
        None => {
            let summary = view! { <Summary points=lesson.points() next_place=place + 1 /> };
            (t!("learn-summary"), summary.into_any())
        }
    };
    let previous = (number > 1).then(|| {
        view! { <PageLink link=link_to(at(number - 1))>{t!("learn-previous")}</PageLink> }
    });
    Some(view! {
        <Trail>
            <span>{position}</span>
            {previous}
        </Trail>
        <SectionTitle text=lesson.title() />
        {body}
    })
}

/// What to remember, and the way on.
#[component]
fn Summary(
    /// What to remember.
    points: Vec<Text>,
    /// Where the next lesson is, if there is one.
    next_place: usize,
) -> impl IntoView {
    let (next, label) = match lessons::built_in().get(next_place) {
        Some(next) => {
            (Learn::Lesson { place: next_place, step: 1 }, t!("learn-next-lesson", title = next.title()))
        }
        None => (Learn::Contents, t!("learn-all-lessons")),
    };
    let point = |point: Text| view! { <li><Prose text=Signal::stored(point) /></li> };
    view! {
        <div class="quiz">
            <h3>{t!("learn-remember")}</h3>
            <ul>{points.into_iter().map(point).collect_view()}</ul>
            <PageLink link=link_to(next) class="primary">{label}</PageLink>
        </div>
    }
}
