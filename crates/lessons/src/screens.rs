//! What a lesson needs to know of its links, which look like `#/explore?prev=2`.

use std::cell::RefCell;
use std::collections::HashMap;
use words::Hook;

/// A link's keys and their values.
pub type Keys = Vec<(String, String)>;

pub trait Screens {
    /// The results of the link's screen. There are none for a link that a lesson cannot show, or whose
    /// numbers cannot be read.
    fn results(&self, link: &str) -> Option<Vec<Hook>>;

    /// The value of one of the link's keys, as written.
    fn key(&self, link: &str, key: &str) -> Option<String>;

    /// Every input of the screen, including those that the link leaves to their defaults.
    fn input_keys(&self, link: &str) -> Keys;

    /// The same screen with other values for some of those.
    fn with_keys(&self, link: &str, keys: &Keys) -> String;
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
}
