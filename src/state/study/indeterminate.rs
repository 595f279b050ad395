//! Results that were neither positive nor negative, and what each way of counting them gives.

use super::Study;
use metrics::indeterminate::{Handling, Indeterminate};
use metrics::{Group, Metric};
use words::estimates::{Reported, printed};
use words::{Grid, Text, sentences, t, text};

impl Study {
    /// A box that was left empty counts as nobody.
    pub fn indeterminate(&self) -> Indeterminate {
        let [diseased, healthy] = self.entered_indeterminate.map(Option::unwrap_or_default);
        Indeterminate { diseased, healthy }
    }

    pub fn with_indeterminate(self, Indeterminate { diseased, healthy }: Indeterminate) -> Self {
        Self { entered_indeterminate: [Some(diseased), Some(healthy)], ..self }
    }

    /// Whether the user has said how many there were, even if that is none.
    pub fn has_indeterminate(&self) -> bool {
        self.entered_indeterminate != [None; 2]
    }

    /// Those with any result, definite or not.
    pub fn tested(&self) -> u64 {
        self.counts.people(Group::EVERYONE) + self.indeterminate().people()
    }

    /// One rate under one handling, and the people above and below its line.
    pub fn handled(&self, metric: Metric, handling: Handling) -> (Reported, [u64; 2]) {
        let (counts, definition) = (self.indeterminate().counted(self.counts, handling), metric.definition());
        let report = Reported::new(definition.slug, metric.estimate(counts, self.confidence));
        let groups = [definition.fraction.numerator, definition.fraction.denominator];
        (report.of_class(handling.slug()), groups.map(|group| counts.people(group)))
    }

    /// The share of everyone tested who got a definite result.
    pub fn test_yield(&self) -> Reported {
        Reported::new("yield", self.indeterminate().definite_share(self.counts, self.confidence))
    }

    /// The yield, and both rates under each handling, with one number in each cell.
    pub fn indeterminate_grid(&self) -> Grid {
        let mut grid = Grid::with_headings([
            t!("table-metric"),
            t!("indeterminate-title"),
            t!("indeterminate-part"),
            t!("indeterminate-whole"),
            t!("table-value"),
            t!("estimates-from", level = self.confidence.level.name()),
            t!("estimates-to"),
            t!("estimates-method"),
        ]);
        let mut push = |names: [String; 2], (report, people): (Reported, [u64; 2])| {
            let start = names.map(Text::new).into_iter().chain(people.map(Text::count));
            grid.push(start.chain(report.cells()).chain([Text::new(report.method())]));
        };
        let people = [self.counts.people(Group::EVERYONE), self.tested()];
        push([t!("indeterminate-yield-name"), String::new()], (self.test_yield(), people));
        for (metric, _) in Self::RATES {
            for handling in Handling::ALL {
                push([self.name(metric), self.handling_name(handling)], self.handled(metric, handling));
            }
        }
        grid
    }

    pub fn handling_name(&self, handling: Handling) -> String {
        t!("indeterminate-handling", handling = handling.slug(), is_agreement = self.is_agreement)
    }

    /// That a headline's figures leave them out, and what they are if counted wrong. It has no hooks.
    pub fn indeterminate_caution(&self) -> Text {
        let (Indeterminate { diseased, healthy }, is_agreement) = (self.indeterminate(), self.is_agreement);
        let rate = |((metric, _), _)| {
            let [rate, ..] = printed(self.handled(metric, Handling::AsWrong).0.estimate);
            let name = self.name_in_sentence(metric);
            text!("indeterminate-rate", is_pooled = self.subgroups.len() > 1, name = name, rate = rate)
        };
        let rates =
            Self::RATES.into_iter().zip([diseased, healthy]).filter(|&(_, people)| people > 0).map(rate);
        let Some(rates) = rates.reduce(|most, last| text!("list-and", most = most, last = last)) else {
            return Text::default();
        };
        text!("indeterminate-caution", count = diseased + healthy, is_agreement = is_agreement, rates = rates)
    }

    /// For beside any figure that leaves them out. It is empty where there are none.
    pub fn left_out(&self) -> String {
        let Indeterminate { diseased, healthy } = self.indeterminate();
        let (count, is_agreement) = (diseased + healthy, self.is_agreement);
        if count == 0 {
            return String::new();
        }
        t!(
            "indeterminate-left-out",
            count = count,
            is_agreement = is_agreement,
            diseased = diseased,
            healthy = healthy
        )
    }

    /// Why definite results give no sensitivity, or no specificity.
    pub fn lack_of_definite_results(&self) -> Text {
        let missing = Self::RATES.into_iter().filter(|(metric, _)| metric.of(self.counts).is_err());
        Text::sentences(missing.map(|(metric, _)| {
            let (name, slug) = (self.name_in_sentence(metric), metric.definition().slug);
            text!("indeterminate-missing", name = name, metric = slug, is_agreement = self.is_agreement)
        }))
    }

    /// Both parts of [`Self::indeterminate_report`].
    pub fn indeterminate_in_words(&self) -> String {
        sentences(self.indeterminate_report())
    }

    /// For a results paragraph whose other figures leave them out: how many there were, and then the rates
    /// with them counted wrong. Both are empty where there are none.
    pub fn indeterminate_report(&self) -> [String; 2] {
        let (indeterminate, is_agreement) = (self.indeterminate(), self.is_agreement);
        let rates = self.rates_in_words(indeterminate.counted(self.counts, Handling::AsWrong));
        let Some(rates) = rates.filter(|_| indeterminate.people() > 0) else { return Default::default() };
        let ([share, low, high], level) = (printed(self.test_yield().estimate), self.confidence.level.name());
        let how_many = t!(
            "indeterminate-report",
            is_agreement = is_agreement,
            count = indeterminate.people(),
            tested = self.tested(),
            diseased = indeterminate.diseased,
            healthy = indeterminate.healthy,
        );
        let share = t!("indeterminate-report-yield", share = share, level = level, low = low, high = high);
        [
            sentences([how_many, share]),
            t!("indeterminate-report-as-wrong", is_agreement = is_agreement, rates = rates),
        ]
    }
}
