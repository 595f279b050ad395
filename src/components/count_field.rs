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
    /// Gets rows of counts that fit in that room.
    #[prop(into)]
    on_change: Callback<Vec<Vec<u64>>>,
) -> impl IntoView {
    let on_text = move |text: String| -> Verdict {
        let row = |line: &str| line.trim().split('\t').map(read::count).collect();
        let rows: Vec<Vec<u64>> = text.split(LINE_END).map(row).collect::<Result<_, _>>()?;
        let (down, across) = room.get();
        if rows.len() > down || rows.iter().any(|row| row.len() > across) {
            return Err(t!("cells-do-not-fit"));
        }
        on_change.run(rows);
        Ok(None)
    };
    view! { <Field label numeric=true value=move || print::count(value.get()) on_text on:paste=paste_cells /> }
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
