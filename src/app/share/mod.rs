//! The Share dialog, for whichever page is open.

mod embed;
mod options;
mod panels;

use crate::browser::parts::part;
use crate::components::{Deferred, Dialog};
use crate::state::Screen;
use leptos::prelude::*;
use options::ShareOptions;
use words::t;

/// The button, and its dialog.
#[component]
pub fn ShareButton() -> impl IntoView {
    let (screen, is_open) = (Screen::get(), RwSignal::new(false));
    let cannot_share = move || screen.is_withheld() || screen.page().is_err();
    let load = part!(tools, share: fn(RwSignal<bool>) -> AnyView = |is_open| view! { <ShareOptions is_open /> }.into_any());
    view! {
        <button type="button" disabled=cannot_share on:click=move |_| is_open.set(true)>
            {t!("share")}
        </button>
        <Dialog class="share" title=t!("share-title") is_open>
            <Deferred load let:options>{options(is_open)}</Deferred>
        </Dialog>
    }
}
