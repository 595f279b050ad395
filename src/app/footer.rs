use crate::browser::address;
use crate::state::Screen;
use leptos::prelude::*;
use words::t;

/// The disclaimer, and the way out of an embed or a presentation.
#[component]
pub fn Footer() -> impl IntoView {
    let screen = Screen::get();
    let in_full = move || format!("{}{}", address::site(), screen.link_shown_as(&screen.display().in_full()));
    view! {
        <footer>
            {t!("app-disclaimer") + " "}
            <span>{t!("app-privacy")}</span>
            <span class="offline">" " {t!("app-offline-ready")}</span>
            <Show when=move || screen.display().is_embedded>
                <a target="_blank" href=in_full>{t!("app-open-in-full")}</a>
            </Show>
            <Show when=move || screen.display().presented.is_some()>
                <button type="button" on:click=move |_| screen.set_key("present", "")>
                    {t!("app-stop-presenting")}
                </button>
            </Show>
        </footer>
    }
}
