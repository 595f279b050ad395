//! The lecturer's lessons, and the ways to start another.

use super::drafts::Drafts;
use super::step_list::first_screen;
use crate::browser::focus;
use crate::components::{Dialog, Select};
use leptos::prelude::*;
use leptos::task::spawn_local;
use lessons::{LARGEST_FILE, Lesson, LessonError};
use web_sys::{File, HtmlInputElement};
use words::t;

/// The button, and its dialog.
#[component]
pub fn LibraryButton() -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <button type="button" on:click=move |_| is_open.set(true)>{t!("library")}</button>
        <Dialog class="library" title=t!("library") is_open>
            <NewLesson is_open />
            <OwnLessons is_open />
        </Dialog>
    }
}

/// None of these ways replaces a lesson.
#[component]
fn NewLesson(
    /// The dialog closes once a lesson opens.
    is_open: RwSignal<bool>,
) -> impl IntoView {
    let (drafts, refusal, chosen) = (Drafts::get(), RwSignal::new(None), RwSignal::new(0_usize));
    let create = move |lesson: Lesson| {
        drafts.create(lesson);
        is_open.try_set(false);
        focus::soon(".lesson-title");
    };
    let choose_file = move |event| {
        let chooser: HtmlInputElement = event_target(&event);
        let Some(file) = chooser.files().and_then(|files| files.get(0)) else { return };
        // So that choosing the same file again, after mending it, is a change.
        chooser.set_value("");
        spawn_local(async move {
            match read(&file).await {
                Ok(lesson) if drafts.open_same(&lesson).is_some() => _ = is_open.try_set(false),
                Ok(lesson) => {
                    create(lesson);
                    drafts.notice.set(Some(t!("library-from-file")));
                }
                Err(reason) => {
                    _ = refusal.try_set(Some(t!("library-bad-file", name = file.name(), reason = reason)))
                }
            }
        });
    };
    let built_in: Vec<_> =
        lessons::built_in().iter().enumerate().map(|(at, it)| (at.to_string(), it.title())).collect();
    let copy = move |_| {
        lessons::built_in().get(chosen.get()).map(Lesson::own_copy).into_iter().for_each(create);
        drafts.notice.set(Some(t!("library-copied")));
    };
    view! {
        <h3>{t!("library-start")}</h3>
        <div class="row">
            <button type="button" on:click=move |_| create(Lesson::blank(t!("builder-untitled"), &first_screen()))>
                {t!("library-blank")}
            </button>
            <button type="button" on:click=move |_| lessons::example().into_iter().for_each(create)>
                {t!("library-example")}
            </button>
            <label class="file-button">
                <input class="unseen" type="file" on:change=choose_file />
                {t!("library-open-file")}
            </label>
        </div>
        <div class="row">
            <Select
                label=t!("library-built-in")
                options=built_in
                value=move || chosen.get().to_string()
                on_change=move |place: String| chosen.set(place.parse().unwrap_or(0))
            />
            <button type="button" on:click=copy>{t!("library-copy")}</button>
        </div>
        <div role="alert">{move || refusal.get().map(|refusal| view! { <p class="notice">{refusal}</p> })}</div>
    }
}

async fn read(file: &File) -> Result<Lesson, String> {
    if file.size() > LARGEST_FILE as f64 {
        return Err(LessonError::TooLarge.to_string());
    }
    let text =
        file.text().await.ok().and_then(|text| text.as_string()).ok_or_else(|| t!("library-unreadable"))?;
    Lesson::read("", &text).map_err(|error| error.to_string())
}

/// Each one to open or delete, the newest first.
#[component]
fn OwnLessons(
    /// The dialog closes once a lesson opens.
    is_open: RwSignal<bool>,
) -> impl IntoView {
    let (drafts, deleted) = (Drafts::get(), RwSignal::new(Vec::<Lesson>::new()));
    let row = move |(id, lesson): (String, Lesson)| {
        let (title, is_current) = (lesson.title.clone(), drafts.id.get() == id);
        let about = t!("library-about", steps = lesson.steps.len(), is_unsaved = drafts.is_unsaved(&id));
        let id = StoredValue::new(id);
        let open = move |_| {
            drafts.open(&id.read_value());
            is_open.set(false);
        };
        // The rest of a double click would delete the next one too.
        let delete = move |click: leptos::ev::MouseEvent| {
            if click.detail() < 2 {
                drafts.delete(&id.read_value());
                deleted.write().push(lesson.clone());
            }
        };
        view! {
            <li>
                <button type="button" class="entry" aria-current=is_current.then_some("true") on:click=open>
                    <b>{title.clone()}</b>
                    <span class="note">{about}</span>
                </button>
                <button type="button" aria-label=t!("library-delete-named", title = title) on:click=delete>
                    {t!("library-delete")}
                </button>
            </li>
        }
    };
    let rows = move || {
        deleted.track();
        drafts.all().into_iter().rev().map(row).collect_view()
    };
    let bring_back = move |_| {
        let last = deleted.write().pop();
        last.into_iter().for_each(|lesson| drafts.create(lesson));
    };
    view! {
        <h3>{t!("library-own")}</h3>
        <ul>{rows}</ul>
        <Show when=move || !deleted.read().is_empty()>
            <div class="notice">
                <p role="status">{move || deleted.read().last().map(|it| t!("library-deleted", title = &it.title))}</p>
                <button type="button" on:click=bring_back>{t!("builder-undo")}</button>
            </div>
        </Show>
        <p class="note">{t!("library-note")}</p>
    }
}
