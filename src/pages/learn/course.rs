//! The course platform that a packaged lesson reports to.

use super::player::Try;
use crate::browser::scorm::Api;
use crate::state::Screen;
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use lessons::course::Visit;
use lessons::{Attempt, Guess};
use words::t;

#[derive(Clone, Copy)]
pub struct Course {
    visit: StoredValue<Visit<Api>, LocalStorage>,
    /// Whether the platform took the last thing that it was told.
    pub is_saved: RwSignal<bool>,
    last_try: StoredValue<Option<(usize, Guess)>>,
}

impl Course {
    /// There is none outside a platform. It allows one visit for each page load.
    pub fn join() -> Option<Self> {
        Screen::get().lasting(|| {
            let (api, start) = (Api::initialise()?, js_sys::Date::now());
            let visit = StoredValue::new_local(Visit::start(api.clone()));
            _ = use_event_listener(window(), ev::pagehide, move |_| {
                visit.read_value().note_time(((js_sys::Date::now() - start) / 1000.0) as u64);
                api.finish();
            });
            Some(Self { visit, is_saved: RwSignal::new(true), last_try: StoredValue::new(None) })
        })
    }

    pub fn is_review(self) -> bool {
        self.visit.read_value().is_review
    }

    pub fn seed(self) -> u64 {
        self.visit.read_value().seed()
    }

    pub fn saved_attempt(self) -> String {
        self.visit.read_value().saved_attempt()
    }

    pub fn saved_step(self) -> Option<usize> {
        self.visit.read_value().saved_step()
    }

    pub fn save(self, attempt: &Attempt, step: usize) {
        self.is_saved.set(self.visit.read_value().save(attempt, step));
    }

    /// A student who gives up after a miss leaves their first try as the answer, and that is no second one.
    pub fn note(self, &Try { step, guess, ref expected }: &Try, attempt: &Attempt) {
        if self.last_try.write_value().replace((step, guess)) != Some((step, guess)) {
            self.visit.read_value().note_try(attempt, step, guess, expected);
        }
    }
}

/// Says when answers are not reaching the course.
#[component]
pub fn CourseNotice(
    /// There is none if no platform was found.
    course: Option<Course>,
) -> impl IntoView {
    let notice = move || match course {
        None => Some(t!("course-not-found")),
        Some(course) if course.is_review() => Some(t!("course-review")),
        Some(course) => (!course.is_saved.get()).then(|| t!("course-not-saved")),
    };
    view! { <div class="reported" role="status">{move || notice().map(|it| view! { <p class="notice">{it}</p> })}</div> }
}
