use super::embed::EmbedCode;
use super::qr_code::QrCodeForRoom;
use crate::browser::offline;
use crate::components::{CopyBox, LabelledSelect, SiteField};
use crate::state::link::{Display, Link};
use crate::state::site::{Reach, Site};
use crate::state::{OwnFile, Page, Screen};
use leptos::prelude::*;
use leptos::task::spawn_local;
use words::t;

/// Every way to share the screen.
#[component]
pub fn ShareOptions(
    /// Whether the dialog around them is open.
    is_open: RwSignal<bool>,
) -> impl IntoView {
    let (screen, OwnFile(own_file), site) = (Screen::get(), expect_context(), Site::follow());
    let status = |reach| match reach {
        Reach::Public => t!("share-site-used"),
        Reach::Local => t!("share-site-local"),
        Reach::Mistyped => t!("share-site-invalid"),
    };
    let link = Signal::derive(move || screen.link_shown_as(&Display { presented: None, ..screen.display() }));
    let address = Memo::new(move |_| format!("{}{}", site.address.get(), link.get()));
    let page = screen.page().ok();
    let has_own_file = own_file.get() && page.is_some_and(|page| page.route.path == "data");
    let questions = page.map(Page::questions).unwrap_or_default();
    view! {
        <div>
            {has_own_file.then(|| view! { <p class="notice">{t!("share-own-file")}</p> })}
            <SiteField site status />
            {(!questions.is_empty()).then(|| view! { <AskFirstChoice questions /> })}
            <div class="ways">
                <div>
                    <section>
                        <h3>{t!("share-by-link")}</h3>
                        <CopyBox label=t!("share-link") action=t!("share-copy-link") rows=2 text=address />
                        <QrCodeForRoom address />
                    </section>
                    <KeepACopy link has_own_file is_open />
                </div>
                {page.map(|page| view! { <EmbedCode page site=site.address /> })}
            </div>
        </div>
    }
}

/// The screen behind the dialog becomes the question too, so neither a projector nor a handout gives the answer.
#[component]
fn AskFirstChoice(
    /// Each hook that can be asked for, with its name.
    questions: Vec<(&'static str, String)>,
) -> impl IntoView {
    let screen = Screen::get();
    let hooks = questions.into_iter().map(|(hook, name)| (hook.to_owned(), name));
    view! {
        <LabelledSelect
            label=t!("share-ask")
            options={[(String::new(), t!("share-ask-nothing"))].into_iter().chain(hooks).collect::<Vec<_>>()}
            value=move || screen.link().get("ask").unwrap_or_default().to_owned()
            on_change=move |slug: String| screen.set_key("ask", &slug)
        />
    }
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
    let has_failed = RwSignal::new(false);
    let download = move |_| {
        let fragment = link.get().to_string();
        spawn_local(async move { _ = has_failed.try_set(offline::save(fragment).await.is_none()) });
    };
    let print = move |_| {
        is_open.set(false);
        request_animation_frame(|| _ = window().print());
    };
    view! {
        <section>
            <h3>{t!("share-keep")}</h3>
            <p class="row">
                <button type="button" on:click=download>{t!("share-download")}</button>
                <button type="button" on:click=print>{t!("share-print")}</button>
            </p>
            <p class="note">{t!("share-download-note", has_own_file = has_own_file)}</p>
            <p class="note" role="alert">{move || has_failed.get().then(|| t!("share-download-failed"))}</p>
        </section>
    }
}
