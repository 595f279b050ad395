use crate::drawing::geometry::point;
use crate::drawing::label::Anchor;
use crate::{Axes, Axis, Figure, Ink, Label, Rect, Scene, Shape};
use metrics::Probability;
use words::{print, t};

/// Each probability scale runs this many powers of ten of odds to each side of 50%.
const REACH: f64 = 3.0;
const PERCENTAGES: [f64; 13] = [0.1, 0.3, 1.0, 3.0, 10.0, 25.0, 50.0, 75.0, 90.0, 97.0, 99.0, 99.7, 99.9];

/// Fagan's nomogram: a straight line from the pre-test probability, through the likelihood ratio,
/// meets the post-test probability.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Nomogram {
    pub pretest: Probability,
    /// There is none where results contradict each other.
    pub ratio: Option<f64>,
    pub can_drag_ratio: bool,
    /// The test and treat thresholds, which the printed answer must agree with.
    pub thresholds: [Option<Probability>; 2],
}

impl Nomogram {
    /// The pre-test probability at a pointer's height.
    pub fn pretest_at(y: f64) -> f64 {
        1.0 / (1.0 + 10_f64.powf(y))
    }

    /// The likelihood ratio at a pointer's height.
    pub fn ratio_at(y: f64) -> f64 {
        10_f64.powf(2.0 * y)
    }

    /// Whether the line's ends are both on their scales.
    pub fn is_on_scale(&self) -> bool {
        self.heights().is_some_and(|heights| heights.iter().all(|height| height.abs() <= REACH + 1e-9))
    }

    fn heights(&self) -> Option<[f64; 2]> {
        Some([-self.pretest.odds().log10(), (self.pretest.odds() * self.ratio?).log10()])
    }
}

/// The outer titles give way to the middle one, which is the longest.
fn draw_titles(scene: &mut Scene, plot: Rect, area: Rect) {
    let title = |words: String, x: f64, within: Rect| {
        let label = scene.fit(Label::bold(words, Ink::MUTED).sized(12.0), within.width);
        label.at(point(plot.at(x, 0.0).x, area.top + 9.0), Anchor::Middle).moved_into(within)
    };
    let middle =
        title(t!("figure-nomogram-ratio"), 0.5, area.inset(0.0, area.width / 4.0, 0.0, area.width / 4.0));
    let taken = (area.width + middle.width()) / 2.0 + 4.0;
    let before = title(t!("figure-nomogram-before"), 0.0, area.inset(0.0, taken, 0.0, 0.0));
    let after = title(t!("figure-nomogram-after"), 1.0, area.inset(0.0, 0.0, 0.0, taken));
    scene.backdrop.extend([before, middle, after].map(Shape::Text));
}

impl Figure for Nomogram {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        let area = Rect::around(area.centre(), area.width.min(520.0), area.height);
        let plot = area.inset(32.0, 52.0, 10.0, 52.0);
        let axes = *scene.axes.insert(Axes { plot, x: Axis::PERCENT, y: Axis::numbers(-REACH, REACH) });
        draw_titles(scene, plot, area);
        let mut scale = |x: f64, ticks: Vec<(f64, String)>, (gap, anchor): (f64, Anchor)| {
            scene.backdrop.push(scene.hairline(plot.at(x, 0.0), plot.at(x, 1.0), Ink::GUIDE));
            let every = if plot.height < 200.0 { 2 } else { 1 };
            for (height, text) in ticks.into_iter().step_by(every) {
                let at = axes.place((x, height));
                scene.backdrop.push(scene.hairline(at.shifted(-3.0, 0.0), at.shifted(3.0, 0.0), Ink::GUIDE));
                scene.backdrop.push(Shape::Text(Label::small(text).at(at.shifted(gap, 0.0), anchor)));
            }
        };
        let probabilities = |sign: f64| {
            PERCENTAGES
                .map(Probability::percent)
                .map(|tick| (sign * tick.odds().log10(), print::rate(tick)))
                .into()
        };
        scale(0.0, probabilities(-1.0), (-11.0, Anchor::End));
        scale(
            0.5,
            (-4..=4).map(|power| (f64::from(power) / 2.0, print::number(10_f64.powi(power)))).collect(),
            (11.0, Anchor::Start),
        );
        scale(1.0, probabilities(1.0), (11.0, Anchor::Start));

        if let Some([start, end]) =
            self.heights().filter(|heights| heights.iter().all(|height| height.is_finite()))
        {
            // Only the part of the line between the ends of the scales is drawn.
            let [first, second] =
                [-REACH, REACH].map(|edge| ((edge - start) / (end - start)).clamp(0.0, 1.0));
            let [from, to] = [first, second]
                .map(|x| if x.is_nan() { 0.0 } else { x })
                .map(|x| axes.place((x, start + (end - start) * x)));
            scene.add(Shape::segment(from, to, Ink::DISEASE, 2.0));
            // The line passes behind the middle scale's numbers.
            let crossed: Vec<_> =
                scene.labels().filter(|label| label.bounds().is_crossed_by(from, to)).cloned().collect();
            for label in crossed {
                scene.backdrop.retain(|shape| !matches!(shape, Shape::Text(other) if *other == label));
                scene.add(Shape::Box { rect: label.bounds(), ink: Ink::CARD });
                scene.write(label);
            }
            scene.shapes.extend((end.abs() <= REACH).then(|| Shape::Disc {
                centre: axes.place((1.0, end)),
                radius: 5.0,
                ink: Ink::DISEASE,
            }));
        }
        scene.add_handle(axes.place((0.0, -self.pretest.odds().log10())));
        if let Some(ratio) = self.ratio.filter(|_| self.can_drag_ratio) {
            scene.add_handle(axes.place((0.5, ratio.log10() / 2.0)));
        }
    }

    fn least_height(&self, _width: f64) -> f64 {
        290.0
    }

    fn description(&self) -> String {
        let before = print::rate(self.pretest);
        let Some((ratio, after)) = self.ratio.and_then(|ratio| Some((ratio, self.pretest.after(ratio)?)))
        else {
            return t!("figure-nomogram-unfinished-description", before = before);
        };
        let thresholds: Vec<_> = self.thresholds.into_iter().flatten().collect();
        let after = print::percent_beside(after.get(), &thresholds);
        t!("figure-nomogram-description", before = before, ratio = print::ratio(ratio), after = after)
    }
}
