use crate::drawing::geometry::point;
use crate::drawing::label::Anchor;
use crate::drawing::placement::Placer;
use crate::{Axes, Axis, Figure, Ink, Label, Point, Rect, Scene, Shape};
use metrics::{Cell, Cells};
use words::{sentences, t};

const LINE: f64 = 17.0;

/// The scores of people with and without the disease, cut into four groups by a threshold.
#[derive(Clone, Debug, PartialEq)]
pub struct Distributions {
    /// With the disease and then without, as (score, height) from left to right.
    pub outlines: [Vec<(f64, f64)>; 2],
    pub scores: (Axis, String),
    pub cut: f64,
    pub is_lower_positive: bool,
    /// The people in each group, as in "20 missed".
    pub keys: Cells<String>,
}

impl Distributions {
    /// The result on the left and on the right, with its two cells.
    fn sides(&self) -> [(String, [Cell; 2]); 2] {
        let positive = (t!("table-test-positive"), [Cell::TruePositive, Cell::FalsePositive]);
        let negative = (t!("table-test-negative"), [Cell::FalseNegative, Cell::TrueNegative]);
        if self.is_lower_positive { [positive, negative] } else { [negative, positive] }
    }
}

/// The area under an outline between two x values.
fn under(outline: &[Point], (left, right): (f64, f64), base: f64) -> Vec<Point> {
    let mut points = vec![point(left, base)];
    for ends in outline.windows(2).filter(|ends| ends[1].x >= left && ends[0].x <= right) {
        let within = |end: Point| match end.x.clamp(left, right) {
            x if x == end.x => end,
            x => ends[0].towards(ends[1], (x - ends[0].x) / (ends[1].x - ends[0].x)),
        };
        points.extend([within(ends[0]), within(ends[1])]);
    }
    points.push(point(right, base));
    points.dedup();
    points
}

impl Figure for Distributions {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        let plot = area.inset(3.0 * LINE + 4.0, 10.0, 40.0, 10.0);
        let tallest =
            self.outlines.iter().flatten().map(|&(_, height)| height).fold(f64::MIN_POSITIVE, f64::max);
        let headroom = 1.0 + (LINE + 10.0) / (plot.height - LINE - 10.0).max(60.0);
        let axes =
            *scene.axes.insert(Axes { plot, x: self.scores.0, y: Axis::numbers(0.0, tallest * headroom) });
        axes.x.draw_below(scene, plot, area);
        let title = Label::small(self.scores.1.as_str()).clipped(area.width);
        scene
            .backdrop
            .push(Shape::Text(title.at(point(plot.centre().x, area.bottom() - 8.0), Anchor::Middle)));

        let (cut, outlines) =
            (axes.place((self.cut, 0.0)).x, [0, 1].map(|group| axes.trace(&self.outlines[group])));
        let halves =
            [((plot.left, cut), area.left, Anchor::Start), ((cut, plot.right()), area.right(), Anchor::End)];
        let room = area.width / 2.0 - 4.0;
        for ((result, cells), (span, edge, anchor)) in self.sides().into_iter().zip(halves) {
            let line = |number: f64| point(edge, area.top + LINE * (number + 0.5));
            let heading = scene.fit(Label::bold(result, Ink::TEXT), room);
            scene.backdrop.push(Shape::Text(heading.at(line(0.0), anchor)));
            for (group, cell) in cells.into_iter().enumerate().rev() {
                // The errors are what a threshold is about, so they are the darker areas.
                let is_error = matches!(cell, Cell::FalseNegative | Cell::FalsePositive);
                scene.add(Shape::Area {
                    outline: under(&outlines[group], span, plot.bottom()),
                    ink: Ink::of(cell).faded(if is_error { 0.75 } else { 0.16 }),
                });
                let key = Label { is_bold: is_error, ..Label::new(self.keys[cell].as_str(), Ink::of(cell)) };
                scene.write(scene.fit(key, room).at(line(group as f64 + 1.0), anchor));
            }
        }
        let groups =
            [(Ink::DISEASE, t!("figure-scores-diseased")), (Ink::HEALTHY, t!("figure-scores-healthy"))];
        for (outline, &(ink, _)) in outlines.iter().zip(&groups) {
            scene.add(Shape::Line { points: outline.clone(), ink, width: 2.0 });
        }
        scene.add(Shape::segment(point(cut, plot.top), point(cut, plot.bottom()), Ink::TEXT, 2.0));
        scene.add_handle(point(cut, plot.top + 9.0));
        let mut placer = Placer::new(scene, plot);
        for (outline, (ink, name)) in outlines.iter().zip(groups) {
            let peak = outline.iter().copied().min_by(|a, b| a.y.total_cmp(&b.y));
            if let Some(peak) = peak {
                placer.beside(scene, Label::bold(name, ink), peak, (0.0, -1.0));
            }
        }
    }

    fn description(&self) -> String {
        let sides = self.sides().map(|(result, cells)| {
            let [diseased, healthy] = cells.map(|cell| &self.keys[cell]);
            t!("figure-result-description", result = result, diseased = diseased, healthy = healthy)
        });
        sentences([t!("figure-scores-description")].into_iter().chain(sides))
    }
}
