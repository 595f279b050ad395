//! A page's further detail, one part at a time. The open tab is in the link.

use super::field::unique_id;
use crate::state::{PanelInfo, Screen};
use leptos::context::Provider;
use leptos::ev::KeyboardEvent;
use leptos::html::Button;
use leptos::prelude::*;
use words::t;

/// One of the [`Tabs`].
#[slot]
pub struct Tab {
    /// What the user wants to know.
    label: String,
    /// Those inside it. The link's `tab` key opens it by any of their names.
    panels: &'static [PanelInfo],
    /// Whether it is offered.
    #[prop(into, default = Signal::stored(true))]
    when: Signal<bool>,
    /// They stay in the document while it is closed, for page hooks and for print.
    children: ChildrenFn,
}

/// Whether the tab around a panel is closed.
#[derive(Clone, Copy)]
pub(super) struct IsClosed(pub Memo<bool>);

/// A card with a bar of tabs. A link that picks its own panels gets them with no bar.
#[component]
pub fn Tabs(
    /// In order. The first that is offered starts open.
    tab: Vec<Tab>,
) -> impl IntoView {
    let screen = Screen::get();
    let has_bar = Memo::new(move |_| screen.display().shows_all());
    let outlines = StoredValue::new(tab.iter().map(|tab| (tab.panels, tab.when)).collect::<Vec<_>>());
    let offered = Memo::new(move |_| {
        let outlines = outlines.read_value();
        outlines
            .iter()
            .enumerate()
            .filter(|(_, (_, when))| when.get())
            .map(|(place, _)| place)
            .collect::<Vec<_>>()
    });
    let panels_of = move |place: usize| outlines.read_value().get(place).map_or(&[][..], |outline| outline.0);
    let open = Memo::new(move |_| {
        let (wanted, offered) = (screen.display().tab, offered.get());
        let is_wanted = |&&place: &&usize| panels_of(place).iter().any(|panel| Some(panel.name) == wanted);
        offered.iter().find(is_wanted).or(offered.first()).copied()
    });

    let buttons = StoredValue::new(tab.iter().map(|_| NodeRef::<Button>::new()).collect::<Vec<_>>());
    let choose = move |place: usize| {
        let named = panels_of(place).first().filter(|_| offered.read().first() != Some(&place));
        screen.set_key("tab", named.map_or("", |panel| panel.name));
    };
    let step = move |event: KeyboardEvent| {
        let next = neighbour(&offered.get(), open.get(), &event.key());
        if let Some(place) = next.filter(|_| !event.alt_key() && !event.meta_key()) {
            event.prevent_default();
            choose(place);
            _ = buttons.read_value().get(place).and_then(|button| button.get()).map(|button| button.focus());
        }
    };

    let parts = tab.into_iter().zip(buttons.get_value()).enumerate().map(|(place, (tab, button))| {
        let (Tab { label, when, children, .. }, id) = (tab, unique_id());
        let (is_open, name) = (move || open.get() == Some(place), label.clone());
        let is_closed = Memo::new(move |_| has_bar.get() && !is_open());
        let in_bar = view! {
            <button
                node_ref=button
                type="button"
                role="tab"
                hidden=move || !when.get()
                aria-controls=id.clone()
                aria-selected=move || is_open().to_string()
                tabindex=move || if is_open() { "0" } else { "-1" }
                data-label=label.clone()
                on:click=move |_| choose(place)
            >
                {label.clone()}
            </button>
        };
        let content = view! {
            <div
                id=id
                class="tab"
                role=move || has_bar.get().then_some("tabpanel")
                aria-label=move || has_bar.get().then(|| name.clone())
                data-closed=move || is_closed.get().then_some("true")
            >
                <Provider value=IsClosed(is_closed)>
                    <Show when=move || when.get()>{children()}</Show>
                </Provider>
            </div>
        };
        (in_bar, content)
    });
    let (bar, contents): (Vec<_>, Vec<_>) = parts.unzip();
    view! {
        <div class="tabs" class:carded=has_bar hidden=move || offered.read().is_empty()>
            <div role="tablist" aria-label=t!("app-tabs") hidden=move || !has_bar.get() on:keydown=step>
                {bar}
            </div>
            {contents}
        </div>
    }
}

/// The tab that a key moves to, as in the WAI-ARIA tabs pattern.
fn neighbour(offered: &[usize], open: Option<usize>, key: &str) -> Option<usize> {
    let (at, count) = (offered.iter().position(|&place| Some(place) == open)?, offered.len());
    let next = match key {
        "ArrowRight" => at + 1,
        "ArrowLeft" => at + count - 1,
        "Home" => 0,
        "End" => count - 1,
        _ => return None,
    };
    offered.get(next % count).copied()
}
