use super::PAGES;
use super::share::ShareButton;
use crate::browser::device::Device;
use crate::components::{PageLink, Toggle, dismiss_on_leaving};
use crate::state::{Memory, Route, Screen};
use charts::Palette;
use leptos::html::{Button, Nav};
use leptos::prelude::*;
use words::t;

/// The navigation, the theme switch and the Share button.
#[component]
pub fn Masthead() -> impl IntoView {
    let (screen, device) = (Screen::get(), Device::get());
    let is_dark = move || device.palette.get() == Palette::Dark;
    let switch_theme =
        move |()| screen.set_key("theme", if is_dark() { Palette::Light } else { Palette::Dark }.name());
    view! {
        <header class="masthead">
            <b>{t!("app-name")}</b>
            <Navigation />
            <Toggle label=t!("app-dark") is_on=is_dark on_press=switch_theme />
            <ShareButton />
        </header>
    }
}

/// A link to each page as it was left. On a phone they are in a menu.
#[component]
fn Navigation() -> impl IntoView {
    let (screen, memory, is_open) = (Screen::get(), Memory::get(), RwSignal::new(false));
    let (menu, opener) = (NodeRef::<Nav>::new(), NodeRef::<Button>::new());
    let close = Callback::new(move |is_by_choice: bool| {
        if is_open.get() {
            is_open.set(false);
            _ = opener.get().filter(|_| is_by_choice).map(|opener| opener.focus());
        }
    });
    dismiss_on_leaving(Callback::new(move |()| menu.get().map(Into::into)), close);

    let tab = move |route: &'static Route| {
        let current = move || screen.page().is_ok_and(|page| page.route.path == route.path).then_some("page");
        view! {
            <PageLink link=move || memory.link_to(route) attr:aria-current=current on:click=move |_| close.run(true)>
                {(route.title)()}
            </PageLink>
        }
    };
    view! {
        <nav node_ref=menu aria-label=t!("app-pages")>
            <button
                node_ref=opener
                type="button"
                aria-expanded=move || is_open.get().to_string()
                on:click=move |_| is_open.set(!is_open.get())
            >
                {move || screen.page().map_or_else(|_| t!("app-pages"), |page| (page.route.title)())}
            </button>
            <div>{PAGES.0.iter().map(tab).collect_view()}</div>
        </nav>
    }
}
