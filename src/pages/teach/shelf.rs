//! The lessons in this browser's storage: each one's file, under a key of its own.

use leptos::prelude::window;
use lessons::Lesson;
use web_sys::Storage;

const PREFIX: &str = "posttest-lesson-v1:";
const LAST_OPEN: &str = "posttest-lesson-open";

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// They sort by age.
pub fn new_id() -> String {
    format!("{:011x}{:04x}", js_sys::Date::now() as u64, (js_sys::Math::random() * 65536.0) as u16)
}

pub fn id_of_key(key: &str) -> Option<&str> {
    key.strip_prefix(PREFIX)
}

pub fn file(id: &str) -> Option<String> {
    storage()?.get_item(&format!("{PREFIX}{id}")).ok()?
}

pub fn lesson(id: &str) -> Option<Lesson> {
    Lesson::read("", &file(id)?).ok()
}

pub fn all() -> Vec<(String, Lesson)> {
    let Some(storage) = storage() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|place| storage.key(place).ok()?);
    keys.filter_map(|key| id_of_key(&key).and_then(|id| Some((id.to_owned(), lesson(id)?)))).collect()
}

/// Gives `None` where storage is refused or full.
pub fn store(id: &str, file: &str) -> Option<()> {
    storage()?.set_item(&format!("{PREFIX}{id}"), file).ok()
}

pub fn remove(id: &str) {
    _ = storage().map(|storage| storage.remove_item(&format!("{PREFIX}{id}")));
}

pub fn last_open() -> Option<String> {
    storage()?.get_item(LAST_OPEN).ok()?
}

pub fn note_open(id: &str) {
    _ = storage().map(|storage| storage.set_item(LAST_OPEN, id));
}
