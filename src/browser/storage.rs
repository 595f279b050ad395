//! Small things kept in this browser. Where it refuses, they last as long as the page.

use codee::string::FromToStringCodec;
use leptos::prelude::*;
use leptos_use_storage::{StorageType, UseStorageOptions, use_storage_with_options};

/// Stored text, which is empty at first. It is saved for as long as the current component lasts.
#[derive(Clone, Copy)]
pub struct Saved {
    pub text: Signal<String>,
    set_text: WriteSignal<String>,
}

impl Saved {
    /// It follows what other tabs save.
    pub fn in_browser(key: &str) -> Self {
        Self::new(StorageType::Local, key)
    }

    /// Kept only until the tab is closed, so that the next user of a shared computer finds nothing.
    pub fn for_tab(key: &str) -> Self {
        Self::new(StorageType::Session, key)
    }

    fn new(storage: StorageType, key: &str) -> Self {
        let options =
            UseStorageOptions::default().listen_to_storage_changes(matches!(storage, StorageType::Local));
        let (text, set_text, _) =
            use_storage_with_options::<String, FromToStringCodec>(storage, key.to_owned(), options);
        Self { text, set_text }
    }

    pub fn set(self, text: String) {
        self.set_text.set(text);
    }
}
