//! The text in a paste box, the user's answers about it, and what they come to.

use super::faults;
use crate::browser::storage::Saved;
use crate::state::link::Link;
use crate::state::{Change, Screen};
use import::paste::{Answers, Block, Grid, Pasted, Question, Unsettled};
use leptos::prelude::*;

/// Keeps a paste that is not in the link yet. The value is the page's counts, and from the next line the paste.
const KEY: &str = "posttest-paste";

/// What is known of the text in the box.
#[derive(Default, PartialEq)]
pub struct Reading {
    pub grid: Grid,
    pub block: Block,
    pub question: Option<Question>,
    pub fault: Option<String>,
    pub is_applied: bool,
}

impl Reading {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether a question or a refusal is open.
    pub fn is_waiting(&self) -> bool {
        self.question.is_some() || self.fault.is_some()
    }
}

#[derive(Clone, Copy)]
pub struct Paste {
    pub text: RwSignal<String>,
    pub reading: RwSignal<Reading>,
    pub is_selecting: RwSignal<bool>,
    answers: StoredValue<Answers>,
    screen: Screen,
    /// The link that Undo goes back to.
    before: StoredValue<Option<Link>>,
    /// Reads the text with the answers, and puts any table on the page.
    apply: Callback<(), Reading>,
}

impl Paste {
    /// The arguments are [`super::PasteBox`]'s.
    pub fn new<T: 'static>(
        read: fn(&str, &Answers) -> Pasted<T>,
        on_reading: Callback<(T, Change), Result<(), String>>,
        counts: Signal<Vec<u64>>,
    ) -> Self {
        let (screen, text) = (Screen::get(), RwSignal::new(String::new()));
        let (answers, before) = (StoredValue::new(Answers::default()), StoredValue::new(None::<Link>));
        let counts = Memo::new(move |_| {
            let mut counts = counts.get();
            counts.sort_unstable();
            counts
        });
        let on_page = Memo::new(move |_| (counts.get(), screen.visit()));
        let stands_for = StoredValue::new(on_page.get_untracked());
        let apply = Callback::new(move |()| {
            let Pasted { grid, block, reading } = read(&text.read(), &answers.read_value());
            let mut new = Reading { grid, block, ..Reading::default() };
            match reading {
                Ok(table) => {
                    // Back undoes the paste as a whole, however often it is edited.
                    let change = if before.read_value().is_some() { Change::Edit } else { Change::Jump };
                    before.write_value().get_or_insert_with(|| screen.link());
                    new.fault = on_reading.run((table, change)).err();
                    new.is_applied = new.fault.is_none();
                    stands_for.set_value(on_page.get());
                }
                Err(Unsettled::Ask(question)) => new.question = Some(question),
                Err(Unsettled::Refused(fault)) => new.fault = Some(faults::in_words(&fault)),
            }
            new
        });
        let (reading, is_selecting) = (RwSignal::default(), RwSignal::new(false));
        let paste = Self { text, reading, is_selecting, answers, screen, before, apply };
        Effect::new(move || {
            let shown = on_page.get();
            if shown != *stands_for.read_value() {
                stands_for.set_value(shown);
                paste.clear();
            }
        });
        paste.keep_through_reload(counts);
        paste
    }

    /// A paste that is waiting comes back while the page has the same counts, whatever else has changed.
    fn keep_through_reload(self, counts: Memo<Vec<u64>>) {
        let saved = Saved::for_tab(&format!("{KEY}-{}", untrack(|| self.screen.link()).path));
        let first_line =
            move || counts.read().iter().map(u64::to_string).collect::<Vec<_>>().join(",") + "\n";
        if let Some(text) = saved.text.get_untracked().strip_prefix(&untrack(first_line)) {
            self.edit(text.into());
        }
        Effect::new(move || {
            let is_waiting = self.reading.read().is_waiting();
            saved.set(if is_waiting { first_line() + &self.text.read() } else { String::new() });
        });
    }

    pub fn edit(self, text: String) {
        self.text.set(text);
        self.reread(|answers| *answers = Answers::default());
    }

    /// Makes the next table a step of its own for Back and Undo.
    pub fn start_another(self) {
        self.before.set_value(None);
    }

    /// Answers the open question.
    pub fn pick(self, pick: usize) {
        self.reread(|answers| answers.picks.push(pick));
    }

    pub fn select(self, block: Block) {
        self.reread(|answers| *answers = Answers { block: Some(block), ..Answers::default() });
    }

    /// Asks even what the headings settle.
    pub fn doubt(self) {
        self.reread(|answers| {
            answers.doubts_headings = true;
            answers.picks.clear();
        });
    }

    pub fn undo(self) {
        if let Some(link) = self.before.get_value() {
            self.screen.open(link, Change::Jump);
        }
        self.clear();
    }

    fn clear(self) {
        self.text.set(String::new());
        self.before.set_value(None);
        self.reading.set(Reading::default());
    }

    fn reread(self, change: impl FnOnce(&mut Answers)) {
        self.answers.update_value(change);
        let is_blank = self.text.read_untracked().trim().is_empty();
        let reading = if is_blank { Reading::default() } else { untrack(|| self.apply.run(())) };
        self.is_selecting.set(reading.fault.is_some());
        self.reading.set(reading);
    }
}
