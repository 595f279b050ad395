//! What each page held when it was left. It lasts as long as the browser's tab, through reloads.

use crate::browser::storage;
use crate::components::button;
use crate::link::Link;
use crate::pages::Page;
use crate::screen::{Change, Screen};
use crate::view::{El, effect, el, when};
use leptos::prelude::*;

/// The value is one link on each line.
const KEY: &str = "posttest-screens";

/// Entries that numbers from another page took the place of.
#[derive(Clone)]
struct Displaced {
    entries: Link,
    /// The screen that the numbers came from, and the one they made.
    from: Link,
    to: Link,
}

#[derive(Clone, Copy)]
pub struct Memory {
    screens: RwSignal<Vec<Link>>,
    displaced: RwSignal<Option<Displaced>>,
    is_on_carried_screen: RwSignal<bool>,
}

impl Memory {
    pub fn follow(screen: Screen) -> Self {
        let saved = storage::load_for_tab(KEY).unwrap_or_default();
        let memory = Self {
            screens: RwSignal::new(saved.lines().map(Link::parse).collect()),
            displaced: RwSignal::default(),
            is_on_carried_screen: RwSignal::default(),
        };
        let last = StoredValue::new(None::<Link>);
        effect(move || {
            // An embed shares its tab's storage, and has no navigation.
            let Some(page) =
                screen.frame().page.filter(|_| !screen.is_sliding() && !screen.frame().display.is_embedded)
            else {
                return;
            };
            let (now, change) = (page.inputs(&screen.link()).link(), screen.last_change());
            let before = last.write_value().replace(now.clone());
            untrack(|| memory.note(page, now, before, change));
        });
        memory
    }

    fn note(self, page: Page, now: Link, before: Option<Link>, change: Change) {
        let entries = self.link_to(page);
        let has_entries = !page.info().panels.is_empty()
            && page.inputs(&entries).link() != page.inputs(&Link::to(page.path())).link();
        if let Some(from) = before.filter(|before| {
            change == Change::Jump && Page::at(&before.path) != Some(page) && has_entries && entries != now
        }) {
            self.displaced.set(Some(Displaced { entries, from, to: now.clone() }));
        } else if let Some(undone) =
            self.displaced.write().take_if(|displaced| change == Change::Arrival && displaced.from == now)
        {
            self.keep(undone.entries);
        }
        self.is_on_carried_screen
            .set(self.displaced.read().as_ref().is_some_and(|displaced| displaced.to == now));
        self.keep(now);
    }

    fn keep(self, link: Link) {
        let mut screens = self.screens.write();
        screens.retain(|other| Page::at(&other.path) != Page::at(&link.path));
        screens.push(link);
        storage::save_for_tab(KEY, &screens.iter().map(Link::to_string).collect::<Vec<_>>().join("\n"));
    }

    pub fn link_to(self, page: Page) -> Link {
        self.screens
            .read()
            .iter()
            .find(|link| Page::at(&link.path) == Some(page))
            .cloned()
            .unwrap_or_else(|| Link::to(page.path()))
    }

    pub fn way_back(self, screen: Screen) -> El {
        let undo = move || {
            let displaced = self.displaced.write().take();
            displaced.into_iter().for_each(|displaced| screen.open_inputs(displaced.entries, Change::Jump));
        };
        let notice = move || {
            el("div.notice.toast.screen-only")
                .child(
                    el("p").attr("role", "status").text("These numbers took the place of your entries here."),
                )
                .child(button("Bring mine back", undo))
        };
        when(move || self.is_on_carried_screen.get(), notice)
    }
}
