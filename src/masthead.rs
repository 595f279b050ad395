//! The navigation, the theme switch and the Share button.

use crate::browser::device::Device;
use crate::browser::events::on_leaving;
use crate::components::{button, page_link, toggle};
use crate::memory::Memory;
use crate::pages::Page;
use crate::screen::Screen;
use crate::share::share_button;
use crate::view::{El, el};
use charts::Palette;
use leptos::prelude::*;

pub fn masthead(screen: Screen, device: Device, memory: Memory) -> El {
    let is_open = RwSignal::new(false);
    let menu = button("", move || is_open.set(!is_open.get()))
        .live_text(move || screen.frame().page.map_or("Pages", Page::title).into())
        .live_attr("aria-expanded", move || Some(is_open.get().to_string()));
    let opener = StoredValue::new_local(menu.clone());
    let close = move |is_by_choice: bool| {
        if is_open.get() {
            is_open.set(false);
            _ = is_by_choice.then(|| opener.read_value().focus());
        }
    };
    on_leaving(move || opener.read_value().parent_element(), close);
    let tab = |page: Page| {
        let current = move || (screen.frame().page == Some(page)).then(|| "page".into());
        let anchor = el("a")
            .live_attr("href", move || Some(memory.link_to(page).to_string()))
            .live_attr("aria-current", current);
        anchor.text(page.title()).on("click", move |event| {
            close(true);
            page_link::follow(&event, screen, memory.link_to(page));
        })
    };
    let is_dark = move || device.palette() == Palette::Dark;
    let switch_theme =
        move || screen.set_key("theme", if is_dark() { Palette::Light } else { Palette::Dark }.name());
    el("header.masthead").children([
        el("b").text("Posttest"),
        el("nav").attr("aria-label", "Pages").child(menu).child(el("div").children(Page::all().map(tab))),
        toggle("Dark", is_dark, switch_theme),
        share_button(screen),
    ])
}
