//! Paints scenes on a canvas through plotters-canvas.

use charts::{Block, Brush, Ink, Mark, Palette, Point, Rect, SUBPIXELS, Scene, Shape};
use leptos::prelude::document;
use plotters::prelude::IntoDrawingArea;
use plotters_canvas::CanvasBackend;
use wasm_bindgen::JsCast;
use web_sys::{CanvasPattern, CanvasRenderingContext2d, HtmlCanvasElement};

/// More than the marks in any one scene.
const MOST_PATTERNS: usize = 16;

pub(super) struct Surface {
    pub canvas: HtmlCanvasElement,
    pub context: CanvasRenderingContext2d,
}

impl Surface {
    pub fn on(canvas: HtmlCanvasElement) -> Option<Self> {
        let context = canvas.get_context("2d").ok()??.unchecked_into();
        Some(Self { canvas, context })
    }

    fn detached() -> Option<Self> {
        Self::on(document().create_element("canvas").ok()?.unchecked_into())
    }

    pub fn resize(&self, (width, height): (u32, u32)) {
        self.canvas.set_width(width);
        self.canvas.set_height(height);
        self.context.set_miter_limit(2.0);
        // Nothing is ever scaled, and copying is quicker without.
        self.context.set_image_smoothing_enabled(false);
    }

    /// One mark, on a canvas of its own.
    pub fn tile(mark: Mark, brush: Brush) -> Option<Self> {
        let (tile, pixels) =
            (Self::detached()?, |length: f64| (length * brush.density).round().max(1.0) as u32);
        tile.resize((pixels(mark.width), pixels(mark.height)));
        tile.paint(&mark.shapes(Point::default()), brush)?;
        Some(tile)
    }

    fn paint(&self, shapes: &[Shape], brush: Brush) -> Option<()> {
        let backend = CanvasBackend::with_canvas_object(self.canvas.clone())?;
        self.context.scale(1.0 / SUBPIXELS, 1.0 / SUBPIXELS).ok()?;
        let outcome = charts::paint(&backend.into_drawing_area(), shapes, brush);
        self.context.reset_transform().ok().and(outcome.ok())
    }
}

/// A canvas and what was last painted on it, so that only what changed is painted again.
pub struct SceneCanvas {
    front: Surface,
    backdrop: Surface,
    patterns: Vec<(Mark, CanvasPattern)>,
    /// The size in pixels and the brush of the last paint.
    pub format: Option<((u32, u32), Brush)>,
    pub scene: Scene,
}

impl SceneCanvas {
    pub fn on(canvas: HtmlCanvasElement) -> Option<Self> {
        let (front, backdrop) = (Surface::on(canvas)?, Surface::detached()?);
        Some(Self { front, backdrop, patterns: Vec::new(), format: None, scene: Scene::default() })
    }

    /// A canvas of its own with one scene on it.
    pub fn picture(scene: Scene, pixels: (u32, u32), palette: Palette) -> Option<HtmlCanvasElement> {
        let (mut canvas, brush) =
            (Self::on(Surface::detached()?.canvas)?, Brush::new(scene.density, palette));
        canvas.show(scene, pixels, brush)?;
        Some(canvas.front.canvas)
    }

    /// `pixels` is the canvas's width and height. Gives `None` if the browser refused to paint.
    pub fn show(&mut self, scene: Scene, pixels: (u32, u32), brush: Brush) -> Option<()> {
        let is_new_format = self.format.replace((pixels, brush)) != Some((pixels, brush));
        let last = std::mem::replace(&mut self.scene, scene);
        if is_new_format {
            self.front.resize(pixels);
            self.backdrop.resize(pixels);
            self.patterns.clear();
        } else if last == self.scene {
            return Some(());
        }
        if is_new_format || last.backdrop != self.scene.backdrop {
            let sheet = Rect::new(0.0, 0.0, pixels.0.into(), pixels.1.into());
            self.backdrop
                .paint(&[Shape::Box { rect: sheet, ink: Ink::CARD }], Brush::new(1.0, brush.palette))?;
            self.backdrop.paint(&self.scene.backdrop, brush)?;
        }
        self.front.context.draw_image_with_html_canvas_element(&self.backdrop.canvas, 0.0, 0.0).ok()?;
        for blocks in self.scene.blocks.clone().chunk_by(|last, next| last.mark == next.mark) {
            self.fill(blocks, brush)?;
        }
        self.front.paint(&self.scene.shapes, brush)
    }

    /// The blocks all have one mark.
    fn fill(&mut self, blocks: &[Block], brush: Brush) -> Option<()> {
        let mark = blocks.first()?.mark;
        let pattern = self.pattern(mark, brush)?;
        let pixels = |length: f64| (length * brush.density).round();
        let (context, mut origin) = (&self.front.context, (0.0, 0.0));
        context.set_fill_style_canvas_pattern(&pattern);
        for &Block { rect, .. } in blocks {
            // A pattern repeats from the origin, which need move only for a block that is out of step.
            let (left, top) = (pixels(rect.left), pixels(rect.top));
            let phase = (left % pixels(mark.width), top % pixels(mark.height));
            if phase != origin {
                context.translate(phase.0 - origin.0, phase.1 - origin.1).ok()?;
                origin = phase;
            }
            context.fill_rect(left - origin.0, top - origin.1, pixels(rect.width), pixels(rect.height));
        }
        context.reset_transform().ok()
    }

    fn pattern(&mut self, mark: Mark, brush: Brush) -> Option<CanvasPattern> {
        if let Some((_, pattern)) = self.patterns.iter().find(|(known, _)| *known == mark) {
            return Some(pattern.clone());
        }
        let tile = Surface::tile(mark, brush)?;
        let pattern =
            self.front.context.create_pattern_with_html_canvas_element(&tile.canvas, "repeat").ok()??;
        self.patterns.truncate(MOST_PATTERNS - 1);
        self.patterns.insert(0, (mark, pattern.clone()));
        Some(pattern)
    }
}
