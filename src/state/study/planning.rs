//! What another study would find: one of another size, or one with an imperfect reference.

use super::Study;
use metrics::interval::wilson;
use metrics::{Estimate, Metric, Rates, Unit, planning};
use words::estimates::printed;
use words::{Grid, Hook, Text, Tone, print, t};

/// How many people give one rate the wanted precision.
struct SampleSize {
    /// The share of those enrolled that the rate is about.
    share: f64,
    by_buderer: f64,
    enough: f64,
}

impl Study {
    /// The observed rate, as it would be estimated from a group of this size.
    pub fn imagined(&self, metric: Metric, people: f64) -> Estimate {
        let rate = metric.of(self.counts);
        let interval = |rate: f64| wilson(rate * people, people, self.confidence.level);
        Estimate::new(rate, rate.ok().filter(|_| people > 0.0).map(interval), Unit::Percent)
    }

    /// The one number to enrol: enough for the rate that needs more people.
    pub fn people_to_enrol(&self) -> Option<f64> {
        Self::RATES
            .into_iter()
            .filter_map(|(metric, _)| Some(self.sample_size(metric)?.enough))
            .reduce(f64::max)
    }

    /// The people to enrol for each rate.
    pub fn enrolment(&self) -> Grid {
        let points = print::number(self.precision);
        let mut grid = Grid::with_headings([
            t!("study-enrol-corner", points = points, prevalence = self.prevalence_in_words()),
            t!("study-enrol-buderer"),
            t!("study-enrol-interval"),
            t!("study-enrol-enough"),
        ]);
        for (metric, _) in Self::RATES {
            let name = self.label(metric);
            let Some(SampleSize { share, by_buderer, enough }) = self.sample_size(metric) else {
                grid.push([name, t!("study-enrol-nobody").into(), Text::default(), Text::default()]);
                continue;
            };
            let people = |slug: &'static str, size: f64| {
                Text::result(Hook::new(slug, Some(size)), print::count(size as u64))
                    .of_class(metric.definition().slug)
            };
            let [_, low, high] = printed(self.imagined(metric, by_buderer * share));
            let interval =
                if by_buderer > 0.0 { t!("range", low = low, high = high) } else { t!("study-enrol-fails") };
            grid.push([
                name,
                people("n_buderer", by_buderer),
                interval.into(),
                people("n_recommended", enough),
            ]);
        }
        grid
    }

    fn sample_size(&self, metric: Metric) -> Option<SampleSize> {
        let prevalence = self.prevalence_in_use();
        let share = if metric == Metric::Sensitivity { prevalence } else { prevalence.complement() }.get();
        let rate = metric.of(self.counts).ok().filter(|_| share > 0.0)?;
        let [by_buderer, enough] = [planning::buderer, planning::wilson_size]
            .map(|size| size(rate, share, self.precision / 100.0, self.confidence.level));
        Some(SampleSize { share, by_buderer, enough })
    }

    /// A known test's metrics, and what a study against a known reference would make of them.
    pub fn apparent_accuracy(&self) -> Grid {
        let [test, reference] = [0, 2].map(|place| Rates {
            sensitivity: self.known_rates[place],
            specificity: self.known_rates[place + 1],
            prevalence: self.prevalence_in_use(),
        });
        let seen = planning::against_reference(test, reference);
        let mut grid =
            Grid::with_headings([t!("table-metric"), t!("study-reference-true"), t!("study-reference-seen")]);
        for metric in [Metric::Sensitivity, Metric::Specificity, Metric::Ppv, Metric::Npv, Metric::Prevalence]
        {
            grid.push([
                self.label(metric),
                metric.of(test).map_or_else(|_| t!("not-defined").into(), Text::percent),
                Text::metric(metric, metric.of(seen)).of_class("apparent").in_tone(Tone::Strong),
            ]);
        }
        grid
    }
}
