//! What a reload keeps. Pasted rows come back with their answers, but a browser cannot open a file again.

use super::{Data, Desk};
use crate::browser::storage;
use crate::link::{Inputs, Link, Reader};
use crate::screen::State;
use crate::view::effect;
use leptos::prelude::*;

/// The value is the choices as a link, the title and the rows, each from a new line. A file leaves them empty.
const KEY: &str = "posttest-rows";
const FILE_CLOSED: &str =
    "Reloading the page closed your file. Open it again to go on. Until then, this is an example.";

pub fn keep(state: State<Data>, desk: Desk) {
    effect(move || {
        let (file, rows) = (desk.file.read(), desk.pasted.read());
        let kept = match file.example {
            _ if file.name.is_empty() => return,
            Some(_) => String::new(),
            None if file.name == super::desk::PASTED => {
                let choices = Data { choices: desk.own_choices.get(), ..untrack(|| state.read().clone()) };
                format!("{}\n{}\n{}", choices.link(), file.title, *rows)
            }
            None => "\n\n".into(),
        };
        storage::save_for_tab(KEY, &kept);
    });
}

/// Follows the opening of the example, and takes its place if there are rows.
pub fn restore(desk: Desk) {
    let kept = storage::load_for_tab(KEY).unwrap_or_default();
    match kept.splitn(3, '\n').collect::<Vec<_>>()[..] {
        [_, _, ""] => desk.failure.set(Some(FILE_CLOSED.into())),
        [link, title, rows] => {
            desk.pasted.set(rows.into());
            let choices = Data::read(&mut Reader::new(&Link::parse(link))).choices;
            desk.open_rows(&rows.into(), title.into(), Some(choices));
        }
        _ => (),
    }
}
