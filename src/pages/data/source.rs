//! The ways in: choose, drop, paste or pick an example.

use super::{Analysis, CONTROLS, Desk, lists, preview};
use crate::browser::delay::Delay;
use crate::browser::download;
use crate::browser::events::listen;
use crate::components::{button, disclosure, listed, name_field};
use crate::parts::recover_from_update;
use crate::view::{El, el, fragment, region, when};
use analysis::{Choices, EXAMPLES};
use leptos::prelude::*;
use numbers::english::print;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, FileList, HtmlInputElement};

const TEMPLATE: &str = "truth,score,second_score,subgroup\r\npositive,0.91,62,site A\r\nnegative,0.22,35,site A\r\npositive,0.47,41,site B\r\nnegative,0.53,44,site B\r\n";
/// A text box with more than this in it would stall the page.
const LONGEST_SHOWN: u32 = 50_000;

pub fn panel(analysis: Analysis) -> El {
    let desk = analysis.desk;
    CONTROLS.view(move |panel| {
        let open = move |files: Option<FileList>| {
            files
                .and_then(|files| files.get(0))
                .into_iter()
                .for_each(|file| desk.open_file(file.name(), file.into()))
        };
        let input = el("input.unseen").attr("type", "file");
        let chooser: HtmlInputElement = (*input).clone().unchecked_into();
        let input = input.on("change", move |_| {
            open(chooser.files());
            // So that choosing the same file again, after editing it, is a change.
            chooser.set_value("");
        });
        listen(&window(), "dragover", |event| event.prevent_default());
        listen(&window(), "drop", move |event| {
            event.prevent_default();
            open(event.unchecked_ref::<DragEvent>().data_transfer().and_then(|transfer| transfer.files()));
        });
        let progress = move || {
            let bar = el("progress")
                .attr("aria-label", "Reading the file")
                .live_attr("value", move || desk.progress.get().map(|share| share.to_string()));
            el("p.row.waiting").child(bar).child(button("Cancel", move || desk.cancel()))
        };
        let title = move || {
            name_field(
                "Title",
                "For saved figures and handouts. The file’s name is never on them.",
                Box::new(move || desk.file.read().title.clone()),
                Box::new(move |title| desk.file.write().title = title),
            )
        };
        panel
            .untitled()
            .for_input()
            .child(
                el("label.drop")
                    .child(input)
                    .child(el("b").text("Choose or drop a file"))
                    .child(el("span.note").text("CSV, TSV or xlsx. It never leaves your browser.")),
            )
            .child(when(move || desk.progress.get().is_some(), progress))
            .child(paste(desk))
            .child(region(move || {
                Some(fragment().children(desk.earlier.get().iter().enumerate().map(|(place, name)| {
                    button(&format!("Go back to {}", print::quoted(name)), move || desk.go_back(place))
                        .attr("class", "back")
                })))
            }))
            .child(preview::sheet_list(analysis))
            .child(when(move || !desk.file.read().name.is_empty(), move || lists::view(analysis)))
            .child(when(
                move || desk.file.with(|file| file.example.is_none() && !file.name.is_empty()),
                title,
            ))
            .child(disclosure(
                "details.small",
                "Examples and a template",
                Box::new(move || examples(analysis)),
            ))
    })
}

fn paste(desk: Desk) -> El {
    let open = move |text: &wasm_bindgen::JsValue| desk.open_rows(text, String::new(), None);
    let area = el("textarea")
        .attr("rows", "1")
        .attr("wrap", "off")
        .attr("aria-label", "Paste a table")
        .attr("placeholder", "Or paste rows here")
        .live_value(move || desk.pasted.get());
    let typed = area.clone();
    let pause = Delay::new(250, move || {
        Some(typed.value())
            .filter(|text| !text.trim().is_empty())
            .into_iter()
            .for_each(|text| open(&text.into()))
    });
    let (kept, replaced) = (area.clone(), area.clone());
    let on_input = move |_| {
        desk.pasted.set(kept.value());
        pause.restart();
    };
    area.on("input", on_input).on("paste", move |event| {
        let text = event
            .unchecked_ref::<ClipboardEvent>()
            .clipboard_data()
            .and_then(|clipboard| clipboard.get_data("text/plain").ok());
        // Rows take the place of the last ones.
        if text.as_ref().is_some_and(|text| text.trim().contains('\n')) {
            replaced.unchecked_ref::<web_sys::HtmlTextAreaElement>().select();
        }
        if let Some(text) = text.filter(|text| text.len() > LONGEST_SHOWN as usize) {
            event.prevent_default();
            desk.pasted.set(String::new());
            open(&text.into());
        }
    })
}

fn examples(Analysis { state, desk, .. }: Analysis) -> El {
    let options = || {
        [(String::new(), "Choose…".into())]
            .into_iter()
            .chain(EXAMPLES.iter().enumerate().map(|(place, (_, name))| (place.to_string(), (*name).into())))
            .collect()
    };
    let on_choose = move |place: String| {
        if let Ok(example) = place.parse() {
            desk.open_example(example, Choices::default());
            state.edit(|data| (data.example, data.choices) = (example, Choices::default()));
        }
    };
    let chosen = move || desk.file.read().example.map(|example| example.to_string()).unwrap_or_default();
    el("div.columns")
        .child(listed("Example", Box::new(options), Box::new(chosen), Box::new(on_choose)))
        .child(button("Download a template", || {
            _ = download::save("posttest-template.csv", "text/csv", &TEMPLATE.into())
        }))
}

pub fn failure(desk: Desk) -> El {
    region(move || {
        let message = desk.failure.get()?;
        let update = (message == super::desk::NO_WORKER).then(recover_from_update);
        let open = Some(desk.file.read_untracked().name.clone()).filter(|name| !name.is_empty());
        let kept = open
            .map(|name| format!(" What is below is still from {}.", print::quoted(&name)))
            .unwrap_or_default();
        let message = move || update.and_then(|advice| advice.get()).unwrap_or(&message).to_owned() + &kept;
        Some(el("p.notice.refusal.screen-only").attr("role", "alert").live_text(message))
    })
}
