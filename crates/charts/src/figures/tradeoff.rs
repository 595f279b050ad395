//! The figures of a test with a threshold, whether its scores are modelled or real.

use crate::{Axis, Curve, Curves, Ink};
use metrics::{Metric, OperatingPoint, Probability, Rule};
use words::{metric, print, t};

#[derive(Clone, Debug, PartialEq)]
pub struct Tradeoff {
    /// From calling nobody positive to calling everybody so.
    pub points: Vec<OperatingPoint>,
    pub chosen: OperatingPoint,
    /// As in "≥ 1.64".
    pub chosen_in_words: String,
    /// The rule that chose it, if any did.
    pub rule: Option<Rule>,
    pub prevalence: Probability,
    pub scores: (Axis, String),
}

impl Tradeoff {
    fn value(&self, metric: Metric, point: OperatingPoint) -> Option<f64> {
        metric.of(point.rates(self.prevalence)).ok()
    }

    /// A metric's value at the chosen threshold.
    fn printed(&self, metric: Metric) -> String {
        metric::value(metric, metric.of(self.chosen.rates(self.prevalence)))
    }

    /// ROC space with nothing in it but the chance line.
    pub fn roc_axes(description: String) -> Curves {
        let [x, y] = [t!("figure-roc-across"), t!("figure-roc-up")].map(|title| (Axis::PERCENT, title));
        let guides = vec![([(0.0, 0.0), (1.0, 1.0)], t!("figure-coin-toss"))];
        Curves { guides, ..Curves::on(x, y, description) }
    }

    pub fn roc(&self) -> Curves {
        let mut figure = Self::roc_axes(t!(
            "figure-roc-description",
            threshold = &self.chosen_in_words,
            sensitivity = self.printed(Metric::Sensitivity),
            fpr = self.printed(Metric::Fpr),
        ));
        figure.lines.push(Curve::new(
            self.points.iter().map(|point| point.in_roc_space()).collect(),
            Ink::TEXT,
            String::new(),
            0.0,
        ));
        figure.lines.extend(self.rule.map(|rule| self.geometry(rule)));
        figure.handle = Some((self.chosen.in_roc_space(), self.chosen_in_words.clone()));
        figure
    }

    /// What a rule looks for on the ROC plot.
    fn geometry(&self, rule: Rule) -> Curve {
        let (x, y) = self.chosen.in_roc_space();
        let tangent = || {
            let slope = rule.slope(self.chosen, self.prevalence).clamp(1e-9, 1e9);
            let reach = [-x.min(y / slope), (1.0 - x).min((1.0 - y) / slope)];
            reach.map(|step| (x + step, y + step * slope)).into()
        };
        let line = match rule {
            Rule::Youden => Curve::marker(vec![(x, y), (x, x)], t!("figure-rule-youden")),
            Rule::Sensitivity(target) => {
                Curve::marker(vec![(0.0, target.get()), (1.0, target.get())], t!("figure-rule-sensitivity"))
            }
            Rule::Specificity(target) => Curve::marker(
                vec![(1.0 - target.get(), 1.0), (1.0 - target.get(), 0.0)],
                t!("figure-rule-specificity"),
            ),
            Rule::Cost(_) => Curve::marker(tangent(), t!("figure-rule-cost")),
            Rule::F1 => Curve::marker(tangent(), t!("figure-rule-f1")),
        };
        Curve { ink: Ink::ACCENT, width: 1.75, ..line }
    }

    pub fn precision_recall(&self) -> Curves {
        let description = t!(
            "figure-precision-description",
            threshold = &self.chosen_in_words,
            sensitivity = self.printed(Metric::Sensitivity),
            ppv = self.printed(Metric::Ppv),
        );
        let mut figure = Curves::on(
            (Axis::PERCENT, t!("figure-precision-across")),
            (Axis::PERCENT, t!("figure-precision-up")),
            description,
        );
        let place = |point: OperatingPoint| Some((point.sensitivity, self.value(Metric::Ppv, point)?));
        figure.lines.push(Curve::new(
            self.points.iter().copied().filter_map(place).collect(),
            Ink::TEXT,
            String::new(),
            0.0,
        ));
        figure
            .guides
            .push(([(0.0, self.prevalence.get()), (1.0, self.prevalence.get())], t!("figure-coin-toss")));
        figure.handle = place(self.chosen)
            .map(|at| (at, t!("figure-precision-marker", ppv = print::headline_percent(at.1))));
        figure
    }

    pub fn against_threshold(&self) -> Curves {
        const LINES: [(Metric, Ink, f64); 3] = [
            (Metric::Sensitivity, Ink::DISEASE, 0.85),
            (Metric::Specificity, Ink::HEALTHY, 0.8),
            (Metric::Ppv, Ink::TEXT, 0.35),
        ];
        let description = t!(
            "figure-sweep-description",
            threshold = &self.chosen_in_words,
            sensitivity = self.printed(Metric::Sensitivity),
            specificity = self.printed(Metric::Specificity),
            ppv = self.printed(Metric::Ppv),
        );
        let mut figure = Curves::on(
            (self.scores.0, t!("figure-sweep-across")),
            (Axis::PERCENT, t!("figure-sweep-up")),
            description,
        );
        let threshold = self.chosen.threshold;
        for (metric, ink, label_at) in LINES {
            let place = |&point: &OperatingPoint| Some((point.threshold, self.value(metric, point)?));
            let points =
                self.points.iter().filter(|point| point.threshold.is_finite()).filter_map(place).collect();
            let dash = (metric == Metric::Specificity).then_some(7.0);
            figure
                .lines
                .push(Curve { dash, ..Curve::new(points, ink, metric::short_name(metric), label_at) });
            figure.dots.extend(
                place(&self.chosen)
                    .filter(|_| (self.scores.0.value(0.0)..=self.scores.0.value(1.0)).contains(&threshold))
                    .map(|at| (at, ink)),
            );
        }
        figure.lines.push(Curve::marker(vec![(threshold, 0.0), (threshold, 1.0)], String::new()));
        figure.handle = Some(((threshold, 0.0), String::new()));
        figure
    }

    /// The threshold whose place in a figure is nearest to the pointer's.
    pub fn nearest(&self, (x, y): (f64, f64), across: Metric, up: Metric) -> Option<f64> {
        let distance =
            |point: OperatingPoint| Some((self.value(across, point)? - x).hypot(self.value(up, point)? - y));
        let candidates = self.points.iter().filter(|point| point.threshold.is_finite());
        candidates
            .filter_map(|&point| Some((distance(point)?, point.threshold)))
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, threshold)| threshold)
    }
}
