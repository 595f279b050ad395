//! Shows a figure on a canvas, with its text alternative.

mod painter;
mod pointer;
mod printing;

use crate::screen::Screen;
use crate::view::{El, effect, el};
use charts::Figure;
use painter::Painter;
use std::rc::Rc;
use wasm_bindgen::JsCast;

/// A figure that follows the signals it reads.
pub type Drawing = Rc<dyn Fn() -> Box<dyn Figure>>;

pub fn drawing<F: Figure + 'static>(figure: impl Fn() -> F + 'static) -> Drawing {
    Rc::new(move || Box::new(figure()))
}

/// A handle was moved to these data coordinates.
#[derive(Clone, Copy)]
pub struct Drag {
    pub handle: usize,
    pub x: f64,
    pub y: f64,
}

/// What a figure with handles does with the pointer.
pub struct Pointing {
    pub on_drag: Box<dyn Fn(Drag)>,
    pub on_release: Box<dyn Fn()>,
    /// Gets the x value under the pointer.
    pub on_hover: Box<dyn Fn(Option<f64>)>,
    /// Whether a press beside a handle does nothing, where it would otherwise bring the handle there.
    pub needs_handle: bool,
    /// Lies over the figure.
    pub read_out: Option<El>,
}

impl Pointing {
    pub fn drag_only(on_drag: impl Fn(Drag) + 'static) -> Self {
        Self {
            on_drag: Box::new(on_drag),
            on_release: Box::new(|| ()),
            on_hover: Box::new(|_| ()),
            needs_handle: false,
            read_out: None,
        }
    }
}

pub fn plot(figure: Drawing, pointing: Option<Pointing>) -> El {
    let (canvas, screen) = (el("canvas").attr("role", "img"), Screen::get());
    let (described, description_of) = (canvas.clone(), figure.clone());
    effect(move || {
        if !screen.is_sliding() {
            _ = described.set_attribute("aria-label", &description_of().description());
        }
    });
    let frame = el("div.plot").node(&canvas);
    printing::repaint_for_paper(frame.clone(), figure.clone());
    let painter = Painter::start(canvas.unchecked_ref::<web_sys::HtmlCanvasElement>().clone(), figure);
    if let Some(mut pointing) = pointing {
        frame.clone().children(pointing.read_out.take());
        pointer::follow_pointer(canvas.unchecked_ref(), painter, pointing);
    }
    frame
}
