//! Where other people can reach Posttest. A copy on the user's own computer must be told.

use crate::browser::address;
use crate::browser::storage::Saved;
use leptos::prelude::*;
use words::t;

const KEY: &str = "posttest-site";

/// Whether an address would work on somebody else's device.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Public,
    Local,
    /// What was typed is no web address.
    Mistyped,
}

#[derive(Clone, Copy)]
pub struct Site {
    /// There is none where this page's own address will do.
    pub typed: Option<Saved>,
    /// The typed address, or else this page's own.
    pub address: Memo<String>,
}

impl Site {
    pub fn follow() -> Self {
        let typed = address::is_local(&address::site()).then(|| Saved::in_browser(KEY));
        let address = Memo::new(move |_| {
            typed.and_then(|typed| address::web_address(&typed.text.read())).unwrap_or_else(address::site)
        });
        Self { typed, address }
    }

    /// What follows for a link, a QR code and embed code.
    pub fn advice(reach: Reach) -> String {
        match reach {
            Reach::Public => t!("share-site-used"),
            Reach::Local => t!("share-site-local"),
            Reach::Mistyped => t!("share-site-invalid"),
        }
    }

    pub fn reach(self) -> Reach {
        let Some(text) = self.typed.map(|typed| typed.text.get()) else { return Reach::Public };
        match address::web_address(&text) {
            Some(site) if !address::is_local(&site) => Reach::Public,
            None if !text.trim().is_empty() => Reach::Mistyped,
            _ => Reach::Local,
        }
    }
}
