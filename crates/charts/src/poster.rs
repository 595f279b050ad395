//! A figure with all that it needs to stand alone on a slide.

use crate::drawing::geometry::point;
use crate::drawing::label::Anchor;
use crate::{Brush, Figure, Ink, Label, Palette, Rect, SUBPIXELS, Scene, Shape, paint};
use plotters::prelude::IntoDrawingArea;
use plotters_svg::SVGBackend;
use std::sync::Arc;
use words::{sentences, t};

/// In figure units. At [`DENSITY`] this is 1920 × 1080 pixels, with type that reads on a slide.
const SLIDE: (f64, f64) = (768.0, 432.0);
const DENSITY: f64 = 2.5;
const MARGIN: f64 = 18.0;
const GAP: f64 = 8.0;
/// plotters-svg divides font sizes by this.
const SVG_TYPE_SCALE: f64 = 1.24;

pub struct Poster {
    pub title: String,
    /// The numbers that the figure was drawn from.
    pub inputs: String,
    pub figure: Arc<dyn Figure>,
    pub legend: String,
}

impl Poster {
    /// The scene and its size in pixels. A figure with many rows makes it taller than a slide.
    pub fn lay_out(&self) -> (Scene, (u32, u32)) {
        self.lay_out_at(DENSITY)
    }

    /// The same with this many pixels to a figure unit.
    pub fn lay_out_at(&self, density: f64) -> (Scene, (u32, u32)) {
        let room = SLIDE.0 - 2.0 * MARGIN;
        let mut above = Label::bold(self.title.as_str(), Ink::TEXT).sized(20.0).wrapped(room);
        above.extend(Label::new(self.inputs.as_str(), Ink::TEXT).wrapped(room));
        let below = Label::small(sentences([self.legend.clone(), t!("figure-credit")])).wrapped(room);
        let line_height = |label: &Label| label.size * 1.35;
        let [header, footer] = [&above, &below].map(|lines| lines.iter().map(line_height).sum::<f64>() + GAP);
        let frame = header + footer + 2.0 * MARGIN;
        let height = (frame + self.figure.least_height(room).max(240.0)).max(SLIDE.1).ceil();

        let mut scene = Scene { density, ..Scene::default() };
        scene.backdrop.push(Shape::Box { rect: Rect::new(0.0, 0.0, SLIDE.0, height), ink: Ink::CARD });
        let area = Rect::new(MARGIN, MARGIN + header, room, height - frame);
        self.figure.draw(&mut scene, area);
        for (mut top, lines) in [(MARGIN, above), (area.bottom() + GAP, below)] {
            for line in lines {
                let step = line_height(&line);
                scene.write(line.at(point(MARGIN, top + step / 2.0), Anchor::Start));
                top += step;
            }
        }
        (scene, ((SLIDE.0 * density) as u32, (height * density) as u32))
    }

    /// Each person is a shape of their own, since office programs are unreliable with patterns.
    pub fn svg(&self, palette: Palette) -> Option<String> {
        let (Scene { backdrop: mut shapes, blocks, shapes: front, .. }, (width, height)) = self.lay_out();
        shapes.extend(blocks.into_iter().flat_map(|block| block.shapes()).chain(front));
        let fine = (width * SUBPIXELS as u32, height * SUBPIXELS as u32);
        let mut svg = String::new();
        let brush = Brush { type_scale: SVG_TYPE_SCALE, ..Brush::new(DENSITY, palette) };
        paint(&SVGBackend::with_string(&mut svg, fine).into_drawing_area(), &shapes, brush).ok()?;
        // The view box stays fine, and the picture takes the size of the slide.
        let size = |(width, height): (u32, u32)| format!("width=\"{width}\" height=\"{height}\"");
        Some(svg.replacen(&size(fine), &format!("{} stroke-linejoin=\"round\"", size((width, height))), 1))
    }
}
