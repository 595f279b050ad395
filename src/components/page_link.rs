use crate::state::link::Link;
use crate::state::{Change, Screen};
use leptos::ev::MouseEvent;
use leptos::prelude::*;

/// A link within Posttest. It keeps the theme, and adds nothing to a host page's history.
#[component]
pub fn PageLink(
    /// A page and its inputs.
    #[prop(into)]
    link: Signal<Link>,
    /// For the style sheets.
    #[prop(optional)]
    class: Option<&'static str>,
    /// Its label.
    children: Children,
) -> impl IntoView {
    let (screen, link) = (Screen::get(), Memo::new(move |_| link.get()));
    let follow = move |click: MouseEvent| {
        let wants_new_tab = click.ctrl_key() || click.meta_key() || click.shift_key();
        if !wants_new_tab {
            click.prevent_default();
            screen.open_inputs(link.get(), Change::Jump);
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    };
    view! {
        <a class=class href=move || link.read().to_string() on:click=follow>
            {children()}
        </a>
    }
}
