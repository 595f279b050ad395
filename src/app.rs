//! The frame around every page.

use crate::browser::device::Device;
use crate::browser::events::listen;
use crate::browser::press::Press;
use crate::browser::{address, fullscreen, host};
use crate::components::{button, dialog};
use crate::link::Display;
use crate::masthead::masthead;
use crate::memory::Memory;
use crate::pages::Page;
use crate::parts::{self, Builder, deferred, part};
use crate::screen::{Change, Missing, OwnFile, Screen};
use crate::view::{El, effect, el, fragment, memo, region, when};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

pub fn app() -> El {
    let screen = Screen::provide(address::current_link());
    let device = Device::provide(move || screen.frame().display.theme);
    Press::provide();
    provide_context(OwnFile(RwSignal::new(false)));
    let memory = Memory::follow(screen);
    address::follow(screen);
    host::follow(screen);
    fullscreen::follow(screen);

    let wanted = memo(move || screen.frame().page.or_else(|| Page::at(&screen.link().path)));
    let title = move || wanted.get().map_or("Page not found", Page::title);
    effect(move || document().set_title(&format!("{} · Posttest", title())));
    if let Some(root) = document().document_element() {
        El::from(root)
            .live_attr("data-theme", move || Some(device.palette().name().into()))
            .live_attr("data-page", move || screen.frame().page.map(|page| page.path().into()))
            .live_attr("data-layout", move || {
                // A lesson arranges other pages' panels itself.
                let has_panels = screen.frame().page.is_none_or(|page| !page.info().panels.is_empty());
                Some(if has_panels { screen.frame().display.layout() } else { "some" }.into())
            })
            .live_flag("data-embedded", move || screen.frame().display.is_embedded);
    }

    let main = el("main")
        .child(el("h1.unseen").live_text(move || title().into()))
        .child(link_problems(screen))
        .child(page_on(screen))
        .child(memory.way_back(screen))
        .child(glossary_dialog());
    let masthead =
        when(move || !screen.frame().display.is_embedded, move || masthead(screen, device, memory));
    fragment().child(masthead).child(main).child(footer(screen))
}

/// Whichever page a screen's link is to.
pub fn page_on(screen: Screen) -> El {
    let page = memo(move || screen.frame().page);
    region(move || Some(page.get().map_or_else(|| missing(screen), |page| untrack(page.info().view))))
}

/// Any term on any page opens its entry.
fn glossary_dialog() -> El {
    let (is_open, term) = (RwSignal::new(false), StoredValue::new(String::new()));
    listen(&document(), "click", move |event| {
        let pressed =
            event.target().and_then(|target| target.dyn_into::<Element>().ok()?.closest(".term").ok()?);
        if let Some(words) = pressed.and_then(|pressed| pressed.text_content()) {
            term.set_value(words.trim().into());
            is_open.set(true);
        }
    });
    let entry = move || {
        deferred(
            part!(learn, glossary: Builder<String> = crate::pages::learn::glossary::look_up),
            term.get_value(),
        )
    };
    dialog("dialog.glossary", "Glossary", is_open, Box::new(entry))
}

fn footer(screen: Screen) -> El {
    let in_full = move || {
        let link =
            screen.link_shown_as(&Display { theme: screen.frame().display.theme, ..Display::default() });
        Some(format!("{}{link}", address::site()))
    };
    let open_in_full =
        move || el("a").attr("target", "_blank").live_attr("href", in_full).text("Open in full");
    let leave = move || button("Stop presenting", move || screen.set_key("present", ""));
    el("footer")
        .text("Posttest is for teaching. It is not clinical advice. ")
        .child(el("span").text("Nothing you enter leaves your browser."))
        .child(when(move || screen.frame().display.is_embedded, open_in_full))
        .child(when(move || screen.frame().display.presented.is_some(), leave))
}

fn missing(screen: Screen) -> El {
    match screen.frame().missing {
        Some(Missing::Loading) => parts::waiting(),
        Some(Missing::NotLoaded) => parts::failure(move || screen.open(screen.link(), Change::Arrival)),
        _ => not_found(),
    }
}

fn not_found() -> El {
    el("div.notice")
        .attr("role", "alert")
        .child(el("p").text(
            "This link is to a page that Posttest does not have. It may have been cut short or mistyped.",
        ))
        .child(el("a").attr("href", "#/explore").text("Open the first page"))
}

fn link_problems(screen: Screen) -> El {
    region(move || {
        let problems = &screen.frame().problems;
        if problems.is_empty() {
            return None;
        }
        let page = screen.frame().page?;
        let label = if problems.iter().any(|problem| problem.spoils_results) {
            "Use the default instead"
        } else {
            "Dismiss"
        };
        let messages = el("div")
            .attr("role", "alert")
            .children(problems.iter().map(|problem| el("p").text(&problem.message)));
        let carry_on =
            button(label, move || screen.open_inputs(page.inputs(&screen.link()).link(), Change::Jump));
        Some(el("div.notice").child(messages).child(carry_on))
    })
}
