//! What can be done with a panel's figure and table: present, save and copy.

use super::Exports;
use crate::browser::canvas::SceneCanvas;
use crate::browser::parts::part;
use crate::browser::{download, fullscreen};
use crate::components::{CopyBox, Deferred, dismiss_on_leaving};
use crate::state::{Caption, PanelInfo, Screen};
use charts::{Palette, Poster};
use leptos::html::{Details, Summary};
use leptos::prelude::*;
use web_sys::Element;
use words::{spreadsheet, t};

/// The button in a panel's corner, and its list while it is open.
#[component]
pub fn PanelMenu(
    /// The panel.
    info: PanelInfo,
    /// Follows the title of a saved figure.
    subtitle: Option<Signal<String>>,
    /// What the panel offers.
    exports: Signal<Exports>,
) -> impl IntoView {
    let (menu, opener, is_open) =
        (NodeRef::<Details>::new(), NodeRef::<Summary>::new(), RwSignal::new(false));
    let close = Callback::new(move |is_by_choice: bool| {
        _ = menu.get().map(|menu| menu.set_open(false));
        _ = opener.get().filter(|_| is_by_choice).map(|opener| opener.focus());
    });
    let load = part!(tools, menu_items: fn(MenuItemsProps) -> AnyView = |props| MenuItems(props).into_any());
    view! {
        <details
            node_ref=menu
            class="menu"
            on:toggle=move |event| is_open.set(event_target::<Element>(&event).has_attribute("open"))
        >
            <summary node_ref=opener aria-label=t!("menu-of-panel", panel = (info.title)()) title=t!("menu")>
                "⋯"
            </summary>
            <Show when=move || is_open.get()>
                <Deferred load let:items>
                    {items(MenuItemsProps { info, subtitle, exports: exports.get(), menu, close })}
                </Deferred>
            </Show>
        </details>
    }
}

/// The open list.
#[component]
fn MenuItems(
    /// The panel.
    info: PanelInfo,
    /// Follows the title of a saved figure.
    subtitle: Option<Signal<String>>,
    /// What the panel offers.
    exports: Exports,
    /// A press outside this closes the list.
    menu: NodeRef<Details>,
    /// Gets whether the user chose to close it.
    close: Callback<bool>,
) -> impl IntoView {
    let (screen, Caption(caption), has_failed) = (Screen::get(), expect_context(), RwSignal::new(false));
    dismiss_on_leaving(Callback::new(move |()| menu.get().map(Into::into)), close);
    let name = move |extension: &str| {
        format!("posttest-{}-{}.{extension}", screen.page().map_or("", |page| page.route.path), info.name)
    };
    let finish =
        move |saved: Option<()>| if saved.is_some() { close.run(true) } else { has_failed.set(true) };
    let present = move |_| {
        screen.set_key("present", info.name);
        fullscreen::enter();
        window().scroll_to_with_x_and_y(0.0, 0.0);
        close.run(true);
    };

    let poster = move || {
        let title = match subtitle.map(|subtitle| subtitle.get()).filter(|subtitle| !subtitle.is_empty()) {
            Some(subtitle) => t!("saved-figure-title", title = (info.title)(), subtitle = subtitle),
            None => (info.title)(),
        };
        let legend = exports.legend.map(|legend| legend.get()).unwrap_or_default();
        Some(Poster {
            title,
            inputs: exports.caption.unwrap_or(caption).get(),
            figure: exports.figure?.get(),
            legend,
        })
    };
    // Slides and handouts are light unless the user has chosen otherwise.
    let palette = move || screen.display().theme.unwrap_or(Palette::Light);
    let png = move || {
        let (scene, pixels) = poster()?.lay_out();
        download::save_address(
            &name("png"),
            &SceneCanvas::picture(scene, pixels, palette())?.to_data_url().ok()?,
        )
    };
    let svg = move || download::save(&name("svg"), "image/svg+xml", &poster()?.svg(palette())?.into());
    let figure_items = exports.figure.map(|_| {
        view! {
            <button type="button" on:click=move |_| finish(png())>{t!("menu-save-as", format = "PNG")}</button>
            <button type="button" on:click=move |_| finish(svg())>{t!("menu-save-as", format = "SVG")}</button>
        }
    });
    let table_items = exports.table.map(|table| {
        // Excel needs the byte order mark to read UTF-8.
        let text = move || format!("\u{feff}{}", spreadsheet::csv(&table.get()));
        let csv = move || download::save(&name("csv"), "text/csv", &text().into());
        view! {
            <button type="button" on:click=move |_| finish(csv())>{t!("menu-save-as", format = "CSV")}</button>
            <CopyBox
                label=t!("copy-table-label")
                action=t!("copy-table")
                rows=2
                text=move || spreadsheet::tab_separated(&table.get())
                html=move || spreadsheet::html(&table.get())
            />
        }
    });
    view! {
        <div>
            <button type="button" class="present" on:click=present>{t!("menu-present")}</button>
            {figure_items}
            {table_items}
            <Show when=download::may_be_blocked>
                <p class="note">{t!("menu-may-be-blocked")}</p>
            </Show>
            <p class="note" role="alert">{move || has_failed.get().then(|| t!("menu-refused"))}</p>
        </div>
    }
}
