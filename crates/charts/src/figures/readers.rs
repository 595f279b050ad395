//! Readers as points beside a model's ROC curve, enlarged to the corner that they are in.

use crate::drawing::geometry::point;
use crate::drawing::label::Anchor;
use crate::{Axes, Axis, Figure, Ink, Label, Point, Rect, Scene, Shape};
use std::f64::consts::TAU;
use words::t;

const RADIUS: f64 = 5.0;
const KEY_PITCH: f64 = 18.0;
const KEY_SAMPLE: f64 = 20.0;
/// How far from its mark a label may be. Past the first, a line joins them.
const GAPS: [f64; 11] = [7.0, 15.0, 24.0, 35.0, 48.0, 64.0, 82.0, 102.0, 124.0, 148.0, 174.0];
const DIRECTIONS: u32 = 32;

#[derive(Clone, Debug, PartialEq)]
pub struct ReadersRoc {
    /// False positive rate and sensitivity, both rising.
    pub curve: Vec<(f64, f64)>,
    pub curve_label: String,
    pub readers: Vec<ReaderPoint>,
    pub description: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReaderPoint {
    pub fpr: f64,
    /// The reader's, and the model's at the reader's specificity.
    pub sensitivities: [f64; 2],
    /// For those two marks. Either may be empty.
    pub labels: [String; 2],
}

impl ReadersRoc {
    /// The highest false positive rate and the lowest sensitivity in view.
    fn corner(&self) -> (f64, f64) {
        let fpr = self.readers.iter().map(|reader| reader.fpr).fold(0.0, f64::max);
        let sensitivity = self.readers.iter().flat_map(|reader| reader.sensitivities).fold(1.0, f64::min);
        (((fpr * 22.0 + 0.7).ceil() / 20.0).min(1.0), ((sensitivity * 10.0 - 0.4).floor() / 10.0).max(0.0))
    }

    fn curve_within(&self, (right, bottom): (f64, f64)) -> Vec<(f64, f64)> {
        let part = |&[(x, y), (next_x, next_y)]: &[(f64, f64); 2]| {
            let (across, up) = (next_x - x, next_y - y);
            let from = if y < bottom { (bottom - y) / up } else { 0.0 };
            let to = if next_x > right { (right - x) / across } else { 1.0 };
            (from <= to).then(|| [from, to].map(|share| (x + share * across, y + share * up)))
        };
        self.curve.array_windows().filter_map(part).flatten().collect()
    }

    /// Gives the height that it takes.
    fn draw_key(&self, scene: &mut Scene, area: Rect) -> f64 {
        let mut at = point(area.left, area.top + KEY_PITCH / 2.0);
        let words = [t!("readers-key-reader"), self.curve_label.clone(), t!("readers-key-matched")];
        for (place, words) in words.into_iter().enumerate() {
            let label = scene.fit(Label { ink: Ink::TEXT, ..Label::small(words) }, area.width - KEY_SAMPLE);
            if at.x > area.left && at.x + KEY_SAMPLE + label.width() > area.right() {
                at = point(area.left, at.y + KEY_PITCH);
            }
            match place {
                1 => scene.add(Shape::segment(at, at.shifted(KEY_SAMPLE - 5.0, 0.0), Ink::GUIDE, 2.0)),
                _ => draw_mark(scene, at.shifted(RADIUS + 3.0, 0.0), place == 0),
            }
            let width = KEY_SAMPLE + label.width() + 14.0;
            scene.write(label.at(at.shifted(KEY_SAMPLE, 0.0), Anchor::Start));
            at.x += width;
        }
        at.y + KEY_PITCH / 2.0 - area.top
    }
}

/// The model's mark is a square, so that the two differ without their colours.
fn draw_mark(scene: &mut Scene, centre: Point, is_reader: bool) {
    if is_reader {
        scene.add(Shape::Disc { centre, radius: RADIUS + 1.0, ink: Ink::CARD });
        scene.add(Shape::Disc { centre, radius: RADIUS, ink: Ink::TEXT });
    } else {
        scene.add(Shape::Box { rect: Rect::around(centre, 7.0, 7.0), ink: Ink::MUTED });
    }
}

/// Gives each label the nearest place that no mark or label has.
struct Labeller {
    bounds: Rect,
    taken: Vec<Rect>,
    lines: Vec<[Point; 2]>,
}

impl Labeller {
    /// `towards` is the preferred direction, in turns clockwise from the right.
    fn write(&mut self, scene: &mut Scene, label: Label, mark: Point, towards: f64) {
        let label = scene.fit(label, self.bounds.width);
        let (width, height) = (label.width(), label.height());
        let mut best: Option<(f64, Rect)> = None;
        for (gap, step) in GAPS.into_iter().flat_map(|gap| (0..DIRECTIONS).map(move |step| (gap, step))) {
            if best.is_some_and(|(least, _)| least <= gap) {
                break;
            }
            let turn = f64::from(step) / f64::from(DIRECTIONS);
            let (down, right) = ((towards + turn) * TAU).sin_cos();
            let reach = |along: f64, size: f64| gap * along + size / 2.0 * (2.0 * along).clamp(-1.0, 1.0);
            let centre = mark.shifted(reach(right, width), reach(down, height));
            let rect = Rect::around(centre, width, height).moved_into(self.bounds);
            if self.taken.iter().any(|taken| taken.overlaps(rect)) {
                continue;
            }
            let end = nearest(rect, mark);
            let covers_a_line = self.lines.iter().any(|&[from, to]| rect.grown(1.0).is_crossed_by(from, to));
            let crossed = self.taken.iter().filter(|it| !it.contains(mark) && it.is_crossed_by(mark, end));
            let cost = gap.max(mark.distance(end))
                + 8.0 * turn.min(1.0 - turn)
                + 40.0 * f64::from(u8::from(covers_a_line))
                + 25.0 * crossed.count() as f64;
            if best.is_none_or(|(least, _)| cost < least) {
                best = Some((cost, rect));
            }
        }
        let Some((_, rect)) = best else { return };
        let end = nearest(rect, mark);
        if mark.distance(end) > GAPS[0] + 4.0 {
            scene.backdrop.push(Shape::segment(mark, end, Ink::GUIDE, 1.0));
            self.lines.push([mark, end]);
        }
        scene.add(Shape::Box { rect, ink: Ink::CARD.faded(0.85) });
        scene.write(label.at(rect.centre(), Anchor::Middle));
        self.taken.push(rect.grown(1.5));
    }
}

fn nearest(rect: Rect, to: Point) -> Point {
    Rect::around(to, 0.0, 0.0).moved_into(rect).centre()
}

impl Figure for ReadersRoc {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        let (key, corner) = (self.draw_key(scene, area), self.corner());
        let axes = Axes::draw(
            scene,
            area.inset(key + 4.0, 0.0, 0.0, 0.0),
            (Axis::percent(0.0, corner.0), &t!("figure-roc-across")),
            (Axis::percent(corner.1, 1.0), &t!("figure-roc-up")),
        );
        scene.backdrop.push(scene.hairline(axes.plot.at(0.0, 1.0), axes.plot.at(1.0, 1.0), Ink::GUIDE));
        let curve = axes.trace(&self.curve_within(corner));
        let marks: Vec<[Point; 2]> = self
            .readers
            .iter()
            .map(|it| it.sensitivities.map(|height| axes.place((it.fpr, height))))
            .collect();
        let size = 2.0 * RADIUS + 1.0;
        let mut labeller = Labeller {
            bounds: axes.plot.inset(-10.0, -15.0, 0.0, -4.0),
            taken: marks.iter().flatten().map(|&mark| Rect::around(mark, size, size)).collect(),
            lines: curve.array_windows().chain(&marks).copied().collect(),
        };
        for &[reader, model] in &marks {
            scene.backdrop.push(Shape::segment(reader, model, Ink::TEXT.faded(0.45), 1.5));
        }
        scene.backdrop.push(Shape::Line { points: curve, ink: Ink::GUIDE, width: 2.0 });
        marks.iter().for_each(|&[_, model]| draw_mark(scene, model, false));
        marks.iter().for_each(|&[reader, _]| draw_mark(scene, reader, true));
        for (whose, ink) in [Ink::TEXT, Ink::MUTED].into_iter().enumerate() {
            for (reader, marks) in self.readers.iter().zip(&marks) {
                let (words, is_upper) = (&reader.labels[whose], marks[whose].y < marks[1 - whose].y);
                if !words.is_empty() {
                    let label = Label { is_bold: whose == 0, ..Label::new(words.as_str(), ink) };
                    labeller.write(scene, label, marks[whose], if is_upper { 0.75 } else { 0.0625 });
                }
            }
        }
    }

    fn description(&self) -> String {
        self.description.clone()
    }

    fn least_height(&self, _width: f64) -> f64 {
        if self.readers.len() > 6 { 420.0 } else { 320.0 }
    }
}
