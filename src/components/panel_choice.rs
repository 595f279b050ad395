use super::Checkbox;
use crate::state::PanelInfo;
use leptos::prelude::*;

/// A tick box for each of a page's panels.
#[component]
pub fn PanelChoice(
    /// For a screen reader.
    label: String,
    /// In the page's order.
    #[prop(into)]
    offered: Signal<Vec<PanelInfo>>,
    /// The names of those that are ticked.
    #[prop(into)]
    ticked: Signal<Vec<&'static str>>,
    /// Gets them after a press.
    #[prop(into)]
    on_change: Callback<Vec<&'static str>>,
) -> impl IntoView {
    let checkbox = move |PanelInfo { name, title }: PanelInfo| {
        let switch = move |()| {
            let names = offered.get().into_iter().map(|panel| panel.name);
            on_change.run(names.filter(|other| ticked.read().contains(other) != (*other == name)).collect());
        };
        view! { <Checkbox label=title() is_on=move || ticked.read().contains(&name) on_press=switch /> }
    };
    view! {
        <div class="row" role="group" aria-label=label>
            <For each=move || offered.get() key=|panel| (panel.name, (panel.title)()) children=checkbox />
        </div>
    }
}
