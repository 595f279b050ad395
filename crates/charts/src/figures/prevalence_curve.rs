use crate::drawing::axes::{Axes, Axis};
use crate::drawing::placement::{ABOVE_LEFT, BELOW_RIGHT, Placer};
use crate::{Figure, Ink, Label, Point, Rect, Scene, Shape};
use metrics::{Metric, Probability, Rates};
use numbers::english::print;

const USUAL_LOG_START: f64 = 0.001;

/// The chance of disease after each result, against prevalence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PrevalenceCurve {
    pub rates: Rates,
    pub second_prevalence: Option<Probability>,
    pub is_log: bool,
    /// Holds the start of the log axis still while a marker is dragged along it.
    pub held_log_start: Option<f64>,
    /// The prevalence under the pointer.
    pub pointed_at: Option<Probability>,
    /// The limits of LR+, where the rates were observed. The last prevalence is then the study's.
    pub band: Option<[f64; 2]>,
    /// A learner's guess at the PPV.
    pub guess: Option<f64>,
}

impl PrevalenceCurve {
    pub fn new(rates: Rates) -> Self {
        Self {
            rates,
            second_prevalence: None,
            is_log: true,
            held_log_start: None,
            pointed_at: None,
            band: None,
            guess: None,
        }
    }

    /// Both curves' values at a prevalence, in words.
    pub fn reading(&self, prevalence: Probability) -> String {
        let [positive, negative] =
            [Metric::Ppv, Metric::FalseOmissionRate].map(|metric| self.chance(metric, prevalence));
        format!("At {}: {positive} after a positive, {negative} after a negative.", print::rate(prevalence))
    }

    /// The log axis stretches, without jumps, to keep every marker inside it.
    pub fn log_start(&self) -> f64 {
        let starts = self.settings().filter(|&at| at > Probability::ZERO).map(|at| at.get() / 2.0);
        self.held_log_start.unwrap_or(starts.fold(USUAL_LOG_START, f64::min))
    }

    fn chance(&self, metric: Metric, prevalence: Probability) -> String {
        metric.of(self.rates.at(prevalence)).map_or("no value".into(), print::headline_percent)
    }

    fn settings(&self) -> impl Iterator<Item = Probability> {
        [self.rates.prevalence].into_iter().chain(self.second_prevalence)
    }

    fn axis(&self) -> (Axis, &'static str) {
        if self.is_log {
            (Axis::log_percent(self.log_start()), "Prevalence (log scale)")
        } else {
            (Axis::PERCENT, "Prevalence")
        }
    }

    /// Even steps in log odds follow the bends at both ends, on either kind of axis.
    fn curve(axes: &Axes, chance: &dyn Fn(f64) -> Option<f64>) -> Vec<Point> {
        let lowest = axes.x.value(0.0);
        let odds = std::iter::successors(Some(lowest.max(1e-7)), |odds| Some(odds * 1.33))
            .take_while(|&odds| odds < 1e7);
        let prevalences = [lowest].into_iter().chain(odds.map(|odds| odds / (1.0 + odds))).chain([1.0]);
        axes.trace(&prevalences.filter_map(|at| Some((at, chance(at)?))).collect::<Vec<_>>())
    }
}

impl Figure for PrevalenceCurve {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        let axes = Axes::draw(scene, area, self.axis(), (Axis::PERCENT, "Chance of disease"));
        let on_curve = |metric: Metric, at: Probability| {
            Some(axes.place((at.get(), metric.of(self.rates.at(at)).ok()?)))
        };
        let foot = |at: Probability| axes.place((at.get(), 0.0));

        let [positive, negative] = [Metric::Ppv, Metric::FalseOmissionRate]
            .map(|metric| Self::curve(&axes, &|at| metric.of(self.rates.at(Probability::nearest(at))).ok()));
        if let Some(limits) = self.band {
            let [low, high] = limits.map(|ratio| {
                Self::curve(&axes, &|at| Probability::nearest(at).after(ratio).map(Probability::get))
            });
            scene.add(Shape::Area {
                outline: low.into_iter().chain(high.into_iter().rev()).collect(),
                ink: Ink::DISEASE.faded(0.16),
            });
        }
        scene.add(Shape::Line { points: negative.clone(), ink: Ink::MUTED, width: 1.0 });
        scene.add(Shape::Line { points: positive.clone(), ink: Ink::DISEASE, width: 2.5 });

        let marker = |at: Probability| on_curve(Metric::Ppv, at).unwrap_or(foot(at));
        for at in self.settings() {
            scene.add(Shape::segment(marker(at), foot(at), Ink::GUIDE, 1.0));
        }
        self.settings().for_each(|at| scene.add_handle(marker(at)));

        let guessed = self.guess.map(|guess| [0.0, 1.0].map(|prevalence| axes.place((prevalence, guess))));
        scene.backdrop.extend(guessed.map(|[from, to]| Shape::guide(from, to, Ink::ACCENT)));

        let mut placer = Placer::new(scene, axes.plot);
        for (at, whose) in self.settings().zip(match (self.band, self.second_prevalence) {
            (Some(_), Some(_)) => ["yours: ", "study: "],
            (Some(_), None) => ["study: ", ""],
            _ => ["", ""],
        }) {
            let off_scale = if self.is_log && at == Probability::ZERO { " (off scale)" } else { "" };
            let prevalence = if whose == "study: " { print::percent(at.get()) } else { print::rate(at) };
            let text = format!("{whose}{} at {prevalence}{off_scale}", self.chance(Metric::Ppv, at));
            placer.beside(scene, Label::bold(text, Ink::TEXT), marker(at), ABOVE_LEFT);
        }
        placer.along(scene, Label::bold("after a positive", Ink::DISEASE), &positive, 0.78, ABOVE_LEFT);
        guessed.iter().for_each(|line| {
            placer.along(scene, Label::bold("your guess", Ink::ACCENT), line, 0.15, BELOW_RIGHT)
        });
        let side = if self.is_log { ABOVE_LEFT } else { BELOW_RIGHT };
        placer.along(scene, Label::small("after a negative"), &negative, 0.5, side);

        if let Some(at) = self.pointed_at {
            scene.add(scene.hairline(foot(at), axes.place((at.get(), 1.0)), Ink::GUIDE));
            for (metric, ink) in [(Metric::FalseOmissionRate, Ink::MUTED), (Metric::Ppv, Ink::DISEASE)] {
                scene.shapes.extend(on_curve(metric, at).map(|centre| Shape::Disc {
                    centre,
                    radius: 3.5,
                    ink,
                }));
            }
        }
    }

    fn description(&self) -> String {
        let readings: Vec<String> = self.settings().map(|at| self.reading(at)).collect();
        format!("The chance of disease against prevalence. {}", readings.join(" "))
    }
}
