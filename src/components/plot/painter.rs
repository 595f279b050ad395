//! Keeps a canvas sharp and up to date, painting at most once a frame.

use super::Drawing;
use crate::browser::canvas::SceneCanvas;
use crate::browser::device::Device;
use crate::components::panel::use_held;
use charts::{Brush, Figure, Point, Scene};
use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use leptos_use_resize_observer::use_resize_observer;
use std::sync::Arc;
use web_sys::{Element, HtmlCanvasElement, HtmlElement};

const NORMAL_TEXT_PIXELS: f64 = 16.0;

#[derive(Default)]
struct Painting {
    /// There is none until the first paint, or where the browser refuses.
    canvas: Option<SceneCanvas>,
    figure: Option<Arc<dyn Figure>>,
    /// The frame's size in CSS pixels.
    size: (f64, f64),
    /// CSS pixels per figure unit. Figures grow with the text around them.
    zoom: Option<f64>,
    is_frame_requested: bool,
}

/// A figure's canvas, and how it has been painted.
pub struct Sheet {
    pub canvas: HtmlCanvasElement,
    pub pixels: (u32, u32),
    pub brush: Brush,
}

/// What lies over a `<Plot>` gets this from context.
#[derive(Clone, Copy)]
pub struct Painter {
    element: NodeRef<Canvas>,
    painting: StoredValue<Painting, LocalStorage>,
    device: Device,
    /// What the figure needs at this width, in figure units.
    least_height: RwSignal<f64>,
}

impl Painter {
    pub fn start(frame: NodeRef<Div>, element: NodeRef<Canvas>, figure: Drawing) -> Self {
        let painting = StoredValue::new_local(Painting::default());
        let painter = Self { element, painting, device: Device::get(), least_height: RwSignal::new(0.0) };
        let is_held = use_held();
        Effect::new(move |earlier_run: Option<()>| {
            if is_held.get() && earlier_run.is_some() {
                return;
            }
            _ = (painter.device.palette.get(), painter.device.pixel_ratio.get());
            let mut painting = painting.write_value();
            painting.figure = Some(figure.get());
            if !std::mem::replace(&mut painting.is_frame_requested, true) {
                request_animation_frame(move || painter.paint());
            }
        });
        use_resize_observer(frame, move |entries, _| {
            entries.iter().for_each(|entry| painter.fit(&entry.target()))
        });
        painter
    }

    /// As a CSS length. Without one, the style sheets decide.
    pub fn least_height(self) -> Option<String> {
        let height = self.least_height.get();
        (height > 0.0).then(|| format!("{}em", height / NORMAL_TEXT_PIXELS))
    }

    /// Paints at once, at the size that the frame has now.
    pub fn sheet(self) -> Option<Sheet> {
        let canvas = self.element.get_untracked()?;
        self.fit(&canvas.parent_element()?);
        let (pixels, brush) = self.painting.try_read_value()?.canvas.as_ref()?.format?;
        Some(Sheet { canvas, pixels, brush })
    }

    fn fit(self, frame: &Element) {
        let bounds = frame.get_bounding_client_rect();
        let style = window().get_computed_style(frame).ok().flatten();
        let font_size = style.and_then(|style| style.get_property_value("font-size").ok());
        let text_pixels = font_size.map(|size| js_sys::parse_float(&size)).filter(|&pixels| pixels > 0.0);
        self.painting.try_update_value(|painting| {
            painting.size = (bounds.width(), bounds.height());
            painting.zoom = Some(text_pixels.unwrap_or(NORMAL_TEXT_PIXELS) / NORMAL_TEXT_PIXELS);
        });
        self.paint();
    }

    fn paint(self) {
        self.painting.try_update_value(|painting| {
            painting.is_frame_requested = false;
            let (figure, zoom) = (painting.figure.as_deref()?, painting.zoom.unwrap_or(1.0));
            let least_height = figure.least_height(painting.size.0 / zoom);
            if self.least_height.get_untracked() != least_height {
                // After this frame, since a resize observer may not resize what it observes.
                request_animation_frame(move || _ = self.least_height.try_set(least_height));
            }

            let ratio = self.device.pixel_ratio.get_untracked();
            let pixels = ((painting.size.0 * ratio) as u32, (painting.size.1 * ratio) as u32);
            if pixels.0 == 0 || pixels.1 == 0 {
                return None;
            }
            let (width, height, density) = (f64::from(pixels.0), f64::from(pixels.1), ratio * zoom);
            let (scene, element) = (
                Scene::of(figure, width / density, height / density, density),
                self.element.get_untracked()?,
            );
            painting.canvas = painting.canvas.take().or_else(|| SceneCanvas::on(element.clone()));
            let canvas = painting.canvas.as_mut()?;
            if canvas.scene.density != density || pixels != (element.width(), element.height()) {
                // Stretching the canvas by even part of a pixel would blur it.
                let style = HtmlElement::style(&element);
                style.set_property("width", &format!("{}px", width / ratio)).ok()?;
                style.set_property("height", &format!("{}px", height / ratio)).ok()?;
            }
            canvas.show(scene, pixels, Brush::new(density, self.device.palette.get_untracked()))
        });
    }

    /// Looks at the painted scene, and at where a point of the viewport falls in it.
    pub fn inspect<T>(self, (x, y): (i32, i32), look: impl FnOnce(&Scene, Point) -> Option<T>) -> Option<T> {
        let painting = self.painting.try_read_value()?;
        let (bounds, zoom) = (self.element.get_untracked()?.get_bounding_client_rect(), painting.zoom?);
        let at = Point { x: (f64::from(x) - bounds.left()) / zoom, y: (f64::from(y) - bounds.top()) / zoom };
        look(&painting.canvas.as_ref()?.scene, at)
    }
}
