//! Turns presses and drags on a figure into data coordinates.

use super::Painter;
use crate::state::{Gesture, Screen};
use charts::{Point, Scene};
use leptos::ev;
use leptos::html::Canvas;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use web_sys::{Element, PointerEvent};

/// A handle was moved to these data coordinates.
#[derive(Clone, Copy)]
pub struct Drag {
    pub handle: usize,
    pub x: f64,
    pub y: f64,
}

/// What a figure with handles does with the pointer.
#[derive(Clone, Copy)]
pub struct Pointing {
    pub on_drag: Callback<Drag>,
    pub on_release: Option<Callback<()>>,
    /// Gets the x value under the pointer.
    pub on_hover: Option<Callback<Option<f64>>>,
    /// Whether a press beside a handle does nothing, where it would otherwise bring the handle there.
    pub needs_handle: bool,
}

impl Pointing {
    pub fn drag_only(on_drag: impl Fn(Drag) + Send + Sync + 'static) -> Self {
        Self { on_drag: Callback::new(on_drag), on_release: None, on_hover: None, needs_handle: false }
    }
}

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
pub fn follow(canvas: NodeRef<Canvas>, painter: Painter, pointing: Pointing) {
    let (screen, held) = (Screen::get(), StoredValue::new(None::<usize>));
    let drag = move |drag: Drag| {
        screen.set_gesture(Some(Gesture::Sliding));
        pointing.on_drag.run(drag);
    };
    let hover = move |probe: Option<Probe>| {
        let x = probe.filter(|probe| probe.is_in_plot).map(|probe| probe.nearest.x);
        pointing.on_hover.into_iter().for_each(|on_hover| on_hover.run(x));
    };
    let press = move |pointer: &PointerEvent, probe: Probe| {
        if probe.is_on_handle
            || (probe.is_in_plot && !pointing.needs_handle && pointer.pointer_type() != "touch")
        {
            held.set_value(Some(probe.nearest.handle));
            _ = event_target::<Element>(pointer).set_pointer_capture(pointer.pointer_id());
            hover(None);
            _ = (!probe.is_on_handle).then(|| drag(probe.nearest));
        } else {
            hover(Some(probe));
        }
    };

    _ = use_event_listener(canvas, ev::touchstart, move |event| {
        let touch = event.touches().get(0);
        let probe = touch.and_then(|touch| painter.inspect((touch.client_x(), touch.client_y()), Probe::at));
        if probe.is_some_and(|probe| probe.is_on_handle) {
            event.prevent_default();
        }
    });
    for name in ["pointerdown", "pointermove", "lostpointercapture", "pointercancel", "pointerleave"] {
        _ = use_event_listener(canvas, ev::Custom::<PointerEvent>::new(name), move |pointer| {
            let probe = painter.inspect((pointer.client_x(), pointer.client_y()), Probe::at);
            match (name, probe, held.get_value()) {
                ("pointerdown", Some(probe), _) if pointer.button() == 0 => press(&pointer, probe),
                ("pointermove", Some(probe), Some(handle)) => drag(Drag { handle, ..probe.nearest }),
                ("pointermove", probe, _) => hover(probe),
                ("lostpointercapture", ..) => {
                    held.set_value(None);
                    screen.set_gesture(None);
                    pointing.on_release.into_iter().for_each(|on_release| on_release.run(()));
                }
                ("pointercancel", ..) => hover(None),
                // A tap's read-out stays until the next touch.
                ("pointerleave", ..) if pointer.pointer_type() != "touch" => hover(None),
                _ => (),
            }
        });
    }
}
