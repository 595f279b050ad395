//! How a metric's people are lit up: the first term of its formula on gold, the second in a frame, and
//! everyone else faded.

use crate::drawing::geometry::Rect;
use crate::{Ink, Shape};
use metrics::{Group, Terms};

/// How strongly to draw a group.
pub fn opacity(lit: Option<Terms>, group: Group) -> f32 {
    let takes_part = |lit: Terms| lit.is_in_first(group) || lit.is_in_second(group);
    if lit.is_none_or(takes_part) { 1.0 } else { 0.22 }
}

/// What goes behind a group that fills `rect`.
pub fn behind(lit: Option<Terms>, group: Group, rect: Rect, margin: f64) -> Vec<Shape> {
    let mut shapes = Vec::new();
    let Some(lit) = lit else { return shapes };
    let outline = rect.grown(margin).rounded(margin + 4.0);
    if lit.is_in_first(group) {
        shapes.push(Shape::Area { outline: outline.clone(), ink: Ink::SPOT });
    }
    if lit.is_in_second(group) {
        shapes.push(Shape::outline(outline, Ink::TEXT, 1.5));
    }
    shapes
}
