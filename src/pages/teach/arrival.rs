//! Keeps the open lesson and the link in step. The link holds the whole lesson, so it survives a reload
//! even where storage is refused.

use super::drafts::{Drafts, Status};
use super::inputs::Teach;
use crate::state::explore::Explore;
use crate::state::link::Link;
use crate::state::{Inputs, PackedLesson, Pages, Screen, State};
use leptos::prelude::*;
use lessons::{Answer, Lesson, MOST_STEPS, Step};
use words::t;

pub fn follow(state: State<Teach>, drafts: Drafts) {
    let (screen, pages) = (Screen::get(), Pages::get());
    // The page may see the next page's link before it closes.
    let is_here = move || screen.with_link(|link| link.path == Teach::PATH);
    let arrive = move || _ = untrack(|| is_here().then(|| arrive(&state.read().clone(), drafts, pages)));
    arrive();
    Effect::watch(move || screen.visit(), move |_, _, _| arrive(), false);

    Effect::new(move |last_visit: Option<u32>| {
        let (lesson, step, status, id) =
            (drafts.at_rest.get(), drafts.place.get() + 1, drafts.status.get(), drafts.id.get());
        // What is wrong with a link stays on screen until something is changed.
        let has_news = last_visit != Some(screen.visit()) && untrack(|| !screen.problems().is_empty());
        if untrack(is_here) && !has_news {
            state.edit(|teach| {
                teach.draft = if status == Status::Example { String::new() } else { id };
                teach.is_unsaved = status == Status::NotSaved;
                teach.packed = (status != Status::Example).then(|| PackedLesson::new(lesson));
                teach.step = Some(step);
            });
        }
        screen.visit()
    });
}

fn arrive(teach: &Teach, drafts: Drafts, pages: Pages) {
    let has_newest = !teach.is_unsaved || drafts.is_unsaved(&teach.draft);
    let is_open = has_newest && (teach.draft == drafts.id.get() || drafts.open(&teach.draft).is_some());
    if let Some(packed) = teach.packed.as_ref().filter(|_| !is_open) {
        drafts.open_linked(&packed.lesson);
    }
    if let Some(step) = teach.step {
        drafts.place.set((step - 1).min(drafts.lesson.read().steps.len()));
    }
    let Some(step) = teach.added.as_ref().and_then(|link| step_of(link, pages)) else { return };
    if drafts.status.get() == Status::Example {
        let mut lesson = Lesson::blank(t!("builder-untitled"), "");
        lesson.steps = vec![step];
        drafts.create(lesson);
    } else if drafts.lesson.read().steps.len() < MOST_STEPS {
        drafts.edit(|lesson, place| {
            *place = lesson.steps.len();
            lesson.steps.push(step);
        });
    } else {
        drafts.notice.set(Some(t!("builder-most-steps", most = MOST_STEPS)));
    }
}

/// A step of a built-in lesson, or else a screen. One that asks becomes a question.
fn step_of(link: &Link, pages: Pages) -> Option<Step> {
    if let Some(id) = link.path.strip_prefix("learn/") {
        let steps = &lessons::built_in().iter().find(|lesson| lesson.id == id)?.steps;
        let number: usize = link.get("step").and_then(|step| step.parse().ok()).unwrap_or(1);
        return steps.get(number.wrapping_sub(1)).or(steps.last()).cloned();
    }
    let mut screen = link.clone();
    // The story has no panels, but Explore has the same keys.
    if pages.for_step(link).is_none() {
        screen = Explore::of(link).link();
        screen.set("show", pages.page(&screen)?.main_panel()?);
    }
    screen.set("ask", "");
    let mut step = Step::on(&screen.to_string());
    if let Some(name) = link.get("ask") {
        step.set_task(step.task_with(Answer::Result(name.into())));
        step.scene = step.usual_scene(&pages);
    }
    Some(step)
}
