use crate::drawing::axes::{Axes, Axis};
use crate::drawing::placement::{ABOVE_LEFT, BELOW_RIGHT, Placer};
use crate::{Figure, Ink, Label, Point, Rect, Scene, Shape};
use metrics::{Metric, Probability, Rates};
use words::{print, sentences, t};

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
        let prevalence = print::rate(prevalence);
        t!("figure-prevalence-reading", prevalence = prevalence, positive = positive, negative = negative)
    }

    /// The log axis stretches, without jumps, to keep every marker inside it.
    pub fn log_start(&self) -> f64 {
        let starts = self.settings().filter(|&at| at > Probability::ZERO).map(|at| at.get() / 2.0);
        self.held_log_start.unwrap_or(starts.fold(USUAL_LOG_START, f64::min))
    }

    fn chance(&self, metric: Metric, prevalence: Probability) -> String {
        metric
            .of(self.rates.at(prevalence))
            .map_or_else(|_| t!("figure-prevalence-no-value"), print::headline_percent)
    }

    fn settings(&self) -> impl Iterator<Item = Probability> {
        [self.rates.prevalence].into_iter().chain(self.second_prevalence)
    }

    /// The label of the setting that is at `place` among them.
    fn marker_words(&self, place: usize, at: Probability) -> String {
        let (whose, prevalence) = match self.band {
            Some(_) if place + 1 == self.settings().count() => ("study", print::percent(at.get())),
            Some(_) => ("yours", print::rate(at)),
            None => ("assumed", print::rate(at)),
        };
        t!(
            "figure-prevalence-marker",
            whose = whose,
            chance = self.chance(Metric::Ppv, at),
            prevalence = prevalence,
            is_off_scale = self.is_log && at == Probability::ZERO,
        )
    }

    fn axis(&self) -> (Axis, String) {
        if self.is_log {
            (Axis::log_percent(self.log_start()), t!("figure-prevalence-log-axis"))
        } else {
            (Axis::PERCENT, t!("figure-prevalence-axis"))
        }
    }

    /// Even steps in log odds follow the bends at both ends, on either kind of axis.
    pub(super) fn curve(axes: &Axes, chance: &dyn Fn(f64) -> Option<f64>) -> Vec<Point> {
        let lowest = axes.x.value(0.0);
        let odds = std::iter::successors(Some(lowest.max(1e-7)), |odds| Some(odds * 1.33))
            .take_while(|&odds| odds < 1e7);
        let prevalences = [lowest].into_iter().chain(odds.map(|odds| odds / (1.0 + odds))).chain([1.0]);
        axes.trace(&prevalences.filter_map(|at| Some((at, chance(at)?))).collect::<Vec<_>>())
    }
}

impl Figure for PrevalenceCurve {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        let (x, title) = self.axis();
        let axes =
            Axes::draw(scene, area, (x, &title), (Axis::PERCENT, &t!("figure-prevalence-chance-axis")));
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
        for (place, at) in self.settings().enumerate() {
            placer.beside(
                scene,
                Label::bold(self.marker_words(place, at), Ink::TEXT),
                marker(at),
                ABOVE_LEFT,
            );
        }
        let label = Label::bold(t!("figure-prevalence-after-positive"), Ink::DISEASE);
        placer.along(scene, label, &positive, 0.78, ABOVE_LEFT);
        if let Some(line) = guessed {
            placer.along(
                scene,
                Label::bold(t!("figure-prevalence-guess"), Ink::ACCENT),
                &line,
                0.15,
                BELOW_RIGHT,
            );
        }
        let side = if self.is_log { ABOVE_LEFT } else { BELOW_RIGHT };
        placer.along(scene, Label::small(t!("figure-prevalence-after-negative")), &negative, 0.5, side);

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
        let readings = self.settings().map(|at| self.reading(at));
        sentences([t!("figure-prevalence-description")].into_iter().chain(readings))
    }
}
