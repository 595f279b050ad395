//! What the rest of the app may know of a page without importing it.

use super::link::{Display, Link, Problem, Reader};
use super::{Inputs, LaterResults};
use crate::browser::parts::Loading;
use leptos::prelude::*;
use lessons::Wording;
use lessons::ask_first::Posed;
use std::sync::OnceLock;
use words::Hook;

/// A part of a page that a link can pick with `show=`.
#[derive(Clone, Copy)]
pub struct PanelInfo {
    pub name: &'static str,
    pub title: fn() -> String,
}

impl PanelInfo {
    /// The panels that a page's numbers are set in.
    pub const CONTROLS: [&str; 2] = ["controls", "editor"];
}

/// Gets a link and the name of a result. It gives `None` where the general wording will do.
pub type OwnQuestion = fn(&Link, &str) -> Option<Posed>;

/// What a page's own code says about it.
pub struct PageInfo {
    panels: &'static [PanelInfo],
    own_file_panels: &'static [PanelInfo],
    optional_panels: fn() -> Vec<(PanelInfo, String)>,
    own_question: Option<fn() -> Loading<OwnQuestion>>,
    later_results: Option<LaterResults>,
    read: fn(&mut Reader) -> Box<dyn AnyInputs>,
    view: fn() -> AnyView,
}

impl PageInfo {
    pub const fn new<I: Inputs>(panels: &'static [PanelInfo], view: fn() -> AnyView) -> Self {
        Self {
            panels,
            own_file_panels: &[],
            optional_panels: Vec::new,
            own_question: None,
            later_results: None,
            read: |reader| Box::new(I::read(reader)),
            view,
        }
    }

    /// Panels that only a user's own file brings. They can be presented, but no embed could show them.
    pub const fn with_own_file_panels(self, own_file_panels: &'static [PanelInfo]) -> Self {
        Self { own_file_panels, ..self }
    }

    /// Panels that only some inputs bring, each with a sentence that says what it needs.
    pub const fn with_optional_panels(self, optional_panels: fn() -> Vec<(PanelInfo, String)>) -> Self {
        Self { optional_panels, ..self }
    }

    /// A `part!`, since only a question needs the code of the lessons.
    pub const fn with_own_question(self, load: fn() -> Loading<OwnQuestion>) -> Self {
        Self { own_question: Some(load), ..self }
    }

    /// For results that a link alone cannot give. The page then places `<QuestionFirst>` itself.
    pub const fn with_later_results(self, later: LaterResults) -> Self {
        Self { later_results: Some(later), ..self }
    }
}

trait AnyInputs {
    fn link(&self) -> Link;
    fn spelled_out(&self) -> Link;
    fn caption(&self) -> String;
    fn wording(&self) -> Wording;
    fn results(&self) -> Vec<Hook>;
    fn holds_results_back(&self) -> bool;
}

impl<I: Inputs> AnyInputs for I {
    fn link(&self) -> Link {
        Inputs::link(self)
    }

    fn results(&self) -> Vec<Hook> {
        Inputs::results(self)
    }

    fn spelled_out(&self) -> Link {
        let mut link = Inputs::link(self);
        self.write_defaults(&mut link);
        link
    }

    fn caption(&self) -> String {
        Inputs::caption(self)
    }

    fn wording(&self) -> Wording {
        Inputs::wording(self)
    }

    fn holds_results_back(&self) -> bool {
        Inputs::holds_results_back(self)
    }
}

/// What is known of a page before its code has loaded.
pub struct Route {
    pub path: &'static str,
    code: Code,
}

enum Code {
    Here(&'static PageInfo),
    Later(fn() -> Loading<&'static PageInfo>, OnceLock<&'static PageInfo>),
}

impl Route {
    /// A page that is in the first download.
    pub const fn new(path: &'static str, info: &'static PageInfo) -> Self {
        Self { path, code: Code::Here(info) }
    }

    pub const fn lazy(path: &'static str, load: fn() -> Loading<&'static PageInfo>) -> Self {
        Self { path, code: Code::Later(load, OnceLock::new()) }
    }

    pub fn loaded(&'static self) -> Option<Page> {
        let info = match &self.code {
            Code::Here(info) => info,
            Code::Later(_, info) => info.get()?,
        };
        Some(Page { route: self, info })
    }

    /// Gives `None` if the download failed.
    pub async fn load(&'static self) -> Option<Page> {
        if let Code::Later(load, info) = &self.code {
            _ = info.set(load().await?);
        }
        self.loaded()
    }
}

/// Every page, from context. The first is the home page.
#[derive(Clone, Copy)]
pub struct Pages(pub &'static [Route]);

impl Pages {
    pub fn get() -> Self {
        expect_context()
    }

    /// The route that a link's path starts with.
    pub fn route(self, link: &Link) -> Option<&'static Route> {
        self.0.iter().find(|route| link.path.is_empty() || link.path.split('/').next() == Some(route.path))
    }

    /// The page that a link is to, if it has loaded.
    pub fn page(self, link: &Link) -> Option<Page> {
        self.route(link)?.loaded()
    }
}

/// A page whose code has loaded.
#[derive(Clone, Copy)]
pub struct Page {
    pub route: &'static Route,
    info: &'static PageInfo,
}

impl PartialEq for Page {
    fn eq(&self, other: &Self) -> bool {
        self.route.path == other.route.path
    }
}

impl Page {
    pub fn panels(self) -> &'static [PanelInfo] {
        self.info.panels
    }

    pub fn optional_panels(self) -> Vec<(PanelInfo, String)> {
        (self.info.optional_panels)()
    }

    /// Its panels, less some that come with the reason why they are left out.
    pub fn panels_without(self, missing: &[(PanelInfo, String)]) -> Vec<PanelInfo> {
        self.panels()
            .iter()
            .copied()
            .filter(|panel| missing.iter().all(|(it, _)| it.name != panel.name))
            .collect()
    }

    /// The figure to show where nobody has chosen one.
    pub fn main_panel(self) -> Option<&'static str> {
        self.panels().iter().map(|panel| panel.name).find(|name| !["controls", "answer"].contains(name))
    }

    pub async fn own_question(self) -> Option<OwnQuestion> {
        match self.info.own_question {
            Some(load) => load().await,
            None => Some(|_, _| None),
        }
    }

    pub fn later_results(self) -> Option<LaterResults> {
        self.info.later_results
    }

    pub fn asks_for_itself(self) -> bool {
        self.info.later_results.is_some()
    }

    /// The names that `ask=` takes.
    pub fn result_names(self, link: &Link) -> Vec<String> {
        match self.info.later_results {
            Some(later) => (later.names)().into_iter().map(String::from).collect(),
            None => {
                let is_missing_limit = |it: &&Hook| {
                    it.value.is_none() && (it.slug.ends_with("_low") || it.slug.ends_with("_high"))
                };
                self.results(link).iter().filter(|it| !is_missing_limit(it)).map(Hook::name).collect()
            }
        }
    }

    pub fn view(self) -> AnyView {
        (self.info.view)()
    }

    /// A link with the inputs as the page writes them, defaults in place of bad or missing ones, and no display keys.
    pub fn inputs_link(self, link: &Link) -> Link {
        self.inputs(link).link()
    }

    /// The same, with even the numbers that are at their defaults.
    pub fn spelled_out(self, link: &Link) -> Link {
        self.inputs(link).spelled_out()
    }

    pub fn caption(self, link: &Link) -> String {
        self.inputs(link).caption()
    }

    pub fn wording(self, link: &Link) -> Wording {
        self.inputs(link).wording()
    }

    pub fn holds_results_back(self, link: &Link) -> bool {
        self.inputs(link).holds_results_back()
    }

    fn inputs(self, link: &Link) -> Box<dyn AnyInputs> {
        (self.info.read)(&mut Reader::new(link))
    }

    pub fn results(self, link: &Link) -> Vec<Hook> {
        self.inputs(link).results()
    }

    /// How a link asks for the page to be displayed, and all that is wrong with it.
    pub fn inspect(self, link: &Link) -> (Display, Vec<Problem>) {
        let mut reader = Reader::new(link);
        (self.info.read)(&mut reader);
        let panels: Vec<_> =
            self.panels().iter().chain(self.info.own_file_panels).map(|panel| panel.name).collect();
        (Display::read(&mut reader, &panels, || self.result_names(link)), reader.finish())
    }
}
