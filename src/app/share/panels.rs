use crate::state::{Page, Screen};
use leptos::prelude::*;
use std::collections::BTreeMap;

/// The panels that were last ticked for each page. They outlast the dialog.
#[derive(Clone, Copy)]
pub struct ChosenPanels {
    screen: Screen,
    by_page: RwSignal<BTreeMap<&'static str, Vec<&'static str>>>,
}

impl ChosenPanels {
    pub fn get() -> Self {
        let screen = Screen::get();
        screen.lasting(|| Self { screen, by_page: RwSignal::default() })
    }

    /// Until any are ticked, they are those that the link shows.
    pub fn of(self, page: Page) -> Vec<&'static str> {
        self.by_page.read().get(page.route.path).cloned().unwrap_or_else(|| self.screen.display().panels)
    }

    pub fn set(self, page: Page, panels: Vec<&'static str>) {
        self.by_page.write().insert(page.route.path, panels);
    }
}
