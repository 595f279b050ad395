use crate::drawing::geometry::point;
use crate::drawing::label::Anchor;
use crate::{Axis, Figure, Ink, Label, Rect, Scene, Shape};
use metrics::Estimate;
use words::{estimates, sentences, t};

const HEADING: f64 = 22.0;
const ROW: f64 = 42.0;
const FOOT: f64 = 42.0;
const BAR: f64 = 9.0;
/// From this width a row's name stands beside the plot.
const NARROWEST_BESIDE: f64 = 520.0;

/// Differences between two tests' rates, with their intervals, on a line around zero.
#[derive(Clone, Debug, PartialEq)]
pub struct Differences {
    pub names: [String; 2],
    /// Each is the first test's rate minus the second's.
    pub rows: Vec<(String, Ink, Estimate)>,
}

impl Differences {
    /// In percentage points, as far to one side of zero as to the other.
    fn axis(&self) -> Axis {
        let intervals = self.rows.iter().filter_map(|(.., estimate)| estimate.interval);
        let furthest = intervals.map(|it| it.high.max(-it.low) * 100.0).reduce(f64::max).unwrap_or(10.0);
        let reach = (furthest * 1.1).clamp(1e-4, 100.0);
        Axis::numbers(-reach, reach)
    }
}

impl Figure for Differences {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        let is_beside = area.width >= NARROWEST_BESIDE;
        let (plot, axis) = (area.inset(HEADING, 8.0, FOOT, if is_beside { 120.0 } else { 8.0 }), self.axis());
        let x = |difference: f64| plot.at(axis.share(difference * 100.0), 0.0).x;
        let (zero, half) = (x(0.0), plot.width / 2.0 - 10.0);
        scene.backdrop.push(scene.hairline(plot.at(0.0, 1.0), plot.at(1.0, 1.0), Ink::GUIDE));
        axis.draw_below(scene, plot, area);
        let title = scene.fit(Label::small(t!("compare-axis")), plot.width);
        scene.write(title.at(point(zero, area.bottom() - 8.0), Anchor::Middle));

        for (name, is_first) in self.names.iter().zip([true, false]) {
            let words =
                |name: &str| Label::bold(t!("compare-favours", name = name, is_first = is_first), Ink::TEXT);
            let name = Label { text: name.clone(), ..words("") }
                .told_apart(&self.names, (half - words("").width()).max(56.0));
            let (shift, anchor) = if is_first { (10.0, Anchor::Start) } else { (-10.0, Anchor::End) };
            let words = scene.fit(words(&name.text), half);
            scene.write(words.at(point(zero + shift, area.top + 9.0), anchor));
        }
        scene.backdrop.push(Shape::segment(
            point(zero, area.top + 2.0),
            point(zero, plot.bottom()),
            Ink::GUIDE,
            1.5,
        ));

        let height = plot.height / self.rows.len() as f64;
        for (row, (name, ink, estimate)) in self.rows.iter().enumerate() {
            let middle = plot.top + height * (row as f64 + 0.5) + 7.0;
            let [value, ..] = estimates::in_points(*estimate);
            let words = if is_beside {
                let name = scene.fit(Label::bold(name.as_str(), *ink).sized(15.0), 112.0);
                scene.write(name.at(point(area.left, middle), Anchor::Start));
                value
            } else {
                t!("compare-named-difference", name = name, value = value)
            };
            let at = estimate.value.map_or(zero, x);
            let words = scene.fit(Label::bold(words, *ink), half);
            // The words keep to their own side of the zero line.
            let side =
                Rect { left: if at >= zero { zero + 6.0 } else { plot.left }, width: half + 4.0, ..area };
            scene.write(words.at(point(at, middle - 16.0), Anchor::Middle).moved_into(side));
            if let Some(interval) = estimate.interval {
                let (low, high) = (x(interval.low), x(interval.high));
                let bar = Rect::new(low, middle - BAR / 2.0, high - low, BAR);
                scene.add(Shape::Area { outline: bar.rounded(BAR / 2.0), ink: ink.faded(0.35) });
                scene.add(Shape::Disc { centre: point(at, middle), radius: 6.5, ink: *ink });
            }
        }
    }

    fn least_height(&self, _width: f64) -> f64 {
        HEADING + ROW * self.rows.len() as f64 + FOOT
    }

    fn description(&self) -> String {
        let [first, second] = &self.names;
        let rows = self.rows.iter().filter(|(.., estimate)| estimate.interval.is_some());
        sentences(rows.map(|(name, _, estimate)| {
            let [value, low, high] = estimates::in_points(*estimate);
            t!(
                "compare-line-description",
                name = name,
                first = first,
                second = second,
                value = value,
                low = low,
                high = high
            )
        }))
    }
}
