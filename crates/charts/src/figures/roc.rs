use crate::drawing::axes::{Axes, Axis};
use crate::drawing::placement::{ABOVE_LEFT, BELOW_RIGHT, Placer};
use crate::{Figure, Ink, Label, Rect, Scene, Shape};
use metrics::{Binormal, Probability};
use numbers::english::print;

/// One test in ROC space, with the binormal curve through it where there is one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Roc {
    pub sensitivity: Probability,
    pub specificity: Probability,
}

impl Roc {
    pub fn model(&self) -> Option<Binormal> {
        Binormal::through(self.sensitivity, self.specificity, 1.0)
    }
}

impl Figure for Roc {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        let x = (Axis::PERCENT, "False positive rate (1 − specificity)");
        let axes = Axes::draw(scene, area, x, (Axis::PERCENT, "Sensitivity"));
        let chance = [axes.place((0.0, 0.0)), axes.place((1.0, 1.0))];
        scene.backdrop.push(Shape::guide(chance[0], chance[1], Ink::GUIDE));

        let model = self.model().map(|model| (axes.trace(&model.curve()), model.auc()));
        if let Some((curve, _)) = &model {
            scene.add(Shape::Line { points: curve.clone(), ink: Ink::TEXT, width: 2.0 });
        }
        let test = axes.place((self.specificity.complement().get(), self.sensitivity.get()));
        scene.add_handle(test);

        let mut placer = Placer::new(scene, axes.plot);
        placer.beside(scene, Label::bold("this test", Ink::TEXT), test, BELOW_RIGHT);
        if let Some((curve, auc)) = &model {
            let empty_corner = axes.place(if *auc < 0.5 { (0.0, 1.0) } else { (1.0, 0.0) });
            let label = Label::new(format!("model AUC {}", print::score(*auc)), Ink::TEXT);
            placer.beside(scene, label, empty_corner, if *auc < 0.5 { BELOW_RIGHT } else { ABOVE_LEFT });
            placer.along(scene, Label::new("model", Ink::TEXT), curve, 0.76, BELOW_RIGHT);
        }
        placer.along(scene, Label::small("coin toss"), &chance, 0.48, BELOW_RIGHT);
    }

    fn description(&self) -> String {
        let curve = match self.model() {
            Some(model) => {
                format!("The binormal model through it has an AUC of {}.", print::score(model.auc()))
            }
            None => "No binormal curve passes through it.".into(),
        };
        let (sensitivity, fpr) = (print::rate(self.sensitivity), print::rate(self.specificity.complement()));
        format!("This test has a sensitivity of {sensitivity} at a false positive rate of {fpr}. {curve}")
    }
}
