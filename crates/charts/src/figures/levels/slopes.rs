use crate::drawing::geometry::point;
use crate::drawing::label::Anchor;
use crate::{Figure, Ink, Label, Point, Rect, Scene, Shape, Tradeoff};
use metrics::levels::ResultLevels;
use metrics::{Cell, Counts};
use words::sentences;

/// From one level's label to the next.
const PITCH: f64 = 17.0;

/// The ROC curve of some levels. Each is a straight piece, whose slope is its likelihood ratio.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelSlopes {
    /// Both groups have somebody in them.
    pub levels: ResultLevels,
    /// Each level's name and its printed ratio.
    pub labels: Vec<[String; 2]>,
    /// The patient's level.
    pub chosen: usize,
    /// The first level that yes or no calls positive.
    pub cut: usize,
}

impl LevelSlopes {
    /// Where the curve is once this level and those above it are positive.
    fn corner(&self, level: usize) -> (f64, f64) {
        let Counts(people) = self.levels.cut(level);
        let share =
            |part: Cell, rest: Cell| people[part] as f64 / (people[part] + people[rest]).max(1) as f64;
        (share(Cell::FalsePositive, Cell::TrueNegative), share(Cell::TruePositive, Cell::FalseNegative))
    }
}

/// Heights as near the wanted ones as leaves room between them. Those run downwards.
fn spread(mut heights: Vec<f64>, bounds: Rect) -> Vec<f64> {
    let mut floor = bounds.top - PITCH / 2.0;
    for height in &mut heights {
        *height = height.max(floor + PITCH);
        floor = *height;
    }
    let mut ceiling = bounds.bottom() + PITCH / 2.0;
    for height in heights.iter_mut().rev() {
        *height = height.min(ceiling - PITCH);
        ceiling = *height;
    }
    heights
}

impl Figure for LevelSlopes {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        let widest = |part: usize| {
            self.labels.iter().map(|label| Label::bold(&label[part], Ink::TEXT).width()).fold(30.0, f64::max)
        };
        let ratio_room = (widest(1) + 8.0).min(area.width * 0.19);
        let room = (widest(0) + ratio_room).min(area.width * 0.38);
        let spare = (area.width - room - area.height * 1.3).max(0.0);
        let axes =
            Tradeoff::roc_axes(String::new()).draw_backdrop(scene, area.inset(0.0, room + spare, 0.0, 0.0));
        let corners: Vec<Point> =
            (0..=self.labels.len()).map(|level| axes.place(self.corner(level))).collect();
        let cut = axes.place(self.corner(self.cut));
        let yes_or_no = vec![axes.place((0.0, 0.0)), cut, axes.place((1.0, 1.0))];
        // The corners run from the top right, so these two close the gap between the curves.
        let lost = corners.iter().copied().chain([cut]).collect();
        scene.add(Shape::Area { outline: lost, ink: Ink::SPOT.faded(0.7) });
        scene.add(Shape::Dashes { points: yes_or_no, ink: Ink::TEXT, width: 1.5, dash: 5.0 });

        let middles: Vec<Point> = corners.windows(2).map(|ends| ends[0].towards(ends[1], 0.5)).collect();
        let heights =
            spread(middles.iter().map(|middle| middle.y).collect(), axes.plot.inset(-9.0, 0.0, 0.0, 0.0));
        let names: Vec<&str> = self.labels.iter().map(|[name, _]| name.as_str()).collect();
        let left = axes.plot.right() + 17.0;
        for (level, (([name, ratio], ends), (middle, height))) in
            self.labels.iter().zip(corners.windows(2)).zip(middles.into_iter().zip(heights)).enumerate()
        {
            let ((right, top), (start, foot)) = (self.corner(level), self.corner(level + 1));
            let ink = if top - foot > right - start { Ink::DISEASE } else { Ink::HEALTHY };
            let is_chosen = level == self.chosen;
            let leader = vec![middle, point(axes.plot.right(), height), point(left - 3.0, height)];
            scene.add(Shape::Line {
                points: leader,
                ink: ink.faded(if is_chosen { 0.9 } else { 0.35 }),
                width: 1.0,
            });
            if ends[0] != ends[1] {
                scene.add(Shape::segment(ends[0], ends[1], ink, if is_chosen { 6.0 } else { 2.5 }));
            }
            let label = |text: &str, ink| Label { is_bold: is_chosen, ..Label::new(text, ink) };
            let name = label(name, Ink::TEXT).sized(12.0).told_apart(&names, room - ratio_room);
            let name = name.at(point(left, height), Anchor::Start);
            let ratio =
                scene.fit(label(ratio, ink), ratio_room - 3.0).at(point(left + room, height), Anchor::End);
            scene.shapes.extend([name, ratio].map(Shape::Text));
        }
        scene.shapes.extend(corners.iter().map(|&centre| Shape::Disc {
            centre,
            radius: 2.5,
            ink: Ink::TEXT,
        }));
        scene.add(Shape::Disc { centre: cut, radius: 6.0, ink: Ink::CARD });
        scene.add(Shape::Ring { centre: cut, radius: 5.0, ink: Ink::TEXT, width: 2.5 });
    }

    fn description(&self) -> String {
        let slope = |[name, ratio]: &[String; 2]| format!("{name}: {ratio}.");
        sentences(self.labels.iter().map(slope))
    }

    fn least_height(&self, _width: f64) -> f64 {
        (PITCH * self.labels.len() as f64 + 50.0).max(300.0)
    }
}
