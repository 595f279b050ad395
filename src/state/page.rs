//! What the rest of the app may know of a page without importing it.

use super::Inputs;
use super::link::{Display, Link, Problem, Reader};
use crate::browser::parts::Loading;
use leptos::prelude::*;
use std::sync::OnceLock;
use words::Hook;

/// A part of a page that a link can pick with `show=`.
#[derive(Clone, Copy)]
pub struct PanelInfo {
    pub name: &'static str,
    pub title: fn() -> String,
}

/// What a page's own code says about it.
pub struct PageInfo {
    panels: &'static [PanelInfo],
    own_file_panels: &'static [PanelInfo],
    questions: fn() -> Vec<(&'static str, String)>,
    read: fn(&mut Reader) -> Box<dyn AnyInputs>,
    view: fn() -> AnyView,
}

impl PageInfo {
    pub const fn new<I: Inputs>(panels: &'static [PanelInfo], view: fn() -> AnyView) -> Self {
        Self {
            panels,
            own_file_panels: &[],
            questions: Vec::new,
            read: |reader| Box::new(I::read(reader)),
            view,
        }
    }

    /// Panels that only a user's own file brings. They can be presented, but no embed could show them.
    pub const fn with_own_file_panels(self, own_file_panels: &'static [PanelInfo]) -> Self {
        Self { own_file_panels, ..self }
    }

    /// Each hook that `ask=` takes, with its name.
    pub const fn with_questions(self, questions: fn() -> Vec<(&'static str, String)>) -> Self {
        Self { questions, ..self }
    }
}

trait AnyInputs {
    fn link(&self) -> Link;
    fn results(&self) -> Vec<Hook>;
}

impl<I: Inputs> AnyInputs for I {
    fn link(&self) -> Link {
        Inputs::link(self)
    }

    fn results(&self) -> Vec<Hook> {
        Inputs::results(self)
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

    pub fn questions(self) -> Vec<(&'static str, String)> {
        (self.info.questions)()
    }

    pub fn view(self) -> AnyView {
        (self.info.view)()
    }

    /// A link with every input spelled out, defaults in place of bad or missing ones, and no display keys.
    pub fn inputs_link(self, link: &Link) -> Link {
        (self.info.read)(&mut Reader::new(link)).link()
    }

    pub fn results(self, link: &Link) -> Vec<Hook> {
        (self.info.read)(&mut Reader::new(link)).results()
    }

    /// How a link asks for the page to be displayed, and all that is wrong with it.
    pub fn inspect(self, link: &Link) -> (Display, Vec<Problem>) {
        let mut reader = Reader::new(link);
        (self.info.read)(&mut reader);
        let panels: Vec<_> =
            self.panels().iter().chain(self.info.own_file_panels).map(|panel| panel.name).collect();
        (Display::read(&mut reader, &panels), reader.finish())
    }
}
