//! What a reload keeps. Pasted rows come back with their answers, but a browser cannot open a file again.

use super::inputs::Data;
use super::reader::{Failure, FileReader, Origin};
use crate::browser::storage::Saved;
use crate::state::link::{Link, Reader};
use crate::state::{Inputs, State};
use leptos::prelude::*;

/// The rows have a key of their own, so that a step of the threshold does not write them again.
const ROWS: &str = "posttest-pasted-rows";
/// The choices as a link, and from the next line the title. A file leaves both empty, and an example saves nothing.
const CHOICES: &str = "posttest-own-choices";

pub fn keep(state: State<Data>, reader: FileReader) {
    let (rows, choices) = (Saved::for_tab(ROWS), Saved::for_tab(CHOICES));
    let origin = Memo::new(move |_| reader.file.read().origin.clone());
    Effect::new(move || match origin.get() {
        Origin::Nothing => (),
        Origin::Pasted => rows.set(reader.pasted.get()),
        Origin::Example(_) | Origin::Named(_) => rows.set(String::new()),
    });
    Effect::new(move || match origin.get() {
        Origin::Nothing => (),
        Origin::Pasted => {
            let inputs = Data { choices: reader.own_choices.get(), ..untrack(|| state.read().clone()) };
            choices.set(format!("{}\n{}", inputs.link(), reader.file.read().title));
        }
        Origin::Example(_) => choices.set(String::new()),
        Origin::Named(_) => choices.set("\n".into()),
    });
}

/// Follows the opening of the example, and takes its place if there are rows.
pub fn restore(reader: FileReader) {
    let [rows, choices] = [ROWS, CHOICES].map(|key| Saved::for_tab(key).text.get_untracked());
    let Some((link, title)) = choices.split_once('\n') else { return };
    if rows.is_empty() {
        return reader.failure.set(Some(Failure::ClosedByReload));
    }
    let choices = Data::read(&mut Reader::new(&Link::parse(link))).choices;
    reader.open_rows(&rows.as_str().into(), title.into(), Some(choices));
    reader.pasted.set(rows);
}
