//! Shows a figure on a canvas, with its text alternative.

mod painter;
mod pointer;
mod printing;

pub use painter::{Painter, Sheet};
pub use pointer::{Drag, Pointing};

use crate::state::Screen;
use charts::Figure;
use leptos::context::Provider;
use leptos::prelude::*;
use std::sync::Arc;

/// A figure that follows the signals it reads.
pub type Drawing = Signal<Arc<dyn Figure>>;

pub fn drawing<F: Figure + 'static>(figure: impl Fn() -> F + Send + Sync + 'static) -> Drawing {
    Signal::derive(move || Arc::new(figure()) as _)
}

/// A figure that fits its frame, its screen and the theme.
#[component]
pub fn Plot(
    /// From [`drawing`].
    figure: Drawing,
    /// For a figure with handles.
    #[prop(optional)]
    pointing: Option<Pointing>,
    /// They lie over the figure.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (screen, frame, canvas) = (Screen::get(), NodeRef::new(), NodeRef::new());
    let description = screen.at_rest(move || figure.get().description());
    let painter = Painter::start(frame, canvas, figure);
    printing::repaint_for_paper(frame, figure);
    pointing.into_iter().for_each(|pointing| pointer::follow(canvas, painter, pointing));
    view! {
        <div node_ref=frame class="plot" style=("--least-height", move || painter.least_height())>
            <canvas node_ref=canvas class:draggable=pointing.is_some() role="img" aria-label=description />
            {children.map(|children| view! { <Provider value=painter>{children()}</Provider> })}
        </div>
    }
}
