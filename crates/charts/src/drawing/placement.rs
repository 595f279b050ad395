use super::geometry::{Point, Rect};
use super::ink::Ink;
use super::label::{Anchor, Label};
use super::scene::{HANDLE_RADIUS, Scene, Shape};

/// Steps from an anchor to a label beside it, as (right, down).
pub type Side = (f64, f64);
pub const ABOVE_LEFT: Side = (-1.0, -1.0);
pub const BELOW_RIGHT: Side = (1.0, 1.0);
const EVERY_SIDE: [Side; 8] =
    [ABOVE_LEFT, BELOW_RIGHT, (1.0, 0.0), (-1.0, 0.0), (1.0, -1.0), (-1.0, 1.0), (0.0, -1.0), (0.0, 1.0)];

/// Finds each label a place that is clear of the others, and of the lines where it can be.
pub struct Placer {
    bounds: Rect,
    taken: Vec<Rect>,
    /// Each with the cost of covering it.
    lines: Vec<(Vec<Point>, usize)>,
}

impl Placer {
    /// Keeps clear of the lines and handles already in the scene.
    pub fn new(scene: &Scene, bounds: Rect) -> Self {
        let size = 2.0 * HANDLE_RADIUS;
        let lines = scene.backdrop.iter().chain(&scene.shapes).filter_map(|shape| match shape {
            Shape::Line { points, width, .. } | Shape::Dashes { points, width, .. } => {
                Some((points.clone(), if *width >= 2.0 { 7 } else { 1 }))
            }
            _ => None,
        });
        let taken = scene.handles.iter().map(|&centre| Rect::around(centre, size, size)).collect();
        Self { bounds, taken, lines: lines.collect() }
    }

    pub fn keep_clear_of(&mut self, rect: Rect) {
        self.taken.push(rect);
    }

    /// Writes a label beside a marker.
    pub fn beside(&mut self, scene: &mut Scene, label: Label, marker: Point, preferred: Side) {
        let sides = || [preferred].into_iter().chain(EVERY_SIDE);
        let gaps = [HANDLE_RADIUS + 1.5, HANDLE_RADIUS + 9.0, HANDLE_RADIUS + 22.0, HANDLE_RADIUS + 50.0];
        let spots: Vec<_> =
            gaps.iter().flat_map(|&gap| sides().map(move |side| (marker, side, gap))).collect();
        self.write(scene, label, &spots);
    }

    /// Writes a label against a line, as near as it can to `share` of the way along it.
    pub fn along(&mut self, scene: &mut Scene, label: Label, line: &[Point], share: f64, preferred: Side) {
        if line.len() < 2 {
            return;
        }
        let mut spots = Vec::new();
        for (sides, gap) in
            [(&[preferred][..], 5.0), (&EVERY_SIDE, 5.0), (&EVERY_SIDE, 24.0), (&EVERY_SIDE, 44.0)]
        {
            for step in [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0, -4.0, 5.0, -5.0, 6.0, -6.0] {
                let anchor = point_along(line, share + step * 0.08);
                spots.extend(
                    anchor.iter().flat_map(|&anchor| sides.iter().map(move |&side| (anchor, side, gap))),
                );
            }
        }
        self.write(scene, label, &spots);
    }

    fn write(&mut self, scene: &mut Scene, label: Label, spots: &[(Point, Side, f64)]) {
        let label = scene.fit(label, self.bounds.width);
        let (width, height) = (label.width(), label.height());
        // The last resort is anywhere free, which keeps labels apart in the smallest plots.
        let anywhere = (0..=40)
            .map(|step| (self.bounds.at(f64::from(step % 2), f64::from(step) / 40.0), (0.0, 0.0), 99.0));
        let mut best: Option<(f64, Rect)> = None;
        for (anchor, (right, down), gap) in spots.iter().copied().chain(anywhere) {
            // A label that has drifted from its subject is worse than one that a thin line runs behind.
            let drift = if gap > 20.0 { gap / 8.0 } else { 0.0 };
            if best.is_some_and(|(least, _)| least <= drift) {
                break;
            }
            let lift = if right == 0.0 { gap } else { gap * 0.8 };
            let centre = anchor.shifted(right * (gap + width / 2.0), down * (lift + height / 2.0));
            let rect = Rect::around(centre, width, height).moved_into(self.bounds);
            let cost = self.cost(rect) + drift;
            if best.is_none_or(|(least, _)| cost < least) {
                best = Some((cost, rect));
            }
        }
        let Some((cost, rect)) = best else { return };
        let backing = if cost > 0.0 { Ink::CARD.faded(0.85) } else { Ink::CARD };
        scene.add(Shape::Box { rect, ink: backing });
        scene.write(label.at(rect.centre(), Anchor::Middle));
        self.taken.push(rect.grown(1.0));
    }

    fn cost(&self, rect: Rect) -> f64 {
        let padded = rect.grown(3.0);
        let is_crossed = |(line, _): &&(Vec<Point>, usize)| {
            line.windows(2).any(|ends| padded.is_crossed_by(ends[0], ends[1]))
        };
        let collisions = self.taken.iter().filter(|taken| taken.overlaps(rect)).count();
        (100 * collisions + self.lines.iter().filter(is_crossed).map(|(_, cost)| cost).sum::<usize>()) as f64
    }
}

fn point_along(line: &[Point], share: f64) -> Option<Point> {
    let mut remaining = share * line.windows(2).map(|ends| ends[0].distance(ends[1])).sum::<f64>();
    line.windows(2).find_map(|ends| {
        let length = ends[0].distance(ends[1]);
        let found = (0.0..length).contains(&remaining).then(|| ends[0].towards(ends[1], remaining / length));
        remaining -= length;
        found
    })
}
