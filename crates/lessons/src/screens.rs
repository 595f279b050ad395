//! What a lesson needs to know of its links, which look like `#/explore?prev=2`.

use std::cell::RefCell;
use std::collections::HashMap;
use words::{Hook, Names};

/// A link's keys and their values.
pub type Keys = Vec<(String, String)>;

/// How a page would put its case to a student.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wording {
    /// With `{names}` for its numbers. Where there is none, a list of its inputs will do.
    pub scene: Option<String>,
    /// What the items of its lists are called: its levels, classes or pairs of results.
    pub items: Vec<String>,
    /// What the licence of its data asks to be said. It may be empty.
    pub credit: String,
}

impl Wording {
    /// From the sensitivity, the specificity and the prevalence.
    pub fn of_rates(names: &Names, rates: [&str; 3]) -> Self {
        Self { scene: Some(crate::ask_first::scene_of_rates(names, rates).to_string()), ..Self::default() }
    }
}

pub trait Screens {
    /// The results of the link's screen. There are none for a link that a lesson cannot show, or whose
    /// numbers cannot be read.
    fn results(&self, link: &str) -> Option<Vec<Hook>>;

    /// The value of one of the link's keys, as written.
    fn key(&self, link: &str, key: &str) -> Option<String>;

    /// Every input of the screen, including those that the link leaves to their defaults.
    fn input_keys(&self, link: &str) -> Keys;

    /// The same screen with these in place of its inputs.
    fn with_keys(&self, link: &str, keys: &Keys) -> String;

    fn wording(&self, link: &str) -> Wording;
}

/// Works each screen out once, however many numbers are taken from it.
pub struct Remembered<'a> {
    screens: &'a dyn Screens,
    results: RefCell<HashMap<String, Option<Vec<Hook>>>>,
    input_keys: RefCell<HashMap<String, Keys>>,
}

impl<'a> Remembered<'a> {
    pub fn new(screens: &'a dyn Screens) -> Self {
        Self { screens, results: RefCell::default(), input_keys: RefCell::default() }
    }

    pub(crate) fn screens_worked_out(&self) -> usize {
        self.results.borrow().len()
    }
}

impl Screens for Remembered<'_> {
    fn results(&self, link: &str) -> Option<Vec<Hook>> {
        self.results.borrow_mut().entry(link.into()).or_insert_with(|| self.screens.results(link)).clone()
    }

    fn key(&self, link: &str, key: &str) -> Option<String> {
        self.screens.key(link, key)
    }

    fn input_keys(&self, link: &str) -> Keys {
        let mut known = self.input_keys.borrow_mut();
        known.entry(link.into()).or_insert_with(|| self.screens.input_keys(link)).clone()
    }

    fn with_keys(&self, link: &str, keys: &Keys) -> String {
        self.screens.with_keys(link, keys)
    }

    fn wording(&self, link: &str) -> Wording {
        self.screens.wording(link)
    }
}
