mod classes;
mod data;
mod explore;
pub mod learn;
mod paper;
mod patient;
mod study;
mod threshold;
mod tradeoff;

use crate::components::PanelInfo;
use crate::content::Hook;
use crate::link::{Display, Inputs, Link, Problem, Reader};
use crate::parts::{Loading, part};
use crate::view::El;
use std::sync::OnceLock;

pub struct PageInfo {
    pub panels: &'static [PanelInfo],
    read: fn(&mut Reader) -> Box<dyn AnyInputs>,
    pub view: fn() -> El,
}

impl PageInfo {
    const fn new<I: Inputs>(panels: &'static [PanelInfo], view: fn() -> El) -> Self {
        Self { panels, read: |reader| Box::new(I::read(reader)), view }
    }
}

/// The inputs of whichever page is open.
pub trait AnyInputs {
    /// The link with every input spelled out, and defaults in place of bad or missing ones.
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
struct Entry {
    path: &'static str,
    title: &'static str,
    load: fn() -> Loading<&'static PageInfo>,
    info: OnceLock<&'static PageInfo>,
}

const fn entry(path: &'static str, title: &'static str, load: fn() -> Loading<&'static PageInfo>) -> Entry {
    Entry { path, title, load, info: OnceLock::new() }
}

/// In the order of the navigation. The first is the home page, which is always there.
static PAGES: [Entry; 8] = [
    entry("explore", "Explore", || Box::pin(async { Some(&explore::PAGE) })),
    entry("threshold", "Threshold", part!(threshold, threshold_page: &'static PageInfo = &threshold::PAGE)),
    entry("patient", "One patient", part!(patient, patient_page: &'static PageInfo = &patient::PAGE)),
    entry("study", "2×2 study", part!(study, study_page: &'static PageInfo = &study::PAGE)),
    entry("classes", "Classes", part!(study, classes_page: &'static PageInfo = &classes::PAGE)),
    entry("data", "Your data", part!(data, data_page: &'static PageInfo = &data::PAGE)),
    entry("paper", "Check a paper", part!(study, paper_page: &'static PageInfo = &paper::PAGE)),
    entry("learn", "Learn", part!(learn, learn_page: &'static PageInfo = &learn::PAGE)),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Page(usize);

impl Page {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..PAGES.len()).map(Self)
    }

    /// The page that a path starts with.
    pub fn at(path: &str) -> Option<Self> {
        Self::all().find(|page| path.is_empty() || path.split('/').next() == Some(page.path()))
    }

    pub fn path(self) -> &'static str {
        PAGES[self.0].path
    }

    pub fn title(self) -> &'static str {
        PAGES[self.0].title
    }

    pub fn is_loaded(self) -> bool {
        self.0 == 0 || PAGES[self.0].info.get().is_some()
    }

    pub async fn load(self) -> Option<()> {
        let info = (PAGES[self.0].load)().await?;
        PAGES[self.0].info.get_or_init(|| info);
        Some(())
    }

    /// The screen only shows a page that has loaded.
    pub fn info(self) -> &'static PageInfo {
        PAGES[self.0].info.get().copied().unwrap_or(&explore::PAGE)
    }

    pub fn panel_names(self) -> Vec<&'static str> {
        self.info().panels.iter().map(|panel| panel.name).collect()
    }

    pub fn inputs(self, link: &Link) -> Box<dyn AnyInputs> {
        (self.info().read)(&mut Reader::new(link))
    }

    /// How a link asks for the page to be displayed, and all that is wrong with it.
    pub fn inspect(self, link: &Link) -> (Display, Vec<Problem>) {
        let mut reader = Reader::new(link);
        (self.info().read)(&mut reader);
        (Display::read(&mut reader, &self.panel_names()), reader.finish())
    }
}
