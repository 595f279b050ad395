use super::geometry::{Point, Rect, point};
use super::ink::Ink;
use super::label::{Anchor, Label};
use super::scene::{Scene, Shape};
use metrics::Probability;
use words::print;

/// The range of one axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    low: f64,
    high: f64,
    is_log: bool,
    is_percent: bool,
}

impl Axis {
    /// From 0% to 100%.
    pub const PERCENT: Self = Self::percent(0.0, 1.0);

    pub const fn percent(low: f64, high: f64) -> Self {
        Self { low, high, is_log: false, is_percent: true }
    }

    pub const fn numbers(low: f64, high: f64) -> Self {
        Self { is_percent: false, ..Self::percent(low, high) }
    }

    /// From a small fraction up to 100%.
    pub fn log_percent(lowest: f64) -> Self {
        Self { is_log: true, ..Self::percent(lowest.log10(), 0.0) }
    }

    /// The powers of ten around two ratios.
    pub fn ratios(lowest: f64, highest: f64) -> Self {
        Self { is_log: true, ..Self::numbers(lowest.log10().floor(), highest.log10().ceil()) }
    }

    /// How far along the axis a value lies. A value past an end, such as 0 on a log axis, sits on it.
    pub fn share(self, value: f64) -> f64 {
        let value = if self.is_log { value.log10() } else { value };
        Probability::nearest((value - self.low) / (self.high - self.low)).get()
    }

    pub fn value(self, share: f64) -> f64 {
        let value = self.low + (self.high - self.low) * Probability::nearest(share).get();
        if self.is_log { 10_f64.powf(value) } else { value }
    }

    /// Round values, as (share of the axis, text).
    pub fn ticks(self) -> Vec<(f64, String)> {
        let span = self.high - self.low;
        let unit = 10_f64.powf((span / 4.5).log10().floor());
        let steps = [1.0, 2.0, 2.5, 5.0].map(|step| step * unit);
        let step = if self.is_log {
            1.0
        } else {
            steps.into_iter().find(|step| span / step <= 4.5).unwrap_or(10.0 * unit)
        };
        let first = (self.low / step - 1e-9).ceil();
        let places = (0..30)
            .map(|count| (first + f64::from(count)) * step)
            .take_while(|&place| place <= self.high + step * 1e-9);
        let tick = |place: f64| {
            let value = if self.is_log { 10_f64.powi(place as i32) } else { place };
            let text = if self.is_percent {
                print::rate(Probability::nearest(value))
            } else {
                print::tick(value, if self.is_log { value } else { step })
            };
            (self.share(value), text)
        };
        places.map(tick).collect()
    }

    /// Puts tick marks and as many labels as fit under a plot.
    pub fn draw_below(self, scene: &mut Scene, plot: Rect, area: Rect) {
        let ticks = self.ticks();
        let tick_label = |text: &String| Label::small(text.as_str());
        let room = plot.width * ticks.get(1).map_or(1.0, |second| second.0 - ticks[0].0);
        let widest_pair =
            ticks.windows(2).map(|pair| tick_label(&pair[0].1).width() + tick_label(&pair[1].1).width());
        let every = ((widest_pair.fold(0.0, f64::max) / 2.0 + 4.0) / room).ceil().max(1.0) as usize;
        let mut free_until = f64::INFINITY;
        for (from_end, (share, text)) in ticks.iter().rev().enumerate() {
            let foot = plot.at(*share, 1.0);
            scene.backdrop.push(scene.hairline(foot, foot.shifted(0.0, 4.0), Ink::GUIDE));
            let label = tick_label(text).at(foot.shifted(0.0, 16.0), Anchor::Middle).moved_into(area);
            if from_end % every == 0 && label.bounds().right() < free_until {
                free_until = label.bounds().left;
                scene.backdrop.push(Shape::Text(label));
            }
        }
    }
}

/// A plotting area and its two ranges.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axes {
    pub plot: Rect,
    pub x: Axis,
    pub y: Axis,
}

impl Axes {
    /// Puts the grid, ticks and titles in the scene's backdrop.
    pub fn draw(
        scene: &mut Scene,
        area: Rect,
        (x, x_title): (Axis, &str),
        (y, y_title): (Axis, &str),
    ) -> Self {
        let plot = area.inset(10.0, 17.0, 40.0, 59.0);
        let mut labels = vec![
            scene
                .fit(Label::small(x_title), area.width)
                .at(point(plot.centre().x, area.bottom() - 8.0), Anchor::Middle),
            scene
                .fit(Label::small(y_title), plot.height + 20.0)
                .at(point(area.left + 7.0, plot.centre().y), Anchor::Upright),
        ];
        for (share, text) in y.ticks() {
            let (start, end) = (plot.at(0.0, 1.0 - share), plot.at(1.0, 1.0 - share));
            scene.backdrop.push(scene.hairline(
                start,
                end,
                if share == 0.0 { Ink::GUIDE } else { Ink::RULE },
            ));
            labels.push(Label::small(text).at(start.shifted(-9.0, 0.0), Anchor::End));
        }
        x.draw_below(scene, plot, area);
        scene.backdrop.extend(labels.into_iter().map(|label| Shape::Text(label.moved_into(area))));
        *scene.axes.insert(Self { plot, x, y })
    }

    pub fn place(&self, (x, y): (f64, f64)) -> Point {
        self.plot.at(self.x.share(x), 1.0 - self.y.share(y))
    }

    /// A line through data, without the points that would not show.
    pub fn trace(&self, data: &[(f64, f64)]) -> Vec<Point> {
        let mut points: Vec<Point> = Vec::new();
        let mut skipped = Vec::new();
        for next in data.iter().map(|&datum| self.place(datum)) {
            if let [.., start, last] = &mut points[..] {
                skipped.push(*last);
                if skipped.iter().all(|point| point.distance_to_segment(*start, next) < 0.15) {
                    *last = next;
                    continue;
                }
            }
            skipped.clear();
            points.push(next);
        }
        points
    }

    /// The data under a pointer, kept within the ranges.
    pub fn data_at(&self, at: Point) -> (f64, f64) {
        let Self { plot, x, y } = self;
        (x.value((at.x - plot.left) / plot.width), y.value((plot.bottom() - at.y) / plot.height))
    }
}
