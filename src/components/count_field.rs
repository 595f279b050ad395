use super::{Field, Verdict};
use leptos::ev::{ClipboardEvent, Event};
use leptos::prelude::*;
use web_sys::HtmlInputElement;
use words::{print, read, t};

/// A text box would drop a line end, so one that is pasted is held as this.
const LINE_END: &str = "\t\u{2028}";

/// A box in a table of counts. Cells that are pasted into it fill the boxes beside and below it,
/// as in a spreadsheet.
#[component]
pub fn CountField(
    /// Stands before the box.
    label: String,
    /// The count.
    #[prop(into)]
    value: Signal<u64>,
    /// The rows and columns from this box on.
    #[prop(into)]
    room: Signal<(usize, usize)>,
    /// The message for cells that overflow it.
    #[prop(optional)]
    misfit: Option<String>,
    /// Gets rows of counts that fit in that room.
    #[prop(into)]
    on_change: Callback<Vec<Vec<u64>>>,
    /// Lets the box be empty, and runs when it is emptied.
    #[prop(optional, into)]
    on_clear: Option<Callback<()>>,
    /// Whether it is empty.
    #[prop(optional, into)]
    is_blank: Signal<bool>,
) -> impl IntoView {
    let shown = move || if is_blank.get() { String::new() } else { print::count(value.get()) };
    let on_text = move |text: String| -> Verdict {
        if let Some(on_clear) = on_clear.filter(|_| text.trim().is_empty()) {
            on_clear.run(());
            return Ok(None);
        }
        let row = |line: &str| line.trim().split('\t').map(read::count).collect();
        let rows: Vec<Vec<u64>> = text.split(LINE_END).map(row).collect::<Result<_, _>>()?;
        let (down, across) = room.get();
        if rows.len() > down || rows.iter().any(|row| row.len() > across) {
            return Err(misfit.clone().unwrap_or_else(|| t!("cells-do-not-fit")));
        }
        on_change.run(rows);
        Ok(None)
    };
    view! { <Field label numeric=true value=shown on_text on:paste=paste_cells /> }
}

fn paste_cells(event: ClipboardEvent) {
    let text = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
    if let Some(text) = text.filter(|text| text.trim().contains(['\t', '\n'])) {
        event.prevent_default();
        let input: HtmlInputElement = event_target(&event);
        input.set_value(&text.trim().lines().collect::<Vec<_>>().join(LINE_END));
        _ = Event::new("input").map(|typed| input.dispatch_event(&typed));
    }
}

/// A field for one whole number.
#[component]
pub fn WholeNumberField(
    /// Stands before the box.
    label: String,
    /// The number.
    #[prop(into)]
    value: Signal<u64>,
    /// Gets the number that was typed.
    #[prop(into)]
    on_change: Callback<u64>,
) -> impl IntoView {
    let on_change =
        move |rows: Vec<Vec<u64>>| rows.concat().into_iter().for_each(|count| on_change.run(count));
    view! { <CountField label value room=Signal::stored((1, 1)) on_change /> }
}
