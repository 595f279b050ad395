//! Turns presses and drags on a figure into data coordinates.

use super::{Drag, Painter, Pointing};
use crate::browser::events::listen;
use crate::screen::Screen;
use charts::{Point, Scene};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlCanvasElement, PointerEvent, TouchEvent};

/// Half a fingertip, in figure units.
const REACH: f64 = 26.0;

struct Probe {
    nearest: Drag,
    is_on_handle: bool,
    is_in_plot: bool,
}

impl Probe {
    fn at(scene: &Scene, at: Point) -> Option<Self> {
        let distances = scene.handles.iter().map(|handle| handle.distance(at)).enumerate();
        let (handle, distance) = distances.min_by(|first, second| first.1.total_cmp(&second.1))?;
        let (x, y) = scene.axes?.data_at(at);
        let is_in_plot = scene.axes?.plot.grown(4.0).contains(at);
        Some(Self { nearest: Drag { handle, x, y }, is_on_handle: distance <= REACH, is_in_plot })
    }
}

/// A mouse moves the nearest handle to wherever it presses. A finger must start on a handle, so
/// that the rest of the figure still scrolls.
pub fn follow_pointer(canvas: &HtmlCanvasElement, painter: Painter, pointing: Pointing) {
    let held = StoredValue::new(None::<usize>);
    let needs_handle = pointing.needs_handle;
    let pointing = StoredValue::new_local(pointing);
    let screen = Screen::get();
    let drag = move |drag: Drag| {
        screen.set_sliding(true);
        (pointing.read_value().on_drag)(drag);
    };
    let hover = move |x: Option<f64>| (pointing.read_value().on_hover)(x);
    let probe = move |event: &Event| {
        let event: &PointerEvent = event.unchecked_ref();
        painter.inspect((event.client_x(), event.client_y()), Probe::at)
    };
    _ = canvas.set_attribute("class", "draggable");

    listen(canvas, "touchstart", move |event| {
        let touch = event.unchecked_ref::<TouchEvent>().touches().get(0);
        if touch
            .and_then(|touch| painter.inspect((touch.client_x(), touch.client_y()), Probe::at))
            .is_some_and(|probe| probe.is_on_handle)
        {
            event.prevent_default();
        }
    });
    listen(canvas, "pointerdown", move |event| {
        let pointer: &PointerEvent = event.unchecked_ref();
        let Some(probe) = probe(&event).filter(|_| pointer.button() == 0) else { return };
        if probe.is_on_handle || (probe.is_in_plot && !needs_handle && pointer.pointer_type() != "touch") {
            held.set_value(Some(probe.nearest.handle));
            _ = event_target::<Element>(&event).set_pointer_capture(pointer.pointer_id());
            hover(None);
            if !probe.is_on_handle {
                drag(probe.nearest);
            }
        } else {
            hover(probe.is_in_plot.then_some(probe.nearest.x));
        }
    });
    listen(canvas, "pointermove", move |event| match (probe(&event), held.get_value()) {
        (Some(probe), Some(handle)) => drag(Drag { handle, ..probe.nearest }),
        (probe, _) => hover(probe.filter(|probe| probe.is_in_plot).map(|probe| probe.nearest.x)),
    });
    listen(canvas, "lostpointercapture", move |_| {
        held.set_value(None);
        screen.set_sliding(false);
        (pointing.read_value().on_release)();
    });
    listen(canvas, "pointercancel", move |_| hover(None));
    listen(canvas, "pointerleave", move |event| {
        // A tap's read-out stays until the next touch.
        if event.unchecked_ref::<PointerEvent>().pointer_type() != "touch" {
            hover(None);
        }
    });
}
