use super::Learn;
use super::course::Course;
use super::navigation::link_to;
use crate::components::lesson::Points;
use crate::components::{PageLink, Title};
use crate::state::{Pages, State};
use leptos::prelude::*;
use lessons::{Attempt, Lesson, Reply};
use words::{print, t};

/// The end of a lecturer's lesson: the marks, and what to remember.
#[component]
pub fn Marks(
    /// With this student's numbers.
    lesson: StoredValue<Lesson>,
    /// What they did.
    attempt: RwSignal<Attempt>,
    /// The platform that keeps the marks, if there is one.
    course: Option<Course>,
    /// Starts again with other numbers.
    on_restart: Option<Callback<()>>,
) -> impl IntoView {
    let (state, pages, lesson, attempt) =
        (State::<Learn>::get(), Pages::get(), lesson.get_value(), attempt.get_untracked());
    let row = |(number, reply): (usize, Reply)| {
        let title = lesson.steps.get(number - 1).and_then(|step| step.fill(&step.title, &pages).ok());
        let title = t!("marks-step", number = number, title = title.unwrap_or_default());
        let outcome = match (reply.guess, reply.marks()) {
            (None, _) => "open",
            (_, 1.0) => "first",
            (_, 0.0) => "wrong",
            _ => "second",
        };
        let link = link_to(state.read().at_step(number));
        view! {
            <li data-outcome=outcome>
                <PageLink link>{title}</PageLink>
                <span>{t!("marks-outcome", outcome = outcome)}</span>
            </li>
        }
    };
    let (rows, count): (Vec<_>, _) = (attempt.questions().map(row).collect(), attempt.questions().count());
    let title = match count {
        0 => t!("marks-none"),
        _ => t!("marks-title", marks = print::number(attempt.marks()), count = count),
    };
    let (is_open, points) = (count > 0 && !attempt.is_complete(), lesson.points());
    let is_sent = move || course.is_some_and(|course| course.is_saved.get() && !course.is_review());
    view! {
        <Title text=title />
        {is_open.then(|| view! { <p>{t!("marks-unfinished")}</p> })}
        <Show when=is_sent>
            <p>{t!("marks-sent")}</p>
        </Show>
        {(count > 0).then(|| view! { <ul class="marks">{rows}</ul> })}
        {(!points.is_empty()).then(|| view! { <div class="up-next"><h2>{t!("learn-remember")}</h2><Points points /></div> })}
        {on_restart.map(|restart| {
            view! { <p><button type="button" on:click=move |_| restart.run(())>{t!("marks-again")}</button></p> }
        })}
    }
}
