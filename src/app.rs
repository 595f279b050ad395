//! The frame around every page, and the context that pages share.

mod address_bar;
mod footer;
mod glossary;
mod host_page;
mod language;
#[cfg(test)]
mod lesson_tests;
mod masthead;
mod notices;
mod presenting;
mod routes;
mod sections;
mod share;
mod theme;
#[cfg(test)]
mod variant_tests;

pub use routes::PAGES;

use crate::browser::device::Device;
use crate::browser::press::Press;
use crate::components::{Keyed, PageHeading, ScreenPage};
use crate::state::link::Layout;
use crate::state::navigation::{CurrentLocation, Location, Sections};
use crate::state::{Memory, OwnFile, Screen};
use footer::Footer;
use glossary::GlossaryDialog;
use language::Localized;
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use masthead::Masthead;
use notices::{DisplacedEntries, LinkProblems};
use words::t;

/// The whole of Posttest.
#[component]
pub fn App() -> impl IntoView {
    provide_context(PAGES);
    provide_context(Sections(&sections::SECTIONS));
    provide_context(OwnFile(RwSignal::new(false)));
    let screen = Screen::new(address_bar::link());
    provide_context(screen);
    provide_context(theme::ChosenTheme::default());
    let home = PAGES.0[0].path;
    provide_context(CurrentLocation(Memo::new(move |_| {
        screen.with_link(|link| Location::of(link, home, &sections::SECTIONS))
    })));
    Device::provide(Signal::derive(move || screen.display().theme));
    Press::provide();
    Memory::provide(screen);
    address_bar::follow(screen);
    host_page::follow(screen);
    presenting::follow(screen);
    describe_to_style_sheets(screen);
    // A printout has the closed tabs too, so they must not wait for a pause in typing.
    _ = use_event_listener(window(), ev::beforeprint, move |_| screen.set_gesture(None));

    view! {
        <Localized>
            <Show when=move || !screen.display().is_embedded>
                <Masthead />
            </Show>
            <main>
                <PageTitle />
                <LinkProblems />
                <ScreenPage />
                <DisplacedEntries />
                <GlossaryDialog />
            </main>
            <Footer />
        </Localized>
    }
}

/// Names the page for the browser's tab, and asks its question.
#[component]
fn PageTitle() -> impl IntoView {
    let (screen, CurrentLocation(location)) = (Screen::get(), expect_context());
    let name = move || location.get().map_or_else(|| t!("page-not-found"), |at| (at.destination.name)());
    Effect::new(move || document().set_title(&t!("app-title", page = name())));
    // A course page and a slide have titles of their own.
    let unseen = move || screen.display().is_embedded || screen.display().presented.is_some();
    let heading = move |location: Option<Location>| {
        let title = location.map_or_else(|| Some(name()), |at| at.destination.question.map(|ask| ask()))?;
        Some(view! { <PageHeading title unseen /> })
    };
    view! { <Keyed value=move || location.get() children=heading /> }
}

/// It runs before the first layout, which the attributes decide.
fn describe_to_style_sheets(screen: Screen) {
    let device = Device::get();
    Effect::new(move |_| {
        let (root, page, display) = (document().document_element()?, screen.page().ok(), screen.display());
        let layout = match display.layout() {
            // A lesson arranges other pages' panels itself.
            _ if page.is_some_and(|page| page.panels().is_empty()) => "some",
            Layout::Full => "full",
            Layout::SomePanels => "some",
            Layout::Presented => "present",
        };
        for (name, value) in [
            ("data-theme", Some(device.palette.get().name())),
            ("data-page", page.map(|page| page.route.path)),
            ("data-layout", Some(layout)),
            ("data-embedded", display.is_embedded.then_some("true")),
        ] {
            _ = value.map_or_else(|| root.remove_attribute(name), |value| root.set_attribute(name, value));
        }
        Some(())
    });
}
