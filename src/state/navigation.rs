//! The five words of the navigation, and the pills under each.

use super::link::Link;
use leptos::prelude::*;

/// One word of the navigation. It opens its first destination.
pub struct Section {
    pub name: fn() -> String,
    pub destinations: &'static [Destination],
}

/// The whole navigation, from context.
#[derive(Clone, Copy)]
pub struct Sections(pub &'static [Section]);

/// A page, or a part of one with a path of its own.
pub struct Destination {
    pub path: &'static str,
    pub name: fn() -> String,
    /// The title. Where there is none, the page draws its own.
    pub question: Option<fn() -> String>,
}

/// Where a link is in the navigation.
#[derive(Clone, Copy)]
pub struct Location {
    pub section: &'static Section,
    pub destination: &'static Destination,
}

impl PartialEq for Location {
    fn eq(&self, other: &Self) -> bool {
        self.destination.path == other.destination.path
    }
}

/// From context. There is none for a link that is mistyped.
#[derive(Clone, Copy)]
pub struct CurrentLocation(pub Memo<Option<Location>>);

impl Location {
    /// The destination that holds a link most closely: `learn/practice` before `learn`.
    pub fn of(link: &Link, home: &str, sections: &'static [Section]) -> Option<Self> {
        let path = if link.path.is_empty() { home } else { &link.path };
        let holds = |place: &Self| {
            path.strip_prefix(place.destination.path)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        sections
            .iter()
            .flat_map(|section| {
                section.destinations.iter().map(move |destination| Self { section, destination })
            })
            .filter(holds)
            .max_by_key(|place| place.destination.path.len())
    }
}
