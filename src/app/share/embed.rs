use crate::browser::{address, host};
use crate::components::{Checkbox, CopyBox};
use crate::state::link::{Display, Link};
use crate::state::navigation::CurrentLocation;
use crate::state::{Page, PanelInfo, Screen};
use html_escape::{encode_double_quoted_attribute as attribute, encode_text};
use leptos::ev;
use leptos::html::Iframe;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use words::t;

/// The height in the code until the preview has measured itself.
const LIKELY_HEIGHT: u32 = 900;
/// Text wraps a little differently in each browser.
const SPARE_HEIGHT: u32 = 20;

/// Picks panels, previews them, and writes the code for a course page.
#[component]
pub fn EmbedCode(
    /// The page on screen.
    page: Page,
    /// Where students can reach Posttest.
    site: Memo<String>,
) -> impl IntoView {
    let (screen, CurrentLocation(location)) = (Screen::get(), expect_context());
    let names = move || page.panels().iter().map(|panel| panel.name);
    let shown = Some(screen.display().panels).filter(|shown| !shown.is_empty());
    let panels = RwSignal::new(shown.unwrap_or_else(|| names().take(3).collect()));
    let checkbox = move |&PanelInfo { name, title }: &PanelInfo| {
        let switch = move |()| {
            let chosen: Vec<_> =
                names().filter(|other| panels.read().contains(other) != (*other == name)).collect();
            // An empty list would mean every panel.
            panels.set(if chosen.is_empty() { vec![name] } else { chosen });
        };
        view! { <Checkbox label=title() is_on=move || panels.read().contains(&name) on_press=switch /> }
    };

    let height = RwSignal::new(LIKELY_HEIGHT);
    let link = Signal::derive(move || {
        screen.link_shown_as(&Display {
            is_embedded: true,
            panels: panels.get(),
            ..screen.display().in_full()
        })
    });
    let code = move || {
        // A question grows once it has been answered.
        let is_question = page.panels().is_empty() || link.get().get("ask").is_some();
        let height = height.get().max(if is_question { LIKELY_HEIGHT } else { 0 });
        let [embedded, in_full] = [link.get(), screen.link_shown_as(&screen.display().in_full())]
            .map(|link| format!("{}{link}", site.get()));
        let name = location.get().map(|at| (at.destination.name)()).unwrap_or_default();
        html(&embedded, &in_full, &t!("share-frame-title", page = name), height)
    };
    view! {
        <section>
            <h3>{t!("share-embed")}</h3>
            <div class="row" role="group" aria-label=t!("share-panels")>
                {page.panels().iter().map(checkbox).collect_view()}
            </div>
            <CopyBox label=t!("share-embed-code") action=t!("share-copy-embed-code") rows=2 text=code />
            <p class="note">{t!("share-embed-note")}</p>
            <Preview link height />
        </section>
    }
}

/// Pandoc would drop the frame's fragment without `data-external`.
fn html(embedded: &str, in_full: &str, title: &str, height: u32) -> String {
    let [embedded, in_full, title] = [embedded, in_full, title].map(attribute);
    format!(
        "<iframe src=\"{embedded}\" title=\"{title}\" width=\"100%\" height=\"{height}\" frameborder=\"0\" \
         allowfullscreen=\"\" data-external=\"1\"></iframe>\n<p><a href=\"{in_full}\">{}</a></p>",
        encode_text(&t!("share-frame-link"))
    )
}

/// A real embed, as wide as a course page's column.
#[component]
fn Preview(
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
        <div class="preview" tabindex="0" role="img" aria-label=t!("share-preview-label")>
            <div style=("--height", move || format!("{}px", height.get()))>
                <iframe node_ref=frame src=address title=t!("share-preview") inert on:load=move |_| *loads.write() += 1 />
            </div>
        </div>
    }
}
