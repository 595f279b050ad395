//! The open file and its worker. They last while other pages are visited.
//!
//! Each file gets a worker of its own, which takes over only once it has a first outcome. So a load
//! that fails or is cancelled leaves the last file as it was.

use crate::browser::download;
use crate::browser::worker::{Worker, hand_over};
use analysis::{Choices, Extras, Interpretation, Outcome, Overview, Reply, Request, Settings};
use import::file::Place;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use web_sys::Blob;

pub const NO_WORKER: &str = "The file reader did not start. Check your connection, then reload the page.";
pub const PASTED: &str = "Pasted rows";
const CRASHED: &str = "The browser ran out of memory, or could not make sense of the file. Try a file with fewer columns or rows.";
const MOST_EARLIER_FILES: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct OpenFile {
    pub name: String,
    pub example: Option<usize>,
    pub overview: Overview,
    /// What the user calls it in figures and handouts, where its name would say too much.
    pub title: String,
}

/// All that it takes to open a file again as it was.
#[derive(Clone)]
struct Source {
    file: OpenFile,
    blob: Option<Blob>,
    place: Place,
    /// There are none for a file that is new to the page.
    choices: Option<Choices>,
}

struct Load {
    worker: Worker,
    source: Source,
    asked: Option<(Choices, Settings)>,
}

#[derive(Default)]
struct Engine {
    current: Option<Load>,
    next: Option<Load>,
    /// The user's files that others took the place of, the latest first.
    earlier: Vec<Source>,
    /// Started ahead of need.
    spare: Option<Worker>,
    /// Rises with each load, so that an abandoned one is ignored.
    ticket: u32,
    current_ticket: u32,
    wanted: Option<(Choices, Settings)>,
    is_busy: bool,
}

#[derive(Clone, Copy)]
pub struct Desk {
    pub file: RwSignal<OpenFile>,
    /// For a user's own file. An example's are in the link.
    pub own_choices: RwSignal<Choices>,
    pub interpretation: RwSignal<Interpretation>,
    /// With the choices that it answers.
    pub outcome: RwSignal<Option<(Choices, Outcome)>>,
    pub extras: RwSignal<Option<(Choices, Settings, Extras)>>,
    /// The share read of a file that is loading.
    pub progress: RwSignal<Option<f64>>,
    pub failure: RwSignal<Option<String>>,
    /// The names of the files that `go_back` can return to.
    pub earlier: RwSignal<Vec<String>>,
    /// The text in the box for pasted rows.
    pub pasted: RwSignal<String>,
    engine: StoredValue<Engine, LocalStorage>,
}

impl Desk {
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
            engine: StoredValue::new_local(Engine::default()),
        }
    }

    pub fn open_example(self, example: usize, choices: Choices) {
        let file = OpenFile {
            name: analysis::EXAMPLES[example].1.into(),
            example: Some(example),
            ..OpenFile::default()
        };
        self.load(Source { file, blob: None, place: Place::default(), choices: Some(choices) });
    }

    pub fn open_file(self, name: String, blob: Blob) {
        self.load(Source {
            file: OpenFile { name, ..OpenFile::default() },
            blob: Some(blob),
            place: Place::default(),
            choices: None,
        });
    }

    pub fn open_rows(self, text: &JsValue, title: String, choices: Option<Choices>) {
        let file = OpenFile { name: PASTED.into(), title, ..OpenFile::default() };
        if let Ok(blob) = Blob::new_with_str_sequence(&js_sys::Array::of1(text)) {
            self.load(Source { file, blob: Some(blob), place: Place::default(), choices });
        }
    }

    /// Reads the open file again, from another sheet or line.
    pub fn reopen(self, place: Place) {
        let source = self.engine.read_value().current.as_ref().map(|load| load.source.clone());
        source
            .into_iter()
            .for_each(|source| self.load(Source { place: place.clone(), choices: None, ..source }));
    }

    pub fn go_back(self, place: usize) {
        let source = self.engine.read_value().earlier.get(place).cloned();
        source.into_iter().for_each(|source| self.load(source));
    }

    pub fn cancel(self) {
        let mut engine = self.engine.write_value();
        (engine.next, engine.ticket) = (None, engine.ticket + 1);
        self.progress.set(None);
    }

    fn load(self, source: Source) {
        self.cancel();
        self.failure.set(None);
        self.progress.set(Some(0.0));
        let (ticket, spare) =
            self.engine.try_update_value(|engine| (engine.ticket, engine.spare.take())).unwrap_or_default();
        spawn_local(async move {
            let worker = if spare.is_some() { spare } else { Worker::start().await };
            let content = if let Some(blob) = &source.blob { hand_over(blob).await } else { JsValue::NULL };
            if ticket != self.engine.read_value().ticket {
                return;
            }
            let Some(mut worker) = worker else { return self.fail(NO_WORKER.into()) };
            worker.listen(move |reply| self.hear(ticket, reply));
            worker.send_with(
                &source.file.example.map_or(Request::Open(source.place.clone()), Request::Example),
                &content,
            );
            self.engine.write_value().next = Some(Load { worker, source, asked: None });
        });
    }

    fn fail(self, message: String) {
        self.cancel();
        self.failure.set(Some(message));
    }

    /// Only one request is with the worker at a time, and only the latest waits.
    pub fn ask(self, choices: Choices, settings: Settings) {
        self.engine.write_value().wanted = Some((choices, settings));
        self.send_wanted();
    }

    fn send_wanted(self) {
        let engine = &mut *self.engine.write_value();
        if let (Some(load), Some(wanted), false) = (&mut engine.current, &engine.wanted, engine.is_busy)
            && load.asked.as_ref() != Some(wanted)
        {
            load.worker.send(&Request::Analyse(Box::new(wanted.clone())));
            (load.asked, engine.is_busy) = (Some(wanted.clone()), true);
        }
    }

    pub fn save_all_thresholds(self) {
        self.engine.read_value().current.iter().for_each(|load| load.worker.send(&Request::AllThresholds));
    }

    fn hear(self, ticket: u32, reply: Option<Reply>) {
        let is_current = ticket == self.engine.read_value().current_ticket;
        if !is_current && ticket != self.engine.read_value().ticket {
            return;
        }
        match reply {
            None if is_current => {
                self.outcome.set(self.asked().map(|(choices, _)| (choices, Outcome::Refused(CRASHED.into()))))
            }
            None => self.fail(CRASHED.into()),
            Some(Reply::Progress(share)) => self.progress.set(Some(share)),
            Some(Reply::Opened(Err(message))) => self.fail(message),
            Some(Reply::Opened(Ok(overview))) => self.analyse_first(overview),
            Some(Reply::Outcome(reply)) => {
                if !is_current {
                    self.take_over(ticket);
                }
                let (interpretation, outcome) = *reply;
                self.interpretation.set(interpretation);
                self.outcome.set(self.asked().map(|(choices, _)| (choices, outcome)));
            }
            Some(Reply::Extras(extras)) => {
                self.extras.set(self.asked().map(|(choices, settings)| (choices, settings, *extras)));
                self.engine.write_value().is_busy = false;
                self.send_wanted();
                self.keep_a_spare();
            }
            Some(Reply::AllThresholds(text)) => {
                _ = download::save("posttest-thresholds.csv", "text/csv", &text.into())
            }
        }
    }

    fn asked(self) -> Option<(Choices, Settings)> {
        self.engine.read_value().current.as_ref()?.asked.clone()
    }

    /// Whether a file is the open one again: another sheet of it, or the same after an edit.
    fn is_open_again(self, file: &OpenFile) -> bool {
        let open = self.file.read_untracked();
        (&open.name, open.example, &open.overview.opening.names)
            == (&file.name, file.example, &file.overview.opening.names)
    }

    fn analyse_first(self, overview: Overview) {
        let engine = &mut *self.engine.write_value();
        if let (Some(load), Some((_, settings))) = (&mut engine.next, &engine.wanted) {
            load.source.file.overview = overview;
            if load.source.choices.is_none() && self.is_open_again(&load.source.file) {
                (load.source.choices, load.source.file.title) =
                    (Some(self.own_choices.get_untracked()), self.file.read_untracked().title.clone());
            }
            let asked = (load.source.choices.clone().unwrap_or_default(), settings.clone());
            load.worker.send(&Request::Analyse(Box::new(asked.clone())));
            load.asked = Some(asked);
        }
    }

    fn take_over(self, ticket: u32) {
        let engine = &mut *self.engine.write_value();
        let Some(load) = engine.next.take() else { return };
        let (file, choices) = (load.source.file.clone(), load.source.choices.clone().unwrap_or_default());
        engine.earlier.retain(|earlier| {
            (&earlier.file.name, &earlier.file.overview.opening.names)
                != (&file.name, &file.overview.opening.names)
        });
        if let Some(last) =
            engine.current.take().filter(|last| last.source.blob.is_some() && !self.is_open_again(&file))
        {
            let last = Source {
                file: self.file.get_untracked(),
                choices: Some(self.own_choices.get_untracked()),
                ..last.source
            };
            engine.earlier.retain(|earlier| earlier.file.name != last.file.name);
            engine.earlier.insert(0, last);
            engine.earlier.truncate(MOST_EARLIER_FILES);
        }
        self.earlier.set(engine.earlier.iter().map(|earlier| earlier.file.name.clone()).collect());
        engine.wanted = engine.wanted.take().map(|(_, settings)| (choices.clone(), settings));
        self.file.set(file);
        self.own_choices.set(choices);
        self.extras.set(None);
        self.progress.set(None);
        (engine.current, engine.current_ticket, engine.is_busy) = (Some(load), ticket, true);
    }

    fn keep_a_spare(self) {
        if self.engine.read_value().spare.is_none() {
            spawn_local(async move {
                let worker = Worker::start().await;
                worker.iter().for_each(|worker| worker.send(&Request::WarmUp));
                self.engine.write_value().spare = worker;
            });
        }
    }
}
