//! A box for a pasted table, with its reading in sight.

mod faults;
mod grid;
mod questions;
mod state;

use super::{Answer, Question, Refusal};
use crate::state::{Change, Screen};
use grid::PastedGrid;
use import::paste::{self, Answers, Block, Pasted};
use leptos::html::Textarea;
use leptos::prelude::*;
use state::Paste;
use web_sys::ClipboardEvent;
use words::t;

/// A button that opens a text box, which reads a table of counts and asks what its headings do not settle.
#[component]
pub fn PasteBox<T: 'static>(
    /// Shows in the empty box.
    #[prop(into)]
    hint: String,
    /// One of the readers in `import::paste`.
    read: fn(&str, &Answers) -> Pasted<T>,
    /// Puts a reading on the page, or says why it does not fit.
    #[prop(into)]
    on_reading: Callback<(T, Change), Result<(), String>>,
    /// The page's counts. A paste that no longer gives them, in some order, is cleared.
    #[prop(into)]
    counts: Signal<Vec<u64>>,
    /// How the page has taken the paste.
    #[prop(into)]
    outcome: Signal<String>,
    /// Buttons beside its own.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (paste, area) = (Paste::new(read, on_reading, counts), NodeRef::<Textarea>::new());
    let on_paste = move |event: ClipboardEvent| {
        let text = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
        // A table takes the place of the last one. A number only mends it.
        if text.is_some_and(|text| is_a_table(&text)) {
            _ = area.get_untracked().map(|area| area.select());
            paste.start_another();
        }
    };
    let fault = move || paste.reading.read().fault.clone();
    let open = move || paste.reading.read().question.clone();
    let status = move || if paste.reading.read().is_applied { outcome.get() } else { String::new() };
    let is_wanted = RwSignal::new(!paste.text.read_untracked().is_empty());
    // Closing the box must never hide why results are withheld.
    let is_open = move || is_wanted.get() || paste.reading.read().is_waiting();
    let toggle = move |_| {
        is_wanted.set(!is_open() || paste.reading.read().is_waiting());
        request_animation_frame(move || _ = area.try_get_untracked().flatten().map(|area| area.focus()));
    };
    view! {
        <p class="row ways-in">
            <button type="button" aria-expanded=move || is_open().to_string() on:click=toggle>
                {t!("paste-label")}
            </button>
            {children.map(|children| children())}
        </p>
        <div hidden=move || !is_open()>
            <div class="paste">
                <textarea
                    node_ref=area
                    rows="3"
                    aria-label=t!("paste-label")
                    placeholder=hint
                    spellcheck="false"
                    wrap="off"
                    prop:value=move || paste.text.get()
                    on:input=move |event| paste.edit(event_target_value(&event))
                    on:paste=on_paste
                />
                <Refusal reason=fault />
                <Question open let:question>
                    <PasteQuestion paste question />
                </Question>
                <p class="note" role="status">{status}</p>
                <Show when=move || !paste.reading.read().is_empty()>
                    <PasteReading paste />
                </Show>
            </div>
        </div>
    }
}

/// Stands over a page's answer while that is withheld. The style sheet shows the line that applies.
#[component]
pub fn ResultsWait() -> impl IntoView {
    let screen = Screen::get();
    view! {
        <Show when=move || screen.is_withheld()>
            <p class="statement results-wait">
                <span class="for-answer">{t!("paste-results-wait-for-answer")}</span>
                <span class="for-repair">{t!("paste-results-wait-for-repair")}</span>
            </p>
        </Show>
    }
}

fn is_a_table(text: &str) -> bool {
    text.trim().contains([' ', '\t', '\n', ';']) || text.matches(',').count() >= 3
}

/// A paste's open question, with its answers.
#[component]
fn PasteQuestion(
    /// Takes the answer.
    paste: Paste,
    /// What is open.
    question: paste::Question,
) -> impl IntoView {
    let (prompt, labels) = questions::in_words(&question);
    let answer = move |(pick, label): (usize, String)| {
        view! { <Answer label on_press=move |()| paste.pick(pick) /> }
    };
    view! {
        <legend>{prompt}</legend>
        <div class="answers">{labels.into_iter().enumerate().map(answer).collect_view()}</div>
    }
}

/// How a paste was read, and the ways to change that.
#[component]
fn PasteReading(
    /// One with some text.
    paste: Paste,
) -> impl IntoView {
    let Paste { reading, is_selecting, .. } = paste;
    let pasted = Memo::new(move |_| reading.with(|reading| (reading.grid.clone(), reading.block.clone())));
    let is_unapplied = move || !reading.read().is_applied;
    view! {
        <div class="reading">
            <PastedGrid pasted is_selecting on_select=move |block: Block| paste.select(block) />
            <p class="row small">
                <button type="button" hidden=is_unapplied on:click=move |_| paste.doubt()>
                    {t!("paste-read-another-way")}
                </button>
                <button type="button" hidden=move || is_selecting.get() on:click=move |_| is_selecting.set(true)>
                    {t!("paste-select")}
                </button>
                <button type="button" on:click=move |_| paste.undo()>{t!("paste-undo")}</button>
            </p>
        </div>
    }
}
