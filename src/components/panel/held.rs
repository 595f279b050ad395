//! Results that nobody can see wait until a drag or typing comes to rest.

use crate::components::tabs::IsClosed;
use crate::state::Screen;
use leptos::prelude::*;
use leptos_use_intersection_observer::{
    UseIntersectionObserverOptions, use_intersection_observer_with_options,
};
use web_sys::Element;

/// Whether the content around is waiting.
#[derive(Clone, Copy)]
pub struct Held(Memo<bool>);

impl Held {
    /// While an element is out of the window or in a closed tab. Put it in context for its content.
    pub fn out_of_view(element: impl Fn() -> Option<Element> + 'static) -> Self {
        let (screen, tab, (is_in_view, set_in_view)) = (Screen::get(), use_context(), signal(true));
        use_intersection_observer_with_options(
            Signal::derive_local(element),
            // An element with no box of its own never intersects, though its children may.
            move |entries, _| {
                _ = entries.last().map(|entry| {
                    set_in_view.set(entry.is_intersecting() || entry.bounding_client_rect().height() == 0.0)
                });
            },
            // Touching the edge of the window would count as being in it.
            UseIntersectionObserverOptions::default().root_margin("-4px"),
        );
        let is_unseen = move || !is_in_view.get() || tab.is_some_and(|IsClosed(is_closed)| is_closed.get());
        Self(Memo::new(move |_| is_unseen() && screen.is_busy()))
    }
}

/// Always false outside a panel.
pub fn use_held() -> Signal<bool> {
    use_context().map_or_else(Signal::default, |Held(is_held)| is_held.into())
}

/// Follows a signal, except while its part of the page is held.
pub fn while_in_view<T: Clone + PartialEq + Send + Sync + 'static>(source: Signal<T>) -> Memo<T> {
    let is_held = use_held();
    Memo::new_owning(move |last| match (is_held.get(), last) {
        (true, Some(last)) => (last, false),
        (_, last) => {
            let now = source.get();
            let is_changed = last.as_ref() != Some(&now);
            (now, is_changed)
        }
    })
}
