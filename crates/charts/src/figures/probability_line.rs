use crate::drawing::geometry::point;
use crate::drawing::label::Anchor;
use crate::{Axis, Figure, Ink, Label, Rect, Scene, Shape};
use metrics::Probability;
use words::{print, sentences, t};

const ROW: f64 = 42.0;
const HEADER: f64 = 20.0;
const FOOT: f64 = 28.0;

/// A patient's chance of disease from 0% to 100%, before testing and after each result.
#[derive(Clone, Debug, PartialEq)]
pub struct ProbabilityLine {
    pub steps: Vec<(String, Probability)>,
    /// The test and treat thresholds.
    pub thresholds: [Option<Probability>; 2],
}

impl ProbabilityLine {
    fn percent(&self, probability: Probability) -> String {
        print::percent_beside(probability.get(), &self.thresholds.into_iter().flatten().collect::<Vec<_>>())
    }
}

impl Figure for ProbabilityLine {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        let plot = area.inset(HEADER, 10.0, FOOT, 10.0);
        let x = |probability: Probability| plot.at(probability.get(), 0.0).x;
        let [test, treat] = self.thresholds;
        let zones = [
            test.map(|end| (plot.left, x(end), Ink::HEALTHY_WASH)),
            treat.map(|start| (x(start), plot.right(), Ink::DISEASE_WASH)),
        ];
        for (left, right, ink) in zones.into_iter().flatten() {
            scene
                .backdrop
                .push(Shape::Box { rect: Rect::new(left, plot.top, right - left, plot.height), ink });
        }
        let names = [
            test.map(|at| {
                let words = t!("figure-line-rule-out", threshold = print::rate(at));
                (at, words, Ink::HEALTHY, plot.left, Anchor::Start)
            }),
            treat.map(|at| {
                let words = t!("figure-line-treat", threshold = print::rate(at));
                (at, words, Ink::DISEASE, plot.right(), Anchor::End)
            }),
        ];
        for (threshold, words, ink, edge, anchor) in names.into_iter().flatten() {
            scene.backdrop.push(scene.hairline(
                point(x(threshold), plot.top),
                point(x(threshold), plot.bottom()),
                ink,
            ));
            let label = scene.fit(Label::new(words, ink), plot.width * 0.49);
            scene.write(label.at(point(edge, area.top + 9.0), anchor));
        }
        scene.backdrop.push(scene.hairline(plot.at(0.0, 1.0), plot.at(1.0, 1.0), Ink::GUIDE));
        Axis::PERCENT.draw_below(scene, plot, area);

        let pitch = plot.height / self.steps.len() as f64;
        for (row, (name, probability)) in self.steps.iter().enumerate() {
            let (at, is_last) = (
                point(x(*probability), plot.top + pitch * (row as f64 + 0.5) + 9.0),
                row + 1 == self.steps.len(),
            );
            scene.backdrop.push(scene.hairline(point(plot.left, at.y), point(plot.right(), at.y), Ink::RULE));
            if let Some(from) = row.checked_sub(1).map(|before| point(x(self.steps[before].1), at.y)) {
                let (ink, back) = if at.x >= from.x { (Ink::DISEASE, -1.0) } else { (Ink::HEALTHY, 1.0) };
                scene.add(Shape::segment(from, at, ink, 2.5));
                let head = [(6.0, 0.0), (15.0, -5.0), (15.0, 5.0)]
                    .map(|(along, down)| at.shifted(back * along, down));
                scene
                    .shapes
                    .extend((from.distance(at) > 18.0).then(|| Shape::Area { outline: head.into(), ink }));
            }
            scene.add(Shape::Disc {
                centre: at,
                radius: 5.5,
                ink: if is_last { Ink::TEXT } else { Ink::GUIDE },
            });
            let words = t!("figure-line-step", name = name, chance = self.percent(*probability));
            let label = Label { is_bold: is_last, ..Label::new(words, Ink::TEXT) };
            let label = label.fitted(plot.width).at(at.shifted(0.0, -16.0), Anchor::Middle).moved_into(plot);
            scene.add(Shape::Box { rect: label.bounds(), ink: Ink::CARD.faded(0.85) });
            scene.write(label);
        }
    }

    fn least_height(&self, _width: f64) -> f64 {
        HEADER + FOOT + ROW * self.steps.len() as f64
    }

    fn description(&self) -> String {
        sentences(self.steps.iter().map(|(name, probability)| {
            t!("figure-line-description", name = name, chance = self.percent(*probability))
        }))
    }
}
