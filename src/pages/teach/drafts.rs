//! The lesson that is open in the builder. Each change is stored at once.

use super::history::History;
use super::shelf;
use crate::state::{Gesture, Pages, Screen};
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use lessons::{Concern, Lesson, Step};
use std::collections::{BTreeMap, BTreeSet};
use words::t;

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    /// It is stored at its first change.
    Example,
    /// The same.
    FromLink,
    Saved,
    /// Storage is refused or full, or another tab has deleted it.
    NotSaved,
}

#[derive(Clone, Copy)]
pub struct Drafts {
    screen: Screen,
    pub id: RwSignal<String>,
    pub lesson: RwSignal<Lesson>,
    /// The same, except during typing. Slower work follows this.
    pub at_rest: Memo<Lesson>,
    /// For each step of that.
    pub concerns: Memo<Vec<Vec<Concern>>>,
    /// Its links whose results a worker has yet to give.
    pub awaited: Memo<BTreeSet<String>>,
    /// The step being edited, from 0. One past the last is what to remember.
    pub place: RwSignal<usize>,
    pub status: RwSignal<Status>,
    pub notice: RwSignal<Option<String>>,
    history: RwSignal<History<(Lesson, usize)>>,
    /// What storage held for it when this tab last looked.
    last_stored: StoredValue<Option<String>>,
    /// Lessons that storage would not take. They last until the tab is closed.
    unsaved: StoredValue<BTreeMap<String, Lesson>>,
}

impl Drafts {
    /// It outlives the page, because a browser that refuses storage has no other copy.
    pub fn get() -> Self {
        let screen = Screen::get();
        screen.lasting(|| {
            let (lesson, pages) = (RwSignal::new(Lesson::default()), Pages::get());
            let at_rest = screen.at_rest(move || lesson.get());
            let drafts = Self {
                screen,
                id: RwSignal::default(),
                lesson,
                at_rest,
                concerns: Memo::new(move |_| concerns_so_far(&at_rest.read(), pages)),
                awaited: Memo::new(move |_| pages.awaited(at_rest.read().steps.iter().flat_map(Step::links))),
                place: RwSignal::new(0),
                status: RwSignal::new(Status::Example),
                notice: RwSignal::new(None),
                history: RwSignal::default(),
                last_stored: StoredValue::default(),
                unsaved: StoredValue::default(),
            };
            if shelf::last_open().and_then(|id| drafts.open(&id)).is_none() {
                drafts.open_example();
            }
            _ = use_event_listener(window(), ev::storage, move |_| drafts.follow_other_tab());
            _ = use_event_listener(window(), ev::beforeunload, move |event| {
                if !drafts.unsaved.read_value().is_empty() {
                    event.prevent_default();
                }
            });
            drafts
        })
    }

    /// The lecturer's own lessons by their ids, which is the oldest first.
    pub fn all(self) -> BTreeMap<String, Lesson> {
        shelf::all().into_iter().chain(self.unsaved.get_value()).collect()
    }

    pub fn is_unsaved(self, id: &str) -> bool {
        self.unsaved.read_value().contains_key(id)
    }

    pub fn open(self, id: &str) -> Option<()> {
        let unsaved = self.unsaved.read_value().get(id).cloned();
        let status = if unsaved.is_some() { Status::NotSaved } else { Status::Saved };
        self.show(id.into(), unsaved.or_else(|| shelf::lesson(id))?, status);
        shelf::note_open(id);
        Some(())
    }

    pub fn open_example(self) {
        self.show(shelf::new_id(), lessons::example().unwrap_or_default(), Status::Example);
    }

    /// Opens the lecturer's own copy, if they have one that is the same.
    pub fn open_same(self, lesson: &Lesson) -> Option<()> {
        self.open(&self.all().into_iter().find(|(_, own)| own == lesson)?.0)
    }

    pub fn open_linked(self, lesson: &Lesson) {
        if *self.lesson.read_untracked() != *lesson && self.open_same(lesson).is_none() {
            self.show(shelf::new_id(), lesson.clone(), Status::FromLink);
        }
    }

    /// Adds a lesson beside the others, and opens it.
    pub fn create(self, lesson: Lesson) {
        self.show(shelf::new_id(), lesson, Status::Saved);
        self.store();
    }

    pub fn delete(self, id: &str) {
        shelf::remove(id);
        self.unsaved.write_value().remove(id);
        if self.id.get_untracked() == id
            && self.all().keys().next_back().and_then(|id| self.open(id)).is_none()
        {
            self.open_example();
        }
    }

    fn show(self, id: String, lesson: Lesson, status: Status) {
        self.screen.set_gesture(None);
        self.last_stored.set_value(shelf::file(&id));
        self.id.set(id);
        self.lesson.set(lesson);
        self.place.set(0);
        self.status.set(status);
        self.notice.set(None);
        self.history.set(History::default());
    }

    /// The step being edited. The summary has an empty one.
    pub fn step(self) -> Step {
        self.lesson.read().steps.get(self.place.get()).cloned().unwrap_or_default()
    }

    /// Changes the lesson, and maybe which step is being edited.
    pub fn edit(self, change: impl FnOnce(&mut Lesson, &mut usize)) {
        self.change(None, change);
    }

    pub fn edit_step(self, change: impl FnOnce(&mut Step)) {
        self.edit(|lesson, place| _ = lesson.steps.get_mut(*place).map(change));
    }

    /// A run of typing in one field is undone as one change.
    pub fn type_in(self, field: &str, change: impl FnOnce(&mut Lesson, usize)) {
        let field = format!("{} {field}", self.place.get_untracked());
        self.change(Some((field, js_sys::Date::now())), |lesson, place| change(lesson, *place));
    }

    fn change(self, typing: Option<(String, f64)>, change: impl FnOnce(&mut Lesson, &mut usize)) {
        let before = (self.lesson.get_untracked(), self.place.get_untracked());
        let (mut lesson, mut place) = before.clone();
        change(&mut lesson, &mut place);
        // What is stored must open again.
        if let Err(limit) = Lesson::read("", &lesson.write()) {
            self.notice.set(Some(t!("builder-not-changed", reason = limit.to_string())));
        } else if lesson != before.0 {
            self.screen.set_gesture(typing.is_some().then_some(Gesture::Typing));
            self.history.write().record(before, typing);
            self.replace(lesson, place);
        }
    }

    pub fn can_undo(self, is_back: bool) -> bool {
        self.history.read().can_go(is_back)
    }

    /// Undoes or redoes.
    pub fn undo(self, is_back: bool) {
        let now = (self.lesson.get_untracked(), self.place.get_untracked());
        let other = self.history.write().go(is_back, now);
        self.screen.set_gesture(None);
        other.into_iter().for_each(|(lesson, place)| self.replace(lesson, place));
    }

    fn replace(self, lesson: Lesson, place: usize) {
        self.place.set(place.min(lesson.steps.len()));
        self.lesson.set(lesson);
        self.notice.set(None);
        self.store();
    }

    fn store(self) {
        // A tab that was asleep has missed the news of another's change.
        let stored = shelf::file(&self.id.read_untracked());
        if stored.is_some() && stored != self.last_stored.get_value() {
            self.unsaved.write_value().remove(&*self.id.read_untracked());
            self.id.set(shelf::new_id());
            self.notice.set(Some(t!("builder-kept-both")));
        }
        let (id, lesson) = (self.id.get_untracked(), self.lesson.get_untracked());
        if shelf::store(&id, &lesson.write()).is_some() {
            self.unsaved.write_value().remove(&id);
            self.status.set(Status::Saved);
            shelf::note_open(&id);
        } else {
            self.unsaved.write_value().insert(id.clone(), lesson);
            self.status.set(Status::NotSaved);
        }
        self.last_stored.set_value(shelf::file(&id));
    }

    fn follow_other_tab(self) {
        let (id, own, place) =
            (self.id.get_untracked(), self.lesson.get_untracked(), self.place.get_untracked());
        let stored = shelf::file(&id);
        if self.status.get_untracked() != Status::Saved || stored == self.last_stored.get_value() {
            return;
        }
        if let Some(theirs) = shelf::lesson(&id) {
            self.last_stored.set_value(stored);
            self.history.write().record((own, place), Some(("another tab".into(), js_sys::Date::now())));
            self.place.set(place.min(theirs.steps.len()));
            self.lesson.set(theirs);
            self.notice.set(Some(t!("builder-changed-elsewhere")));
        } else {
            self.unsaved.write_value().insert(id, own);
            self.status.set(Status::NotSaved);
            self.notice.set(Some(t!("builder-deleted-elsewhere")));
        }
    }
}

/// A step is not judged until a worker has given its numbers.
fn concerns_so_far(lesson: &Lesson, pages: Pages) -> Vec<Vec<Concern>> {
    let known = |(step, concerns): (&Step, _)| {
        if pages.awaited(step.links()).is_empty() { concerns } else { Vec::new() }
    };
    lesson.steps.iter().zip(lesson.all_concerns(&pages)).map(known).collect()
}
