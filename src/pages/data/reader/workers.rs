//! Starts a worker for each file, and turns its replies into the reader's signals.

use super::{Failure, FileReader, OpenFile};
use crate::browser::download;
use crate::browser::worker::{Worker, hand_over};
use analysis::{Choices, Outcome, Overview, Refusal, Reply, Request, Settings};
use import::file::Place;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use web_sys::Blob;

const MOST_EARLIER_FILES: usize = 3;

/// All that it takes to open a file again as it was.
#[derive(Clone)]
pub struct Source {
    pub file: OpenFile,
    pub blob: Option<Blob>,
    pub place: Place,
    /// There are none for a file that is new to the page.
    pub choices: Option<Choices>,
}

pub struct Load {
    pub worker: Worker,
    pub source: Source,
    asked: Option<(Choices, Settings)>,
}

#[derive(Default)]
pub struct Workers {
    pub current: Option<Load>,
    next: Option<Load>,
    /// The user's files that others took the place of, the latest first.
    pub earlier: Vec<Source>,
    /// Started ahead of need.
    spare: Option<Worker>,
    /// Rises with each load, so that an abandoned one is ignored.
    ticket: u32,
    current_ticket: u32,
    pub wanted: Option<(Choices, Settings)>,
    is_busy: bool,
}

impl Workers {
    pub fn abandon_next(&mut self) {
        self.next = None;
        self.ticket += 1;
    }

    pub fn send_wanted(&mut self) {
        if let (Some(load), Some(wanted), false) = (&mut self.current, &self.wanted, self.is_busy)
            && load.asked.as_ref() != Some(wanted)
        {
            load.worker.send(&Request::Analyse(Box::new(wanted.clone())));
            (load.asked, self.is_busy) = (Some(wanted.clone()), true);
        }
    }
}

impl FileReader {
    pub(super) fn load(self, source: Source) {
        self.cancel();
        self.failure.set(None);
        self.progress.set(Some(0.0));
        let (ticket, spare) = self
            .workers
            .try_update_value(|workers| (workers.ticket, workers.spare.take()))
            .unwrap_or_default();
        spawn_local(async move {
            let worker = if spare.is_some() { spare } else { Worker::start().await };
            let content = if let Some(blob) = &source.blob { hand_over(blob).await } else { JsValue::NULL };
            if self.workers.try_with_value(|workers| workers.ticket) != Some(ticket) {
                return;
            }
            let Some(mut worker) = worker else { return self.fail(Failure::NoWorker) };
            worker.listen(move |reply| self.hear(ticket, reply));
            let request = source.file.example().map_or(Request::Open(source.place.clone()), Request::Example);
            worker.send_with(&request, &content);
            self.workers.write_value().next = Some(Load { worker, source, asked: None });
        });
    }

    fn fail(self, failure: Failure) {
        self.cancel();
        self.failure.set(Some(failure));
    }

    fn hear(self, ticket: u32, reply: Option<Reply>) {
        let is_current = ticket == self.workers.read_value().current_ticket;
        if !is_current && ticket != self.workers.read_value().ticket {
            return;
        }
        match reply {
            None if is_current => self.show(Outcome::Refused(Refusal::Crashed)),
            None => self.fail(Failure::Crashed),
            Some(Reply::Progress(share)) => self.progress.set(Some(share)),
            Some(Reply::Opened(Err(error))) => self.fail(Failure::File(error)),
            Some(Reply::Opened(Ok(overview))) => self.analyse_first(overview),
            Some(Reply::Outcome(reply)) => {
                if !is_current {
                    self.take_over(ticket);
                }
                let (interpretation, outcome) = *reply;
                self.interpretation.set(interpretation);
                self.show(outcome);
            }
            Some(Reply::Extras(extras)) => {
                self.extras.set(self.asked().map(|(choices, settings)| (choices, settings, *extras)));
                self.workers.update_value(|workers| {
                    workers.is_busy = false;
                    workers.send_wanted();
                });
                self.keep_a_spare();
            }
            Some(Reply::AllThresholds(text)) => {
                _ = download::save("posttest-thresholds.csv", "text/csv", &text.into());
            }
        }
    }

    fn asked(self) -> Option<(Choices, Settings)> {
        self.workers.read_value().current.as_ref()?.asked.clone()
    }

    fn show(self, outcome: Outcome) {
        self.outcome.set(self.asked().map(|(choices, _)| (choices, outcome)));
    }

    fn analyse_first(self, overview: Overview) {
        let (workers, open) = (&mut *self.workers.write_value(), self.file.read_untracked());
        if let (Some(load), Some((_, settings))) = (&mut workers.next, &workers.wanted) {
            load.source.file.overview = overview;
            if load.source.choices.is_none() && load.source.file.is_like(&open) {
                load.source.choices = Some(self.own_choices.get_untracked());
                load.source.file.title.clone_from(&open.title);
            }
            let asked = (load.source.choices.clone().unwrap_or_default(), settings.clone());
            load.worker.send(&Request::Analyse(Box::new(asked.clone())));
            load.asked = Some(asked);
        }
    }

    fn take_over(self, ticket: u32) {
        let workers = &mut *self.workers.write_value();
        let Some(load) = workers.next.take() else { return };
        let (file, choices) = (load.source.file.clone(), load.source.choices.clone().unwrap_or_default());
        let open = self.file.get_untracked();
        workers.earlier.retain(|earlier| !earlier.file.is_like(&file));
        if let Some(last) = workers.current.take().filter(|_| open.is_own() && !open.is_like(&file)) {
            let last = Source { file: open, choices: Some(self.own_choices.get_untracked()), ..last.source };
            workers.earlier.retain(|earlier| earlier.file.origin != last.file.origin);
            workers.earlier.insert(0, last);
            workers.earlier.truncate(MOST_EARLIER_FILES);
        }
        self.earlier.set(workers.earlier.iter().map(|earlier| earlier.file.origin.clone()).collect());
        workers.wanted = workers.wanted.take().map(|(_, settings)| (choices.clone(), settings));
        self.file.set(file);
        self.own_choices.set(choices);
        self.extras.set(None);
        self.progress.set(None);
        (workers.current, workers.current_ticket, workers.is_busy) = (Some(load), ticket, true);
    }

    fn keep_a_spare(self) {
        if self.workers.read_value().spare.is_none() {
            spawn_local(async move {
                let worker = Worker::start().await;
                worker.iter().for_each(|worker| worker.send(&Request::WarmUp));
                self.workers.try_update_value(|workers| workers.spare = worker);
            });
        }
    }
}
