//! A round number of people in rows, with some of them filled in.

use crate::drawing::marks::PERSON_ASPECT;
use crate::{Block, Figure, Ink, Mark, Point, Rect, Scene};
use std::ops::Range;
use words::t;

/// An icon that is narrower than this is a smudge, so a dot takes its place.
pub(super) const NARROWEST_ICON: f64 = 8.0;

/// A learner's guess, as so many people in 100.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GuessedPeople(pub Option<u64>);

impl Figure for GuessedPeople {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        seat(scene, area, 100, self.0.unwrap_or(0), [Ink::ACCENT, Ink::GUIDE.faded(0.6)]);
    }

    fn description(&self) -> String {
        t!("figure-guessed-people", has_guess = self.0.is_some(), count = self.0.unwrap_or(0))
    }
}

/// `inks` are for the filled and the hollow. Returns the rectangle around the people.
pub(super) fn seat(scene: &mut Scene, room: Rect, size: u64, filled: u64, inks: [Ink; 2]) -> Rect {
    let (columns, solid) = tiling(scene, room.inset(0.0, 1.0, 0.0, 0.0), size);
    let (solid, hollow) = (Mark { ink: inks[0], ..solid }, Mark { is_hollow: true, ink: inks[1], ..solid });
    let (solid_count, rows) = (filled.min(size), size / columns);
    let (width, height) = (solid.width * columns as f64, solid.height * rows as f64);
    let corner = Point { x: scene.snap(room.centre().x - width / 2.0), y: scene.snap(room.top) };
    fill_rows(scene, corner, columns, 0..solid_count, solid);
    fill_rows(scene, corner, columns, solid_count..size, hollow);
    Rect::new(corner.x, corner.y, width, height)
}

/// Gives one mark to a run of people, who are numbered along the rows from the top left corner.
pub(super) fn fill_rows(scene: &mut Scene, corner: Point, columns: u64, mut people: Range<u64>, mark: Mark) {
    while !people.is_empty() {
        let (column, row, left) = (people.start % columns, people.start / columns, people.end - people.start);
        let across = left.min(columns - column);
        let down = if across == columns { left / columns } else { 1 };
        people.start += across * down;
        let [column, row, across, down] = [column, row, across, down].map(|tiles| tiles as f64);
        let at = corner.shifted(column * mark.width, row * mark.height);
        scene
            .blocks
            .push(Block { rect: Rect::new(at.x, at.y, across * mark.width, down * mark.height), mark });
    }
}

/// The largest solid mark, in whole device pixels, at which a crowd fits in rows that are easy to count.
fn tiling(scene: &Scene, room: Rect, size: u64) -> (u64, Mark) {
    let whole = |length: f64| (length * scene.density).floor().max(1.0) / scene.density;
    let largest = |is_icon: bool| {
        let aspect = if is_icon { PERSON_ASPECT } else { 1.0 };
        let with_columns = |columns: u64| {
            let rows = size.div_ceil(columns).max(1);
            let width = (room.width / columns as f64).min(aspect * room.height / rows as f64);
            let (width, height) = (whole(width), whole(width / aspect));
            (columns, Mark { width, height, is_icon, is_hollow: false, is_spaced: false, ink: Ink::DISEASE })
        };
        let wider = [20, 25, 40, 50].into_iter().filter(|&columns| size.is_multiple_of(columns));
        let better =
            |best: (u64, Mark), next: (u64, Mark)| if next.1.width > best.1.width { next } else { best };
        wider.map(with_columns).fold(with_columns(10), better)
    };
    Some(largest(true)).filter(|(_, icon)| icon.width >= NARROWEST_ICON).unwrap_or_else(|| largest(false))
}
