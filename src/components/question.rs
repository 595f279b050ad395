//! What the page must know before it can show a result.

use super::{Keyed, SingleButton};
use crate::state::Screen;
use leptos::html::Div;
use leptos::prelude::*;

/// Keeps the focus while one question takes another's place.
#[derive(Clone, Copy)]
struct Holder(NodeRef<Div>);

/// Shows the question that is open, if any, and withholds the page's results until it is answered.
#[component]
pub fn Question<T, Open, Build, V>(
    /// The open question, as data.
    open: Open,
    /// Gets that data, as with `let:question`. It gives a `<legend>`, any detail or proposal, and a
    /// `div.answers` of [`Answer`]s, the likeliest first.
    children: Build,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    Open: Fn() -> Option<T> + Send + Sync + 'static,
    Build: Fn(T) -> V + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let holder = NodeRef::new();
    let build = move |open: Option<T>| {
        let open = open?;
        Screen::get().withhold_results();
        provide_context(Holder(holder));
        Some(view! { <fieldset data-question="">{children(open)}</fieldset> })
    };
    view! {
        <div node_ref=holder class="asks" aria-live="polite" tabindex="-1">
            <Keyed value=open children=build />
        </div>
    }
}

/// One answer to a [`Question`].
#[component]
pub fn Answer(
    /// In the user's own words and numbers.
    label: String,
    /// Gives the answer.
    #[prop(into)]
    on_press: Callback<()>,
) -> impl IntoView {
    let Holder(holder) = expect_context();
    let answer = move |()| {
        _ = holder.get().map(|holder| holder.focus());
        on_press.run(());
    };
    view! { <SingleButton on_press=answer>{label}</SingleButton> }
}
