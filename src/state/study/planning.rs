//! What another study would find: one of another size, or one with an imperfect reference.

use super::Study;
use metrics::interval::wilson;
use metrics::{Estimate, Metric, Outcome, Probability, Rates, Unit, planning};
use words::estimates::printed;
use words::{Grid, Hook, Text, Tone, print, t};

/// How many people give one rate the wanted precision.
struct SampleSize {
    rate: f64,
    /// The share of those enrolled that the rate is about.
    share: f64,
    by_buderer: f64,
    enough: f64,
}

impl SampleSize {
    /// Buderer's number and the one that is enough, as results.
    fn cells(&self, metric: Metric) -> [Text; 2] {
        [("n_buderer", self.by_buderer), ("n_recommended", self.enough)].map(|(slug, size)| {
            Text::result(Hook::new(slug, Some(size)), print::count(size as u64))
                .of_class(metric.definition().slug)
        })
    }
}

impl Study {
    /// A rate as it would be estimated from a group of this size.
    pub fn imagined(&self, rate: Outcome, people: f64) -> Estimate {
        let interval = |rate: f64| wilson(rate * people, people, self.confidence.level);
        Estimate::new(rate, rate.ok().filter(|_| people > 0.0).map(interval), Unit::Percent)
    }

    /// What the user expects of sensitivity or specificity.
    pub fn expected_rate(&self, metric: Metric) -> Option<Probability> {
        let [sensitivity, specificity] = self.expected;
        if metric == Metric::Sensitivity { sensitivity } else { specificity }
    }

    /// Whether the user is planning a study, and has no counts of their own to set beside it.
    pub fn is_only_a_plan(&self) -> bool {
        self.is_example() && self.expected != [None; 2]
    }

    /// The one number to enrol: enough for the rate that needs more people.
    pub fn people_to_enrol(&self) -> Option<f64> {
        Self::RATES
            .into_iter()
            .filter_map(|(metric, _)| Some(self.sample_size(metric)?.enough))
            .reduce(f64::max)
    }

    /// A rate as the planned study would estimate it.
    pub fn planned(&self, metric: Metric) -> Option<Estimate> {
        let SampleSize { rate, share, .. } = self.sample_size(metric)?;
        Some(self.imagined(Ok(rate), self.people_to_enrol()? * share))
    }

    /// The people to enrol for each rate.
    pub fn enrolment(&self) -> Grid {
        let points = print::number(self.precision);
        let mut grid = Grid::with_headings([
            t!("study-enrol-corner", points = points),
            t!("study-enrol-buderer"),
            t!("study-enrol-interval"),
            t!("study-enrol-enough"),
        ]);
        for (metric, _) in Self::RATES {
            let name = self.label(metric);
            let Some(size) = self.sample_size(metric) else {
                grid.push([name, t!("study-enrol-nobody").into(), Text::default(), Text::default()]);
                continue;
            };
            let [_, low, high] = printed(self.imagined(Ok(size.rate), size.by_buderer * size.share));
            let interval = if size.by_buderer > 0.0 {
                t!("range", low = low, high = high)
            } else {
                t!("study-enrol-fails")
            };
            let [by_buderer, enough] = size.cells(metric);
            grid.push([name, by_buderer, interval.into(), enough]);
        }
        grid
    }

    /// The same for a spreadsheet, with all that the numbers assume.
    pub fn enrolment_in_numbers(&self) -> Grid {
        let mut grid = Grid::with_headings([
            t!("table-metric"),
            t!("study-enrol-rate"),
            t!("prevalence"),
            t!("study-size-precision"),
            t!("confidence-level"),
            t!("study-enrol-buderer"),
            t!("study-enrol-enough"),
            t!("study-enrol"),
        ]);
        for (metric, _) in Self::RATES {
            let Some(size) = self.sample_size(metric) else { continue };
            let assumed = [
                self.label(metric),
                Text::percent(size.rate),
                Text::percent(self.prevalence_in_use().get()),
                Text::number(self.precision, print::number(self.precision)),
                t!("confidence-level-option", level = self.confidence.level.name()).into(),
            ];
            let in_all = self.people_to_enrol().map(|people| Text::count(people as u64));
            grid.push(assumed.into_iter().chain(size.cells(metric)).chain(in_all));
        }
        grid
    }

    fn sample_size(&self, metric: Metric) -> Option<SampleSize> {
        let prevalence = self.prevalence_in_use();
        let share = if metric == Metric::Sensitivity { prevalence } else { prevalence.complement() }.get();
        let rate = self.expected_rate(metric).map(Probability::get).or(metric.of(self.counts).ok());
        let rate = rate.filter(|_| share > 0.0)?;
        let [by_buderer, enough] = [planning::buderer, planning::wilson_size]
            .map(|size| size(rate, share, self.precision / 100.0, self.confidence.level));
        Some(SampleSize { rate, share, by_buderer, enough })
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
