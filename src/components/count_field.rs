use super::{numeric, plain_field};
use crate::content::Words;
use crate::view::{El, Getter};
use numbers::english::{print, read};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event};

/// A text box would drop a line end, so one that is pasted is held as this.
const LINE_END: &str = "\t\u{2028}";

/// A box in a table of counts. Cells that are pasted into it fill the boxes beside and below it,
/// as in a spreadsheet. `room` is the rows and columns from this box on.
pub fn count_field(
    label: impl Into<Words>,
    value: Getter<u64>,
    room: (usize, usize),
    on_counts: Box<dyn Fn(Vec<Vec<u64>>)>,
) -> El {
    let on_text = Box::new(move |text: &str| {
        let row = |line: &str| line.trim().split('\t').map(read::count).collect();
        let rows: Vec<Vec<u64>> = text.split(LINE_END).map(row).collect::<Result<_, _>>()?;
        if rows.len() > room.0 || rows.iter().any(|row| row.len() > room.1) {
            return Err("Those cells do not fit from this box. Use “Paste a table”.".into());
        }
        on_counts(rows);
        Ok(None)
    });
    let field = numeric(plain_field(
        "div.field.number",
        label.into(),
        Box::new(move || print::count(value())),
        on_text,
    ));
    field.on("paste", |event| {
        let text = event
            .unchecked_ref::<ClipboardEvent>()
            .clipboard_data()
            .and_then(|data| data.get_data("text/plain").ok());
        let Some((text, input)) = text.filter(|text| text.trim().contains(['\t', '\n'])).zip(event.target())
        else {
            return;
        };
        event.prevent_default();
        El::from(input.clone().unchecked_into::<web_sys::Element>())
            .set_value(&text.trim().lines().collect::<Vec<_>>().join(LINE_END));
        _ = Event::new("input").map(|typed| input.dispatch_event(&typed));
    })
}
