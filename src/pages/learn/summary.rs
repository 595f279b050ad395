use super::Learn;
use super::contents::LessonCard;
use super::navigation::link_to;
use crate::components::lesson::Points;
use crate::components::{PageLink, Title};
use leptos::prelude::*;
use lessons::Lesson;
use lessons::practice::{Mix, ProblemSet};
use words::t;

/// What to remember, and where to go next. A lesson that shares its name with a kind of problem leads to those.
#[component]
pub fn Summary(
    /// The lesson that has ended.
    lesson: &'static Lesson,
    /// Where the next lesson is, if there is one.
    next_place: usize,
) -> impl IntoView {
    let next = lessons::built_in().get(next_place).map(|lesson| {
        view! {
            <h2>{t!("learn-up-next")}</h2>
            <LessonCard lesson place=next_place />
        }
    });
    let mix = Mix::from_slug(&lesson.id).unwrap_or(Mix::Basic);
    let practice = link_to(Learn::Practice { set: ProblemSet { mix, ..ProblemSet::FIRST }, number: 1 });
    view! {
        <Title text=t!("learn-remember") />
        <Points points=lesson.points() />
        <div class="up-next">
            {next}
            <PageLink link=practice class="practise">{t!("learn-practise")}</PageLink>
        </div>
    }
}
