//! What applies to the whole lesson.

use super::drafts::{Drafts, Status};
use super::give::GiveButton;
use super::library::LibraryButton;
use crate::browser::{download, focus, fullscreen};
use crate::state::{Change, PackedLesson, Screen};
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use lessons::AS_WRITTEN;
use wasm_bindgen::JsCast;
use words::t;

/// The title, whether it is saved, and the buttons.
#[component]
pub fn Toolbar() -> impl IntoView {
    let (screen, drafts) = (Screen::get(), Drafts::get());
    follow_undo_keys(drafts);
    let rename = move |event| drafts.type_in("title", |lesson, _| lesson.title = event_target_value(&event));
    let status = move || match drafts.status.get() {
        Status::Example => t!("builder-example"),
        Status::FromLink => t!("builder-not-kept-yet"),
        Status::Saved => t!("builder-saved"),
        Status::NotSaved => t!("builder-not-saved"),
    };
    let warning = move || match drafts.status.get() {
        Status::FromLink => Some(t!("builder-from-link")),
        Status::NotSaved => Some(t!("builder-storage-refused")),
        Status::Example | Status::Saved => None,
    };
    let save = move |_| {
        let lesson = drafts.lesson.get();
        let saved = download::save(
            &format!("{}.toml", lesson.file_stem()),
            "application/toml",
            &lesson.write().into(),
        );
        if saved.is_none() || download::may_be_blocked() {
            drafts.notice.set(Some(t!("menu-may-be-blocked")));
        }
    };
    let undo_button = move |is_back: bool, label: String| {
        let is_idle = move || (!drafts.can_undo(is_back)).then_some("true");
        view! { <button type="button" aria-disabled=is_idle on:click=move |_| drafts.undo(is_back)>{label}</button> }
    };
    view! {
        <div class="lesson-bar">
            <input
                type="text"
                class="lesson-title"
                maxlength="200"
                aria-label=t!("builder-lesson-title")
                prop:value=move || drafts.lesson.read().title.clone()
                on:input=rename
            />
            <span class="note" role="status">{status}</span>
            <div class="row">
                <span class="choice">{undo_button(true, t!("builder-undo"))}{undo_button(false, t!("builder-redo"))}</span>
                <LibraryButton />
                <button type="button" on:click=move |_| present(screen, drafts)>{t!("learn-present")}</button>
                <button type="button" on:click=save>{t!("builder-save")}</button>
                <GiveButton />
            </div>
            <div class="lesson-notices" role="alert">
                {move || drafts.notice.get().or_else(warning).map(|notice| view! { <p class="notice">{notice}</p> })}
            </div>
        </div>
    }
}

/// Plays the lesson on the whole screen, with the numbers as they were written.
pub fn present(screen: Screen, drafts: Drafts) {
    let mut link = PackedLesson::new(drafts.lesson.get()).link_to(PackedLesson::PLAYER);
    link.set("seed", &AS_WRITTEN.to_string());
    screen.open_inputs(link, Change::Jump);
    fullscreen::enter();
}

/// The browser's own undo knows only the field that it is in.
fn follow_undo_keys(drafts: Drafts) {
    _ = use_event_listener(document(), ev::keydown, move |event| {
        // A browser that fills a field in sends this event with no key.
        let is_command =
            event.is_instance_of::<ev::KeyboardEvent>() && (event.ctrl_key() || event.meta_key());
        if is_command && !event.alt_key() && focus::open_dialog().is_none() {
            let is_back = match event.key().to_lowercase().as_str() {
                "z" => !event.shift_key(),
                "y" => false,
                _ => return,
            };
            event.prevent_default();
            drafts.undo(is_back);
        }
    });
}
