use crate::drawing::label::Anchor;
use crate::{Axis, Figure, Ink, Label, Rect, Scene, Shape};
use metrics::Unit;
use words::t;

/// A learner's guess and the value, each with its label, on one scale.
#[derive(Clone, Debug, PartialEq)]
pub struct GuessLine {
    /// There is none for a count of people.
    pub unit: Option<Unit>,
    pub guess: (String, f64),
    pub value: (String, f64),
}

impl Figure for GuessLine {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        let (least, most) = (self.guess.1.min(self.value.1), self.guess.1.max(self.value.1).min(1e9));
        let axis = match self.unit {
            Some(Unit::Percent) => Axis::PERCENT,
            Some(Unit::Score) => Axis::numbers(least.floor().min(0.0), 1.0),
            _ => Axis::numbers(0.0, most.max(0.001) * 1.2),
        };
        let plot = area.inset(42.0, 10.0, 26.0, 10.0);
        scene.backdrop.push(scene.hairline(plot.at(0.0, 1.0), plot.at(1.0, 1.0), Ink::GUIDE));
        axis.draw_below(scene, plot, area);
        // The guess is the larger, so that it still shows behind an answer in the same place.
        let marks = [(&self.guess, Ink::ACCENT, 36.0, 7.5), (&self.value, Ink::TEXT, 18.0, 5.0)];
        for ((text, value), ink, lift, radius) in marks {
            let at = plot.at(axis.share(*value), 1.0);
            scene.add(Shape::segment(at, at.shifted(0.0, 8.0 - lift), ink, 1.0));
            scene.add(Shape::Disc { centre: at, radius, ink });
            let label = scene.fit(Label::bold(text.as_str(), ink), area.width);
            let label = label.at(at.shifted(0.0, -lift), Anchor::Middle).moved_into(area);
            scene.add(Shape::Box { rect: label.bounds(), ink: Ink::CARD });
            scene.write(label);
        }
    }

    fn least_height(&self, _width: f64) -> f64 {
        74.0
    }

    fn description(&self) -> String {
        t!("figure-guess-description", guess = &self.guess.0, value = &self.value.0)
    }
}
