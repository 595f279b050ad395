use crate::state::{Caption, Screen};
use leptos::prelude::*;
use leptos_use_timeout_fn::{UseTimeoutFnReturn, use_timeout_fn};

const ANNOUNCE_AFTER_MILLISECONDS: f64 = 800.0;

/// A page's panels.
#[component]
pub fn PageLayout(
    /// The page's name in the style sheets.
    class: &'static str,
    /// The page's answer, for a screen reader.
    #[prop(into)]
    summary: Signal<String>,
    /// A `div.side`, which stays in view on a wide screen, a `div.stage`, and anything below them.
    children: Children,
) -> impl IntoView {
    let (screen, Caption(caption)) = (Screen::get(), expect_context());
    let has_controls = move || screen.display().shows("controls");
    // Only a handout, or a screen without its controls, shows this.
    let inputs = move || {
        let is_unseen = screen.is_busy() && has_controls();
        if is_unseen || screen.is_withheld() { String::new() } else { caption.get() }
    };
    view! {
        <div class=format!("page-layout {class}")>
            <p class="caption" data-shown=move || (!has_controls()).then_some("true")>
                {inputs}
            </p>
            {children()}
            <Announcer summary />
        </div>
    }
}

/// Reads to a screen reader once the inputs have come to rest.
#[component]
fn Announcer(
    /// What to read.
    summary: Signal<String>,
) -> impl IntoView {
    let (screen, spoken) = (Screen::get(), RwSignal::new(None));
    let speak = move |()| spoken.set((!screen.is_withheld()).then(|| summary.get()));
    let UseTimeoutFnReturn { start, stop, .. } = use_timeout_fn(speak, ANNOUNCE_AFTER_MILLISECONDS);
    Effect::watch(
        move || (!screen.is_busy()).then(|| screen.last_change()),
        move |at_rest, _, _| if at_rest.is_some() { start(()) } else { stop() },
        false,
    );
    view! { <p class="unseen" role="status">{move || spoken.get()}</p> }
}
