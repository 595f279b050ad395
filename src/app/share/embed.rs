use super::panels::ChosenPanels;
use crate::browser::{address, host};
use crate::components::{CopyBox, Disclosure, LIKELY_HEIGHT, PanelChoice, embed_code};
use crate::state::link::{Display, Link};
use crate::state::navigation::CurrentLocation;
use crate::state::{Page, PanelInfo, Screen};
use leptos::ev;
use leptos::html::Iframe;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use words::t;

/// Text wraps a little differently in each browser.
const SPARE_HEIGHT: u32 = 20;

/// Picks panels, previews them, and writes the code for a course page.
#[component]
pub fn EmbedCode(
    /// The page on screen.
    page: Page,
    /// Where students can reach Posttest.
    site: Memo<String>,
    /// Whether the screen shows a file that no link holds.
    has_own_file: bool,
) -> impl IntoView {
    let (screen, CurrentLocation(location), chosen) = (Screen::get(), expect_context(), ChosenPanels::get());
    let missing = move || -> Vec<(PanelInfo, String)> {
        let needs_file =
            |(panel, _): (PanelInfo, _)| (panel, t!("share-needs-no-file", panel = (panel.title)()));
        if has_own_file {
            page.optional_panels().into_iter().map(needs_file).collect()
        } else {
            screen.empty_panels()
        }
    };
    let offered = move || page.panels_without(&missing());
    let ticked = Signal::derive(move || {
        let (names, chosen) = (offered().into_iter().map(|panel| panel.name), chosen.of(page));
        let ticked: Vec<_> = names.clone().filter(|name| chosen.contains(name)).collect();
        if ticked.is_empty() { names.take(3).collect() } else { ticked }
    });
    // An empty list would mean every panel.
    let on_change = move |panels: Vec<&'static str>| {
        chosen.set(page, if panels.is_empty() { ticked.get() } else { panels });
    };

    let heights = [LIKELY_HEIGHT; 2].map(RwSignal::new);
    let link = Signal::derive(move || {
        screen.link_shown_as(&Display {
            is_embedded: true,
            panels: ticked.get(),
            ..screen.display().in_full()
        })
    });
    let code = move || {
        // A question grows once it has been answered.
        let is_question = page.panels().is_empty() || screen.display().asked.is_some();
        let heights = heights.map(|height| height.get().max(if is_question { LIKELY_HEIGHT } else { 0 }));
        let [embedded, in_full] = [link.get(), screen.link_shown_as(&screen.display().in_full())]
            .map(|link| format!("{}{link}", site.get()));
        let name = location.get().map(|at| (at.destination.name)()).unwrap_or_default();
        embed_code(&embedded, &in_full, &name, heights)
    };
    view! {
        <section>
            <h3>{t!("share-embed")}</h3>
            <PanelChoice label=t!("share-panels") offered ticked on_change />
            <Show when=move || !missing().is_empty()>
                <Disclosure summary=t!("share-missing-panels")>
                    <ul class="note">
                        {move || missing().into_iter().map(|(_, why)| view! { <li>{why}</li> }).collect_view()}
                    </ul>
                </Disclosure>
            </Show>
            <CopyBox label=t!("share-embed-code") action=t!("share-copy-embed-code") rows=2 text=code />
            <p class="note">{t!("share-embed-note")}</p>
            <Preview link heights />
        </section>
    }
}

/// The embed in a course page's column. An unseen one is as wide as a phone.
#[component]
fn Preview(
    /// What it shows.
    link: Signal<Link>,
    /// The heights that fit the column and the phone.
    heights: [RwSignal<u32>; 2],
) -> impl IntoView {
    let [height, narrow] = heights;
    view! {
        <div class="preview" tabindex="0" role="img" aria-label=t!("share-preview-label")>
            <div style=("--height", move || format!("{}px", height.get()))>
                <Frame class="column" link height />
                <Frame class="narrow" link height=narrow />
            </div>
        </div>
    }
}

/// A real embed.
#[component]
fn Frame(
    /// For the style sheets, which give its width.
    class: &'static str,
    /// What it shows.
    link: Signal<Link>,
    /// It reports the height that fits here.
    height: RwSignal<u32>,
) -> impl IntoView {
    let (frame, loads) = (NodeRef::<Iframe>::new(), RwSignal::new(0_u32));
    let embed = move || frame.get()?.content_window();
    _ = use_event_listener(window(), ev::message, move |event| {
        if let Some(fits) = embed().and_then(|sender| host::field(&event, &sender, "height")?.as_f64()) {
            height.set(fits as u32 + SPARE_HEIGHT);
        }
    });
    Effect::new(move || {
        let message =
            host::message(&[("type", "posttest:set".into()), ("link", link.get().to_string().into())]);
        _ = embed().filter(|_| loads.get() > 0).map(|embed| embed.post_message(&message, "*"));
    });
    // A page may not frame its own address. Messages then change the frame without adding to the history.
    let address = format!("{}?preview{}", address::site(), link.get());
    view! {
        <iframe node_ref=frame class=class src=address title=t!("share-preview") inert on:load=move |_| *loads.write() += 1 />
    }
}
