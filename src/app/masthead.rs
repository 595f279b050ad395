use super::sections::SECTIONS;
use super::share::ShareButton;
use super::theme::ThemeSwitch;
use crate::components::{PageLink, dismiss_on_leaving};
use crate::state::Memory;
use crate::state::navigation::{CurrentLocation, Section};
use leptos::ev;
use leptos::html::{Button, Nav};
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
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
    let (memory, CurrentLocation(location), is_open) =
        (Memory::get(), expect_context(), RwSignal::new(false));
    _ = use_event_listener(window(), ev::popstate, move |_| is_open.set(false));
    let (menu, opener) = (NodeRef::<Nav>::new(), NodeRef::<Button>::new());
    let close = Callback::new(move |is_by_choice: bool| {
        if is_open.get() {
            is_open.set(false);
            _ = opener.get().filter(|_| is_by_choice).map(|opener| opener.focus());
        }
    });
    dismiss_on_leaving(Callback::new(move |()| menu.get().map(Into::into)), close);

    let word = move |section: &'static Section| {
        let first = section.destinations.first()?;
        let current = move || location.get().filter(|at| std::ptr::eq(at.section, section)).map(|_| "true");
        Some(view! {
            <PageLink link=move || memory.link_to(first.path) attr:aria-current=current on:click=move |_| close.run(true)>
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
                on:click=move |_| is_open.set(!is_open.get())
            >
                {move || location.get().map_or_else(|| t!("app-pages"), |at| (at.section.name)())}
            </button>
            <div>{SECTIONS.iter().map(word).collect_view()}</div>
        </nav>
    }
}
