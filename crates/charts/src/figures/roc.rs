use crate::drawing::placement::{ABOVE_LEFT, BELOW_RIGHT, Placer};
use crate::{Figure, Ink, Label, Rect, Scene, Shape, Tradeoff};
use metrics::{Binormal, Probability};
use words::{print, sentences, t};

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
        let space = Tradeoff::roc_axes(String::new());
        let axes = space.draw_backdrop(scene, area);

        let model = self.model().map(|model| (axes.trace(&model.curve()), model.auc()));
        if let Some((curve, _)) = &model {
            scene.add(Shape::Line { points: curve.clone(), ink: Ink::TEXT, width: 2.0 });
        }
        let test = axes.place((self.specificity.complement().get(), self.sensitivity.get()));
        scene.add_handle(test);

        let mut placer = Placer::new(scene, axes.plot);
        placer.beside(scene, Label::bold(t!("figure-roc-this-test"), Ink::TEXT), test, BELOW_RIGHT);
        if let Some((curve, auc)) = &model {
            let empty_corner = axes.place(if *auc < 0.5 { (0.0, 1.0) } else { (1.0, 0.0) });
            let label = Label::new(t!("figure-roc-model-auc", auc = print::score(*auc)), Ink::TEXT);
            placer.beside(scene, label, empty_corner, if *auc < 0.5 { BELOW_RIGHT } else { ABOVE_LEFT });
            placer.along(scene, Label::new(t!("figure-roc-model"), Ink::TEXT), curve, 0.76, BELOW_RIGHT);
        }
        space.name_guides(scene, &mut placer, axes, 0.48);
    }

    fn description(&self) -> String {
        let curve = match self.model() {
            Some(model) => t!("figure-roc-model-description", auc = print::score(model.auc())),
            None => t!("figure-roc-no-model-description"),
        };
        let (sensitivity, fpr) = (print::rate(self.sensitivity), print::rate(self.specificity.complement()));
        sentences([t!("figure-roc-test-description", sensitivity = sensitivity, fpr = fpr), curve])
    }
}
