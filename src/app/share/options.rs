use super::embed::EmbedCode;
use super::panels::ChosenPanels;
use crate::browser::offline;
use crate::browser::parts::Loading;
use crate::components::{CopyBox, DownloadButton, LabelledSelect, QrCodeForRoom, SiteField};
use crate::state::link::{Display, Link};
use crate::state::site::Site;
use crate::state::{Change, Memory, OwnFile, PackedLesson, Page, Screen};
use leptos::prelude::*;

use words::t;

/// Every way to share the screen.
#[component]
pub fn ShareOptions(
    /// Whether the dialog around them is open.
    is_open: RwSignal<bool>,
) -> impl IntoView {
    let (screen, OwnFile(own_file), site) = (Screen::get(), expect_context(), Site::follow());
    let link = Signal::derive(move || screen.link_shown_as(&Display { presented: None, ..screen.display() }));
    let address = Memo::new(move |_| format!("{}{}", site.address.get(), link.get()));
    let page = screen.page().ok();
    let has_own_file = own_file.get() && page.is_some_and(|page| page.route.path == "data");
    let questions = page.map(|page| page.result_names(&untrack(|| screen.link()))).unwrap_or_default();
    view! {
        <div>
            {has_own_file.then(|| view! { <p class="notice">{t!("share-own-file")}</p> })}
            <SiteField site status=Site::advice />
            <div class="row for-class">
                {(!questions.is_empty()).then(|| view! { <AskFirstChoice questions /> })}
                {page.map(|page| view! { <AddToLesson page is_open /> })}
            </div>
            <div class="ways">
                <div>
                    <section>
                        <h3>{t!("share-by-link")}</h3>
                        <CopyBox label=t!("share-link") action=t!("share-copy-link") rows=2 text=address />
                        <QrCodeForRoom address instead=t!("share-no-qr-code") />
                    </section>
                    <KeepACopy link has_own_file is_open />
                </div>
                {page.map(|page| view! { <EmbedCode page site=site.address has_own_file /> })}
            </div>
        </div>
    }
}

/// The screen behind the dialog becomes the question too, so neither a projector nor a handout gives the answer.
#[component]
fn AskFirstChoice(
    /// The name of each result that can be asked for.
    questions: Vec<String>,
) -> impl IntoView {
    let screen = Screen::get();
    let hooks = questions.into_iter().map(|name| (name.clone(), lessons::names::label(&name)));
    view! {
        <LabelledSelect
            label=t!("share-ask")
            options={[(String::new(), t!("share-ask-nothing"))].into_iter().chain(hooks).collect::<Vec<_>>()}
            value=move || screen.display().asked.unwrap_or_default()
            on_change=move |slug: String| screen.set_key("ask", &slug)
        />
    }
}

/// Makes this screen a step of the lesson that is being built.
#[component]
fn AddToLesson(
    /// The page on screen.
    page: Page,
    /// The dialog closes.
    is_open: RwSignal<bool>,
) -> impl IntoView {
    let (screen, memory, chosen) = (Screen::get(), Memory::get(), ChosenPanels::get());
    let add = move |_| {
        let Display { asked, tab, .. } = screen.display();
        let panels = Some(chosen.of(page)).filter(|panels| !panels.is_empty());
        let panels = panels.unwrap_or_else(|| tab.or(page.main_panel()).into_iter().collect());
        let mut builder = memory.link_to(PackedLesson::BUILDER);
        builder
            .set("add", &screen.link_shown_as(&Display { asked, panels, ..Display::default() }).to_string());
        is_open.set(false);
        screen.open_inputs(builder, Change::Jump);
    };
    let link = untrack(|| screen.link());
    let is_lesson =
        lessons::built_in().iter().any(|lesson| link.path.strip_prefix("learn/") == Some(&lesson.id));
    (is_lesson || !page.result_names(&link).is_empty() || !page.panels().is_empty())
        .then(|| view! { <button type="button" on:click=add>{t!("share-add-to-lesson")}</button> })
}

/// The offline file and the handout.
#[component]
fn KeepACopy(
    /// What the file opens on.
    link: Signal<Link>,
    /// Whether the screen shows a file that no link holds.
    has_own_file: bool,
    /// The dialog closes before printing.
    is_open: RwSignal<bool>,
) -> impl IntoView {
    let save = move || -> Loading<String> {
        let fragment = link.get().to_string();
        Box::pin(async move { offline::save(offline::FILE_NAME, &fragment).await.map(|()| String::new()) })
    };
    let print = move |_| {
        is_open.set(false);
        request_animation_frame(|| _ = window().print());
    };
    view! {
        <section>
            <h3>{t!("share-keep")}</h3>
            <DownloadButton label=t!("share-download") save />
            <p class="note">{t!("share-download-note", has_own_file = has_own_file)}</p>
            <p><button type="button" on:click=print>{t!("share-print")}</button></p>
        </section>
    }
}
