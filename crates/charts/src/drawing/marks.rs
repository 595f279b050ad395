use super::geometry::{Point, Rect, point};
use super::ink::Ink;
use super::scene::Shape;
use std::f64::consts::FRAC_PI_2;

/// A person icon is this much wider than it is tall.
pub const PERSON_ASPECT: f64 = 0.66;
const SHOULDER_POINTS: u8 = 7;

/// The picture of one person, in a tile of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub width: f64,
    pub height: f64,
    pub is_icon: bool,
    /// Hollow marks differ from solid ones in greyscale too.
    pub is_hollow: bool,
    /// Leaves air around a dot, so that scattered people do not run together.
    pub is_spaced: bool,
    pub ink: Ink,
}

/// A rectangle tiled with one mark. plotters has no patterns, and 10,000 circles take two frames
/// to paint, so the canvas fills these itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    pub rect: Rect,
    pub mark: Mark,
}

impl Block {
    /// Every mark as shapes of its own.
    pub fn shapes(self) -> impl Iterator<Item = Shape> {
        let Self { rect, mark } = self;
        let (columns, rows) =
            ((rect.width / mark.width).round() as u32, (rect.height / mark.height).round() as u32);
        (0..columns * rows).flat_map(move |tile| {
            let (column, row) = (f64::from(tile % columns), f64::from(tile / columns));
            mark.shapes(point(rect.left + column * mark.width, rect.top + row * mark.height))
        })
    }
}

impl Mark {
    /// The mark, in a tile with this top left corner.
    pub fn shapes(self, corner: Point) -> Vec<Shape> {
        let tile = Rect::new(corner.x, corner.y, self.width, self.height);
        if !self.is_icon {
            let radius = self.height.min(self.width) * if self.is_spaced { 0.39 } else { 0.47 };
            return vec![self.circle(tile.centre(), radius)];
        }
        let (width, inset) = (self.figure_width(), if self.is_hollow { self.stroke() / 2.0 } else { 0.0 });
        let body = Rect::around(tile.at(0.5, 0.67), width, self.height * 0.47).grown(-inset);
        let radius = (body.width * 0.46).min(body.height);
        // Two quarter circles for the shoulders, from left to right, and then a square foot.
        let shoulders = (0..2 * SHOULDER_POINTS).map(|step| {
            let (side, step) = (step / SHOULDER_POINTS, step - step / SHOULDER_POINTS);
            let (sin, cos) = (FRAC_PI_2 * f64::from(step) / f64::from(SHOULDER_POINTS - 1)).sin_cos();
            let centre = if side == 0 { body.left + radius } else { body.right() - radius };
            point(centre - radius * cos, body.top + radius * (1.0 - sin))
        });
        let outline = shoulders.chain([body.at(1.0, 1.0), body.at(0.0, 1.0)]).collect();
        let body = if self.is_hollow {
            Shape::outline(outline, self.ink, self.stroke())
        } else {
            Shape::Area { outline, ink: self.ink }
        };
        vec![self.circle(tile.at(0.5, 0.235), self.height * 0.172), body]
    }

    fn figure_width(self) -> f64 {
        (self.width * 0.82).min(self.height * 0.62)
    }

    fn stroke(self) -> f64 {
        if self.is_icon {
            (self.figure_width() * 0.085).max(1.0)
        } else if self.is_spaced {
            (self.height * 0.13).max(0.7)
        } else {
            (self.height * 0.18).max(1.0).min(self.height * 0.4)
        }
    }

    fn circle(self, centre: Point, radius: f64) -> Shape {
        let (ink, width) = (self.ink, self.stroke());
        if self.is_hollow {
            Shape::Ring { centre, radius: (radius - width / 2.0).max(0.0), ink, width }
        } else {
            Shape::Disc { centre, radius, ink }
        }
    }
}
