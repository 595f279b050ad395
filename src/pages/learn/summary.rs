use super::contents::LessonCard;
use crate::components::{PageLink, Prose, Title};
use crate::state::link::Link;
use leptos::prelude::*;
use lessons::Lesson;
use words::{Text, t};

/// What to remember, and where to go next.
#[component]
pub fn Summary(
    /// The lesson that has ended.
    lesson: &'static Lesson,
    /// Where the next lesson is, if there is one.
    next_place: usize,
) -> impl IntoView {
    let point = |point: Text| view! { <li><Prose text=Signal::stored(point) /></li> };
    let next = lessons::built_in().get(next_place).map(|lesson| {
        view! {
            <h2>{t!("learn-up-next")}</h2>
            <LessonCard lesson place=next_place />
        }
    });
    view! {
        <Title text=t!("learn-remember") />
        <ul class="points">{lesson.points().into_iter().map(point).collect_view()}</ul>
        <div class="up-next">
            {next}
            <PageLink link=Link::to("learn/practice") class="practise">{t!("learn-practise")}</PageLink>
        </div>
    }
}
