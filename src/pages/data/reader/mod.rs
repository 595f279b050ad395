//! The open file and its worker. They last while other pages are visited.
//!
//! Each file gets a worker of its own, which takes over only once it has a first outcome. So a load
//! that fails or is cancelled leaves the last file as it was.

mod file;
mod workers;

pub use file::{Failure, OpenFile, Origin};

use analysis::{Choices, CsvWords, Extras, Interpretation, Outcome, Request, Settings};
use import::file::Place;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::Blob;
use workers::{Source, Workers};

#[derive(Clone, Copy)]
pub struct FileReader {
    pub file: RwSignal<OpenFile>,
    /// For a user's own file. An example's are in the link.
    pub own_choices: RwSignal<Choices>,
    pub interpretation: RwSignal<Interpretation>,
    /// With the choices that it answers.
    pub outcome: RwSignal<Option<(Choices, Outcome)>>,
    pub extras: RwSignal<Option<(Choices, Settings, Extras)>>,
    /// The share read of a file that is loading.
    pub progress: RwSignal<Option<f64>>,
    pub failure: RwSignal<Option<Failure>>,
    /// The files that `go_back` can return to.
    pub earlier: RwSignal<Vec<Origin>>,
    /// The text in the box for pasted rows.
    pub pasted: RwSignal<String>,
    workers: StoredValue<Workers, LocalStorage>,
}

impl FileReader {
    pub fn new() -> Self {
        Self {
            file: RwSignal::default(),
            own_choices: RwSignal::default(),
            interpretation: RwSignal::default(),
            outcome: RwSignal::default(),
            extras: RwSignal::default(),
            progress: RwSignal::default(),
            failure: RwSignal::default(),
            earlier: RwSignal::default(),
            pasted: RwSignal::default(),
            workers: StoredValue::new_local(Workers::default()),
        }
    }

    pub fn open_example(self, example: usize, choices: Choices) {
        let file = OpenFile { origin: Origin::Example(example), ..OpenFile::default() };
        self.load(Source { file, blob: None, place: Place::default(), choices: Some(choices) });
    }

    pub fn open_file(self, name: String, blob: Blob) {
        let file = OpenFile { origin: Origin::Named(name), ..OpenFile::default() };
        self.load(Source { file, blob: Some(blob), place: Place::default(), choices: None });
    }

    pub fn open_rows(self, text: &JsValue, title: String, choices: Option<Choices>) {
        let file = OpenFile { origin: Origin::Pasted, title, ..OpenFile::default() };
        if let Ok(blob) = Blob::new_with_str_sequence(&js_sys::Array::of1(text)) {
            self.load(Source { file, blob: Some(blob), place: Place::default(), choices });
        }
    }

    /// Reads the open file again, from another sheet or line.
    pub fn reopen(self, place: Place) {
        let source = self.workers.read_value().current.as_ref().map(|load| load.source.clone());
        if let Some(source) = source {
            self.load(Source { place, choices: None, ..source });
        }
    }

    pub fn go_back(self, place: usize) {
        let source = self.workers.read_value().earlier.get(place).cloned();
        if let Some(source) = source {
            self.load(source);
        }
    }

    pub fn cancel(self) {
        self.workers.write_value().abandon_next();
        self.progress.set(None);
    }

    /// Only one request is with the worker at a time, and only the latest waits.
    pub fn ask(self, choices: Choices, settings: Settings) {
        let mut workers = self.workers.write_value();
        workers.wanted = Some((choices, settings));
        workers.send_wanted();
    }

    /// The words come from `wording::csv_words`.
    pub fn save_all_thresholds(self, words: CsvWords) {
        if let Some(load) = &self.workers.read_value().current {
            load.worker.send(&Request::AllThresholds(words));
        }
    }
}
