use super::sections::SECTIONS;
use super::share::ShareButton;
use super::theme::ThemeSwitch;
use crate::components::{PageLink, dismiss_on_leaving};
use crate::state::navigation::{CurrentLocation, Section};
use crate::state::{Memory, Screen};
use leptos::html::{Button, Nav};
use leptos::prelude::*;
use words::t;

/// The navigation, the theme switch and the Share button.
#[component]
pub fn Masthead() -> impl IntoView {
    view! {
        <header class="masthead">
            <svg viewBox="0 0 20 20" aria-hidden="true">
                <circle cx="5" cy="5" r="3.2" />
                <circle cx="15" cy="5" r="3.2" />
                <circle cx="5" cy="15" r="3.2" />
                <circle cx="15" cy="15" r="3.2" />
            </svg>
            <b>{t!("app-name")}</b>
            <Navigation />
            <ThemeSwitch />
            <ShareButton />
        </header>
    }
}

/// A link to each section's first page, as it was left. On a phone they are in a menu.
#[component]
fn Navigation() -> impl IntoView {
    let (screen, memory, CurrentLocation(location)) = (Screen::get(), Memory::get(), expect_context());
    // It is open for one screen only, so Back closes it.
    let opened_on = RwSignal::new(None);
    let is_open = Memo::new(move |_| opened_on.get() == Some(screen.visit()));
    let (menu, opener) = (NodeRef::<Nav>::new(), NodeRef::<Button>::new());
    let close = Callback::new(move |is_by_choice: bool| {
        if is_open.get() {
            opened_on.set(None);
            _ = opener.get().filter(|_| is_by_choice).map(|opener| opener.focus());
        }
    });
    dismiss_on_leaving(Callback::new(move |()| menu.get().map(Into::into)), close);

    let word = move |section: &'static Section| {
        let first = section.destinations.first()?;
        let current = move || location.get().filter(|at| std::ptr::eq(at.section, section)).map(|_| "true");
        Some(view! {
            <PageLink link=move || memory.link_to(first.path) attr:aria-current=current>
                {(section.name)()}
            </PageLink>
        })
    };
    view! {
        <nav node_ref=menu aria-label=t!("app-pages")>
            <button
                node_ref=opener
                type="button"
                aria-expanded=move || is_open.get().to_string()
                on:click=move |_| opened_on.set((!is_open.get()).then(|| screen.visit()))
            >
                {move || location.get().map_or_else(|| t!("app-pages"), |at| (at.section.name)())}
            </button>
            <div>{SECTIONS.iter().map(word).collect_view()}</div>
        </nav>
    }
}
