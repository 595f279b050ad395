//! Where a lesson gets its numbers.

use super::link::Link;
use super::{Page, Pages, later_results};
use crate::browser::parts::Loading;
use leptos::prelude::untrack;
use lessons::{Keys, Lesson, Screens, Step, Wording};
use words::Hook;

impl Pages {
    /// The page of a step's link. One with no panels, such as another lesson, cannot be a step's screen.
    pub fn for_step(self, link: &Link) -> Option<Page> {
        self.page(link).filter(|page| !page.panels().is_empty())
    }

    /// Loads every page that a lesson links to, and any results that it names and a worker must give.
    pub fn load_for(self, lesson: &Lesson) -> Loading<()> {
        let steps = lesson.steps.clone();
        Box::pin(async move {
            let links = steps.iter().flat_map(Step::links);
            load(links.filter_map(|link| self.route(&Link::parse(link))).collect()).await?;
            let waits = |step: &&Step| !self.awaited(step.links()).is_empty() && step.filled(&self).is_err();
            self.work_out(untrack(|| self.awaited(steps.iter().filter(waits).flat_map(Step::links)))).await
        })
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
        problems.iter().all(|problem| !problem.spoils_results).then(|| match page.later_results() {
            Some(_) => later_results::known(page, &link).unwrap_or_default(),
            None => page.results(&link),
        })
    }

    fn key(&self, link: &str, key: &str) -> Option<String> {
        Link::parse(link).get(key).map(String::from)
    }

    fn input_keys(&self, link: &str) -> Keys {
        let link = Link::parse(link);
        // A draw must be tried at once, so it cannot wait for a worker.
        let page = self.for_step(&link).filter(|page| !page.asks_for_itself());
        page.map(|page| page.spelled_out(&link).into_keys()).unwrap_or_default()
    }

    fn wording(&self, link: &str) -> Wording {
        let link = Link::parse(link);
        self.for_step(&link).map(|page| page.wording(&link)).unwrap_or_default()
    }

    fn with_keys(&self, link: &str, keys: &Keys) -> String {
        let mut link = Link::parse(link);
        let old_keys =
            self.for_step(&link).map(|page| page.inputs_link(&link).into_keys()).unwrap_or_default();
        old_keys
            .iter()
            .filter(|(old, _)| keys.iter().all(|(key, _)| key != old))
            .for_each(|(old, _)| link.set(old, ""));
        keys.iter().for_each(|(key, value)| link.set(key, value));
        link.to_string()
    }
}
