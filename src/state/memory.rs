//! What each page held when it was left. It lasts as long as the browser's tab, through reloads.

use super::link::Link;
use super::{Change, Page, Pages, Screen};
use crate::browser::storage::Saved;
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
    pages: Pages,
    screens: Saved,
    displaced: RwSignal<Option<Displaced>>,
    latest: RwSignal<Option<Link>>,
}

impl Memory {
    pub fn provide(screen: Screen) {
        let memory = Self {
            pages: Pages::get(),
            screens: Saved::for_tab(KEY),
            displaced: RwSignal::default(),
            latest: RwSignal::default(),
        };
        // A screen is noted once its gesture rests, or once its page is left.
        Effect::new(move |waiting: Option<Option<(Page, Link, Change)>>| {
            // An embed shares its tab's storage, and has no navigation.
            let page = screen.page().ok().filter(|_| !screen.display().is_embedded);
            let mut now = page.map(|page| (page, screen.link(), screen.last_change()));
            let left = waiting.flatten().filter(|(earlier, ..)| Some(*earlier) != page);
            for (page, link, change) in left.into_iter().chain(now.take_if(|_| !screen.is_busy())) {
                untrack(|| memory.note(page, page.inputs_link(&link), change));
            }
            now
        });
        provide_context(memory);
    }

    pub fn get() -> Self {
        expect_context()
    }

    fn note(self, page: Page, now: Link, change: Change) {
        let (before, entries) = (self.latest.write().replace(now.clone()), self.link_to(&now.path));
        let has_entries = !page.panels().is_empty()
            && page.inputs_link(&entries) != page.inputs_link(&Link::to(page.route.path));
        let is_carried = |before: &Link| change == Change::Jump && self.pages.page(before) != Some(page);
        let is_undone = |displaced: &mut Displaced| change == Change::Arrival && displaced.from == now;
        if let Some(from) = before.filter(|before| is_carried(before) && has_entries && entries != now) {
            self.displaced.set(Some(Displaced { entries, from, to: now.clone() }));
        } else if let Some(undone) = self.displaced.write().take_if(is_undone) {
            self.keep(undone.entries);
        }
        self.keep(now);
    }

    fn links(self) -> Vec<Link> {
        self.screens.text.read().lines().map(Link::parse).collect()
    }

    fn keep(self, link: Link) {
        let others = self.links().into_iter().filter(|other| other.path != link.path);
        self.screens
            .set(others.chain([link.clone()]).map(|link| link.to_string()).collect::<Vec<_>>().join("\n"));
    }

    pub fn link_to(self, path: &str) -> Link {
        self.links().into_iter().find(|link| link.path == path).unwrap_or_else(|| Link::to(path))
    }

    /// Whether the numbers on screen have just taken the place of the user's own.
    pub fn has_displaced_entries(self) -> bool {
        self.displaced
            .read()
            .as_ref()
            .is_some_and(|displaced| Some(&displaced.to) == self.latest.read().as_ref())
    }

    pub fn take_displaced_entries(self) -> Option<Link> {
        self.displaced.write().take().map(|displaced| displaced.entries)
    }
}
