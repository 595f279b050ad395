//! Where a lesson gets its numbers.

use super::link::Link;
use super::{Page, Pages};
use crate::browser::parts::Loading;
use lessons::{Keys, Lesson, Screens, Step, Wording};
use words::Hook;

impl Pages {
    /// The page of a step's link. One with no panels, such as another lesson, cannot be a step's screen.
    pub fn for_step(self, link: &Link) -> Option<Page> {
        self.page(link).filter(|page| !page.panels().is_empty())
    }

    /// Loads every page that a lesson links to.
    pub fn load_for(self, lesson: &Lesson) -> Loading<()> {
        let links = lesson.steps.iter().flat_map(Step::links);
        load(links.filter_map(|link| self.route(&Link::parse(link))).collect())
    }

    pub fn load_all(self) -> Loading<()> {
        load(self.0.iter().collect())
    }
}

fn load(routes: Vec<&'static super::Route>) -> Loading<()> {
    Box::pin(async move {
        let pages = futures_util::future::join_all(routes.into_iter().map(super::Route::load)).await;
        pages.iter().all(Option::is_some).then_some(())
    })
}

/// A page gives nothing until it has loaded.
impl Screens for Pages {
    fn results(&self, link: &str) -> Option<Vec<Hook>> {
        let link = Link::parse(link);
        let page = self.for_step(&link)?;
        let (_, problems) = page.inspect(&link);
        problems.iter().all(|problem| !problem.spoils_results).then(|| page.results(&link))
    }

    fn key(&self, link: &str, key: &str) -> Option<String> {
        Link::parse(link).get(key).map(String::from)
    }

    fn input_keys(&self, link: &str) -> Keys {
        let link = Link::parse(link);
        self.for_step(&link).map(|page| page.spelled_out(&link).into_keys()).unwrap_or_default()
    }

    fn wording(&self, link: &str) -> Wording {
        let link = Link::parse(link);
        self.for_step(&link).map(|page| page.wording(&link)).unwrap_or_default()
    }

    fn with_keys(&self, link: &str, keys: &Keys) -> String {
        let mut link = Link::parse(link);
        keys.iter().for_each(|(key, value)| link.set(key, value));
        link.to_string()
    }
}
