//! Results that a worker must work out. They are kept by link, so that a lesson can use them like any others.

use super::link::Link;
use super::{Page, Pages};
use crate::browser::parts::Loading;
use leptos::prelude::*;
use std::collections::{BTreeSet, HashMap};
use words::Hook;

/// What a page says of such results.
#[derive(Clone, Copy)]
pub struct LaterResults {
    pub names: fn() -> Vec<&'static str>,
    /// Gives those of each link.
    pub work_out: fn(Vec<Link>) -> Loading<Vec<Vec<Hook>>>,
}

thread_local! {
    static KNOWN: ArcRwSignal<HashMap<String, Vec<Hook>>> = ArcRwSignal::default();
}

/// Whatever reads this runs again when more have come.
pub fn known(page: Page, link: &Link) -> Option<Vec<Hook>> {
    KNOWN.with(|known| known.read().get(&page.inputs_link(link).to_string()).cloned())
}

impl Pages {
    /// Those of these links whose results have yet to be worked out.
    pub fn awaited<'a>(self, links: impl Iterator<Item = &'a str>) -> BTreeSet<String> {
        let awaited = |link: Link| {
            let page = self.for_step(&link).filter(|page| page.asks_for_itself())?;
            known(page, &link).is_none().then(|| page.inputs_link(&link).to_string())
        };
        links.map(Link::parse).filter_map(awaited).collect()
    }

    /// Gives `None` if the worker could not be had.
    pub async fn work_out(self, awaited: BTreeSet<String>) -> Option<()> {
        for route in self.0 {
            let links: Vec<_> =
                awaited.iter().map(|link| Link::parse(link)).filter(|link| link.path == route.path).collect();
            if let Some(later) = route.loaded().and_then(Page::later_results).filter(|_| !links.is_empty()) {
                let results = (later.work_out)(links.clone()).await?;
                KNOWN.with(|known| known.write().extend(links.iter().map(Link::to_string).zip(results)));
            }
        }
        Some(())
    }
}
