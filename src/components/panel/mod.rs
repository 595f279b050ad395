mod exports;
mod held;
mod menu;

pub use exports::{Exports, ShownPanel, ShownPanels};
pub use held::{Held, use_held, while_in_view};

use super::TermHelp;
use crate::state::{PanelInfo, Screen};
use leptos::context::Provider;
use leptos::html::Figure;
use leptos::prelude::*;
use menu::PanelMenu;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum PanelRole {
    /// Under a title. They are withheld while the inputs are in doubt.
    #[default]
    Results,
    /// Results that speak for themselves.
    Answer,
    /// Under a title, with nothing to withhold.
    Input,
    /// Input that speaks for itself.
    Controls,
}

/// A part of a page. It is built only while the link shows it.
#[component]
pub fn Panel(
    /// Its name and title, which the page also lists.
    info: PanelInfo,
    /// What it holds.
    #[prop(optional)]
    role: PanelRole,
    /// `half` or `third` shares a row, and `screen-only` leaves it out of a handout.
    #[prop(optional, into)]
    class: Signal<String>,
    /// Follows the title more quietly, on the page and in a saved figure.
    #[prop(optional, into)]
    subtitle: Option<Signal<String>>,
    /// What can be done to the figure. It follows the title, but not on a handout.
    #[prop(optional)]
    hint: Option<String>,
    /// A term in the title, which a button beside it explains.
    #[prop(optional)]
    explains: Option<String>,
    /// Controls beside the title.
    #[prop(optional, into)]
    tools: ViewFn,
    /// What can be presented, saved and copied.
    #[prop(optional, into)]
    exports: Signal<Exports>,
    /// Dims the results while they are waiting to catch up with the controls.
    #[prop(optional, into)]
    stale: Signal<bool>,
    /// Its content.
    children: ChildrenFn,
) -> impl IntoView {
    let (screen, figure) = (Screen::get(), NodeRef::<Figure>::new());
    screen.add_panel(info.name);
    ShownPanels::offer(ShownPanel { info, exports, stale });
    let held = Held::out_of_view(move || figure.get().map(Into::into));
    let has_results = matches!(role, PanelRole::Results | PanelRole::Answer);
    let is_untitled = matches!(role, PanelRole::Answer | PanelRole::Controls);
    let (class, parts) =
        (Memo::new(move |_| class.get()), StoredValue::new((hint, explains, tools, children)));
    let contents = move || {
        let (hint, explains, tools, children) = parts.get_value();
        let quietly = subtitle.map(while_in_view);
        view! {
            <figcaption class:unseen=is_untitled>
                <h2>
                    {(info.title)()}
                    {explains.map(|term| view! { <TermHelp term /> })}
                    {hint.map(|hint| view! { " " <small class="screen-only">{hint}</small> })}
                    {quietly.map(|subtitle| view! { " " <small>{move || subtitle.get()}</small> })}
                </h2>
                <div class="tools">{tools.run()}</div>
                <Show when=move || exports.read().has_any()>
                    <PanelMenu info subtitle exports />
                </Show>
            </figcaption>
            {children()}
        }
    };
    view! {
        <Show when=move || screen.display().shows(info.name)>
            <figure
                node_ref=figure
                class=class
                data-figure=info.name
                aria-label=(info.title)()
                aria-busy=move || stale.get().then_some("true")
                data-presented=move || (screen.display().presented == Some(info.name)).then_some("true")
                data-withheld=move || (has_results && screen.is_withheld()).then_some("true")
            >
                <Provider value=held>{untrack(contents)}</Provider>
            </figure>
        </Show>
    }
}
