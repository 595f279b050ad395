//! Where a lesson gets its numbers.

use crate::browser::parts::Loading;
use crate::state::Pages;
use crate::state::link::Link;
use lessons::{Lesson, Screens, Step};
use words::Hook;

/// A page gives no results until it has loaded.
impl Screens for Pages {
    fn results(&self, link: &str) -> Option<Vec<Hook>> {
        let link = Link::parse(link);
        Some(self.page(&link)?.results(&link))
    }

    fn key(&self, link: &str, key: &str) -> Option<String> {
        Link::parse(link).get(key).map(String::from)
    }
}

/// Loads every page that a lesson links to.
pub fn load_pages(pages: Pages, lesson: &Lesson) -> Loading<()> {
    let links = lesson.steps.iter().flat_map(Step::links);
    let routes: Vec<_> = links.filter_map(|link| pages.route(&Link::parse(link))).collect();
    Box::pin(async move {
        for route in routes {
            route.load().await?;
        }
        Some(())
    })
}
