//! What can be done with a panel's figure and table: present, save and copy.

use super::{PanelInfo, Sheet};
use crate::browser::canvas::Easel;
use crate::browser::events::on_leaving;
use crate::browser::{download, fullscreen};
use crate::components::{CopyBox, Drawing, button, disclosure};
use crate::content::spreadsheet;
use crate::parts::{deferred, part};
use crate::screen::{Caption, Screen};
use crate::view::{El, el};
use charts::{Palette, Poster};
use leptos::prelude::*;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Exports {
    pub drawing: Option<Drawing>,
    pub sheet: Option<Sheet>,
    pub subtitle: Option<Rc<dyn Fn() -> String>>,
    /// Sentences that explain the figure.
    pub legend: Vec<Rc<dyn Fn() -> String>>,
}

pub fn menu(info: PanelInfo, exports: Exports) -> Option<El> {
    if exports.drawing.is_none() && exports.sheet.is_none() {
        return None;
    }
    let menu = disclosure(
        "details.menu",
        "⋯",
        Box::new(move || {
            deferred(
                part!(tools, menu_items: fn((PanelInfo, Exports)) -> El = items),
                (info, exports.clone()),
            )
        }),
    );
    if let Some(summary) = menu.first_element_child() {
        El::from(summary)
            .attr("aria-label", &format!("Present or save: {}", info.title))
            .attr("title", "Present or save");
    }
    Some(menu)
}

fn items((info, exports): (PanelInfo, Exports)) -> El {
    let screen = Screen::get();
    let mut list = el("div");
    let close = dismiss_on_leaving(&list);
    let page = untrack(|| screen.frame().page.map_or("", |page| page.path()));
    let name = move |extension: &str| format!("posttest-{page}-{}.{extension}", info.name);
    let failure = el("p.note").attr("role", "alert");
    let item = |label: &str, act: Box<dyn Fn() -> Option<()>>| {
        let (close, failure) = (close.clone(), failure.clone());
        button(label, move || match act() {
            Some(()) => close(),
            None => failure.set_text_content(Some("This browser would not make the file.")),
        })
    };

    let present = move || {
        fullscreen::present(screen, info.name);
        Some(())
    };
    list = list.child(item("Present", Box::new(present)).attr("class", "present"));
    if let Some(poster) = poster(info, &exports) {
        // Slides and handouts are light unless the user has chosen otherwise.
        let palette = move || screen.frame().display.theme.unwrap_or(Palette::Light);
        let for_png = poster.clone();
        let png = move || {
            let (scene, pixels) = for_png().lay_out();
            download::save_address(
                &name("png"),
                &Easel::picture(scene, pixels, palette())?.to_data_url().ok()?,
            );
            Some(())
        };
        let svg = move || download::save(&name("svg"), "image/svg+xml", &poster().svg(palette())?.into());
        list = list.child(item("Save as PNG", Box::new(png))).child(item("Save as SVG", Box::new(svg)));
    }
    if let Some(sheet) = exports.sheet.clone() {
        let for_csv = sheet.clone();
        let csv = move || {
            // Excel needs the byte order mark to read UTF-8.
            let text = format!("\u{feff}{}", spreadsheet::text(&for_csv(), b','));
            download::save(&name("csv"), "text/csv", &text.into())
        };
        list = list.child(item("Save as CSV", Box::new(csv))).child(copy_table(sheet));
    }
    if download::may_be_blocked() {
        list = list.child(el("p.note").text("If nothing is saved, the page around this one has blocked it. Open Posttest in a tab of its own."));
    }
    list.child(failure)
}

fn poster(info: PanelInfo, exports: &Exports) -> Option<Rc<dyn Fn() -> Poster>> {
    let (drawing, legend, caption) = (exports.drawing.clone()?, exports.legend.clone(), Caption::get());
    let subtitle = exports.subtitle.clone();
    Some(Rc::new(move || Poster {
        title: match subtitle.as_ref().map(|subtitle| subtitle()).filter(|subtitle| !subtitle.is_empty()) {
            Some(subtitle) => format!("{}: {subtitle}", info.title),
            None => info.title.into(),
        },
        inputs: caption.text(),
        figure: drawing(),
        legend: legend.iter().map(|sentence| sentence() + " ").collect(),
    }))
}

fn copy_table(sheet: Sheet) -> El {
    let for_text = sheet.clone();
    let text = move || spreadsheet::text(&for_text(), b'\t');
    let html = move || {
        let row = |cells: Vec<String>| el("tr").children(cells.iter().map(|text| el("td").text(text)));
        el("table")
            .attr("border", "1")
            .children(spreadsheet::rows(&sheet()).into_iter().map(row))
            .outer_html()
    };
    CopyBox::new("Table as text", 2, Box::new(text)).with_html(Box::new(html)).view("Copy table")
}

/// Closes the menu on Escape, or on a press or focus elsewhere. Returns the way to close it by choice.
fn dismiss_on_leaving(list: &El) -> Rc<dyn Fn()> {
    let list = list.clone();
    let menu = move || list.parent_element();
    let closed = menu.clone();
    let close = move |is_by_choice: bool| {
        _ = closed().and_then(|menu| {
            menu.remove_attribute("open").ok().filter(|()| is_by_choice)?;
            El::from(menu.first_element_child()?).focus().ok()
        });
    };
    on_leaving(menu, close.clone());
    Rc::new(move || close(true))
}
