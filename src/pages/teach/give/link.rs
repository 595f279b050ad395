use crate::components::{CopyBox, LIKELY_HEIGHT, QrCodeForRoom, SiteField, embed_code};
use crate::state::PackedLesson;
use crate::state::site::Site;
use leptos::prelude::*;
use words::t;

/// Longer addresses make a code of over 130 squares across, which needs a large, sharp picture.
const LONGEST_EASY_CODE: usize = 1600;

/// A link, a QR code and embed code, which each hold the whole lesson.
#[component]
pub fn ByLink(
    /// The lesson.
    packed: PackedLesson,
) -> impl IntoView {
    let (site, link, title) = (Site::follow(), packed.link_to(PackedLesson::PLAYER), packed.lesson.title());
    let mut embedded = link.clone();
    embedded.set("embed", "1");
    let address = Memo::new(move |_| format!("{}{link}", site.address.get()));
    let code = move || {
        embed_code(&format!("{}{embedded}", site.address.get()), &address.read(), &title, [LIKELY_HEIGHT; 2])
    };
    view! {
        <SiteField site status=Site::advice />
        <div class="ways">
            <section>
                <h3>{t!("share-link")}</h3>
                <CopyBox label=t!("share-link") action=t!("share-copy-link") rows=2 text=address />
                <p class="note">{t!("give-link-about")}</p>
                <h3>{t!("share-embed")}</h3>
                <CopyBox label=t!("share-embed-code") action=t!("share-copy-embed-code") rows=2 text=code />
                <p class="note">{t!("give-embed-about")}</p>
            </section>
            <div>
                <QrCodeForRoom address instead=t!("give-no-qr-code") />
                <Show when={move || address.read().len() > LONGEST_EASY_CODE}>
                    <p class="note dense">{t!("give-dense-qr-code")}</p>
                </Show>
            </div>
        </div>
    }
}
