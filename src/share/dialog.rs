use super::{embed, qr_code};
use crate::browser::events::{is_escape, listen};
use crate::browser::{address, offline, storage};
use crate::components::{CopyBox, button, listed};
use crate::link::Display;
use crate::screen::{OwnFile, Screen};
use crate::view::{El, el, memo};
use leptos::prelude::*;
use metrics::Metric;

const SITE_KEY: &str = "posttest-site";

pub fn contents(is_open: RwSignal<bool>) -> El {
    let screen = Screen::get();
    let is_local = address::is_local(&address::site());
    let typed = RwSignal::new(storage::load(SITE_KEY).filter(|_| is_local).unwrap_or_default());
    let site = memo(move || address::web_address(&typed.read()).unwrap_or_else(address::site));
    let link = move || screen.link_shown_as(&Display { presented: None, ..screen.frame().display.clone() });
    let address = memo(move || format!("{}{}", site.read(), link()));

    let shows_own_file = expect_context::<OwnFile>().0.get_untracked()
        && screen.frame().page.is_some_and(|page| page.path() == "data");
    let own_file_notice = "Your file stays in this browser. The link, the QR code and the embed open the example, with your rule and intervals. To share your results, print them or save a figure.";

    let is_large = RwSignal::new(false);
    let switch = button("", move || is_large.set(!is_large.get()))
        .live_text(move || if is_large.get() { "Back" } else { "Fill the screen" }.into());
    let code = el("div.qr")
        .live_flag("data-large", move || is_large.get())
        .child(qr_code::view(address))
        .child(switch);
    // Escape would otherwise close the whole dialog.
    listen(&document(), "keydown", move |event| {
        if is_large.get() && is_escape(&event) {
            event.prevent_default();
            is_large.set(false);
        }
    });
    let by_link = el("section")
        .child(el("h3").text("Link and QR code"))
        .child(CopyBox::new("Link", 2, Box::new(move || address.get())).view("Copy link"))
        .child(code);

    let failure = el("p.note").attr("role", "alert");
    let shown_failure = failure.clone();
    let download = move || {
        let (failure, link) = (failure.clone(), link());
        leptos::task::spawn_local(async move {
            let advice = "The file could not be fetched. Check your connection, then try again.";
            failure.set_text_content(offline::save(link).await.is_none().then_some(advice));
        });
    };
    let print = move || {
        is_open.set(false);
        // Once the dialog has closed.
        leptos::task::spawn_local(async { _ = window().print() });
    };
    let to_keep = el("section")
        .child(el("h3").text("Keep a copy"))
        .child(
            el("p.row")
                .child(button("Download for offline use", download))
                .child(button("Print a handout", print)),
        )
        .child(el("p.note").text(if shows_own_file {
            "The download is one file that works with no network. It opens on the example, not on your file."
        } else {
            "The download is one file. It opens on this screen, with no network."
        }))
        .child(shown_failure);

    el("div")
        .children(shows_own_file.then(|| el("p.notice").text(own_file_notice)))
        .children(is_local.then(|| site_field(typed)))
        .children(screen.frame().page.filter(|page| page.path() == "explore").map(|_| ask_first(screen)))
        .child(
            el("div.ways").child(el("div").child(by_link).child(to_keep)).child(embed::section(screen, site)),
        )
}

/// The screen behind the dialog becomes the question too, so neither a projector nor a handout gives the answer.
fn ask_first(screen: Screen) -> El {
    let metrics = Metric::OF_A_TEST.map(|metric| (metric.definition().slug, metric.definition().name));
    let options = move || {
        [("", "No: show the answer at once")]
            .into_iter()
            .chain(metrics)
            .map(|(slug, name)| (slug.into(), name.into()))
            .collect()
    };
    listed(
        "Ask first",
        Box::new(options),
        Box::new(move || screen.link().get("ask").unwrap_or_default().into()),
        Box::new(move |slug| screen.set_key("ask", &slug)),
    )
}

fn site_field(typed: RwSignal<String>) -> El {
    let input = el("input").attr("type", "text").attr("inputmode", "url").attr("spellcheck", "false");
    let input = input.attr("placeholder", "https://example.edu/posttest/").live_value(move || typed.get());
    let on_input = input.clone();
    let input = input.on("input", move |_| {
        typed.set(on_input.value());
        storage::save(SITE_KEY, &on_input.value());
    });
    let message = move || match address::web_address(&typed.read()) {
        Some(site) if !address::is_local(&site) => {
            "The link, the QR code and the embed code use the address you gave."
        }
        None if !typed.read().trim().is_empty() => {
            "That is not a web address, so students cannot reach the links below."
        }
        _ => "Students cannot reach this address: it only works on this computer.",
    };
    el("div.notice")
        .child(el("p").attr("role", "status").live_text(move || message().into()))
        .child(el("label").text("Address where Posttest is hosted").child(input))
}
