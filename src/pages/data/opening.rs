//! The ways to open the user's own rows: choose, drop, paste or go back.

use super::reader::Origin;
use super::{Analysis, wording};
use leptos::ev::{self, ClipboardEvent};
use leptos::html::Textarea;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use leptos_use_timeout_fn::use_timeout_fn;
use web_sys::{FileList, HtmlInputElement};
use words::{print, t};

/// A text box with more than this in it would stall the page.
const LONGEST_SHOWN: usize = 50_000;
const PAUSE_MILLISECONDS: f64 = 250.0;

/// Opens a file that is chosen here, or dropped anywhere on the page.
#[component]
pub fn FileChooser() -> impl IntoView {
    let reader = Analysis::get().reader;
    let open = move |files: Option<FileList>| {
        if let Some(file) = files.and_then(|files| files.get(0)) {
            reader.open_file(file.name(), file.into());
        }
    };
    let choose = move |event| {
        let chooser: HtmlInputElement = event_target(&event);
        open(chooser.files());
        // So that choosing the same file again, after editing it, is a change.
        chooser.set_value("");
    };
    _ = use_event_listener(window(), ev::dragover, |event| event.prevent_default());
    _ = use_event_listener(window(), ev::drop, move |event| {
        event.prevent_default();
        open(event.data_transfer().and_then(|transfer| transfer.files()));
    });
    view! {
        <label class="drop">
            <input class="unseen" type="file" on:change=choose />
            <b>{t!("data-choose-file")}</b>
            <span class="note">{t!("data-file-kinds")}</span>
        </label>
    }
}

/// How much of a file has been read, while it is loading.
#[component]
pub fn Progress() -> impl IntoView {
    let reader = Analysis::get().reader;
    view! {
        <Show when=move || reader.progress.get().is_some()>
            <p class="row waiting">
                <progress aria-label=t!("data-progress") value=move || reader.progress.get() />
                <button type="button" on:click=move |_| reader.cancel()>{t!("data-cancel")}</button>
            </p>
        </Show>
    }
}

/// Opens rows that are pasted or typed.
#[component]
pub fn PasteBox() -> impl IntoView {
    let (reader, area) = (Analysis::get().reader, NodeRef::<Textarea>::new());
    let open = move |text: String| {
        if !text.trim().is_empty() {
            reader.open_rows(&text.into(), String::new(), None);
        }
    };
    // Setting the same text again would move the caret.
    Effect::new(move || {
        let text = reader.pasted.read();
        _ = area.get().filter(|area| area.value() != *text).map(|area| area.set_value(&text));
    });
    let pause = use_timeout_fn(move |()| open(reader.pasted.get_untracked()), PAUSE_MILLISECONDS).start;
    let on_input = move |event| {
        reader.pasted.set(event_target_value(&event));
        pause(());
    };
    let on_paste = move |event: ClipboardEvent| {
        let text =
            event.clipboard_data().and_then(|data| data.get_data("text/plain").ok()).unwrap_or_default();
        // Rows take the place of the last ones.
        _ = area.get().filter(|_| text.trim().contains('\n')).map(|area| area.select());
        if text.len() > LONGEST_SHOWN {
            event.prevent_default();
            reader.pasted.set(String::new());
            open(text);
        }
    };
    view! {
        <textarea
            node_ref=area
            rows="1"
            wrap="off"
            aria-label=t!("data-paste")
            placeholder=t!("data-paste-placeholder")
            on:input=on_input
            on:paste=on_paste
        />
    }
}

/// A button for each of the user's files that another took the place of.
#[component]
pub fn EarlierFiles() -> impl IntoView {
    let reader = Analysis::get().reader;
    let button = move |(place, origin): (usize, Origin)| {
        view! {
            <button type="button" class="back quiet" on:click=move |_| reader.go_back(place)>
                {t!("data-go-back", file = print::quoted(&wording::file_name(&origin)))}
            </button>
        }
    };
    view! { <For each=move || reader.earlier.get().into_iter().enumerate() key=Clone::clone children=button /> }
}
