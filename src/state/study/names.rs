//! What a study's counts and metrics are called. Against another test, no result is true or false.

use super::Study;
use metrics::{Cell, Counts, Group, Metric};
use words::estimates::rate_of_people;
use words::{Text, metric, people, print, sentences, t};

impl Study {
    /// Whose counts these are, unless they are all as the user entered them.
    pub fn origin(&self) -> String {
        if self.is_example() {
            t!("study-origin-example")
        } else if self.is_pooled() {
            t!("study-origin-pooled")
        } else if self.is_mixed() {
            let left = Cell::ALL.into_iter().filter(|&cell| self.entered[cell as usize].is_none());
            let counts: Vec<String> = left.map(|cell| print::count(self.counts.0[cell])).collect();
            t!("study-origin-mixed", counts = print::list(&counts))
        } else {
            String::new()
        }
    }

    /// The counts in words, and whose they are.
    pub fn counts_caption(&self) -> String {
        let (people, counts) = (self.counts.people(Group::EVERYONE), self.counts_in_words(self.counts));
        sentences([
            t!("study-caption-counts", people = people, counts = counts),
            self.origin(),
            self.left_out(),
        ])
    }

    /// As in "sensitivity was 80.0% (40 of 50; 95% CI 67.0% to 88.8%)", for each rate that a table has.
    pub fn rates_in_words(&self, counts: Counts) -> Option<String> {
        let rate = |(metric, _)| {
            let rate = rate_of_people(metric, counts, self.confidence)?;
            Some(t!("subgroups-finding", measure = self.name_in_sentence(metric), estimate = rate))
        };
        let rates: Vec<String> = Self::RATES.into_iter().filter_map(rate).collect();
        (!rates.is_empty()).then(|| print::list(&rates))
    }

    /// As in "a prevalence of 2%", or "this study’s prevalence of 24.9%".
    pub fn prevalence_in_words(&self) -> String {
        match self.prevalence.filter(|_| !self.is_agreement) {
            Some(prevalence) => t!("study-given-prevalence", rate = print::rate(prevalence)),
            None => t!(
                "study-own-prevalence",
                rate = print::percent(self.prevalence_in_use().get()),
                has_indeterminate = self.indeterminate().people() > 0
            ),
        }
    }

    pub fn cell_name(&self, cell: Cell) -> String {
        if self.is_agreement {
            t!("study-agreement-cell", cell = cell.slug())
        } else {
            people::cell_name(cell)
        }
    }

    pub fn counts_in_words(&self, counts: Counts) -> String {
        let [tp, fp, fn_, tn] = counts.0.0;
        if self.is_agreement {
            t!("study-agreement-counts", both = tp, test = fp, comparator = fn_, neither = tn)
        } else {
            people::counts(counts)
        }
    }

    pub fn name(&self, metric: Metric) -> String {
        self.full_term(metric).to_string()
    }

    pub fn short_name(&self, metric: Metric) -> String {
        self.term(metric).to_string()
    }

    /// The full name, which opens the glossary.
    pub fn full_term(&self, metric: Metric) -> Text {
        self.agreement_slug(metric).map_or_else(
            || Text::term(metric::name(metric)),
            |slug| Text::term(t!("study-agreement-name", metric = slug)),
        )
    }

    /// The short name, which opens the glossary if it is there.
    pub fn term(&self, metric: Metric) -> Text {
        self.agreement_slug(metric).map_or_else(
            || metric::term(metric),
            |slug| Text::term(t!("study-agreement-short", metric = slug)),
        )
    }

    /// The name at the head of a row: in full, unless clinicians know it by its letters.
    pub fn label(&self, metric: Metric) -> Text {
        match metric {
            Metric::Ppv | Metric::Npv | Metric::LrPositive | Metric::LrNegative | Metric::F1 => {
                self.term(metric)
            }
            _ => self.full_term(metric),
        }
    }

    pub fn name_in_sentence(&self, metric: Metric) -> String {
        self.agreement_slug(metric).map_or_else(
            || metric::short_name(metric),
            |slug| t!("study-agreement-in-sentence", metric = slug),
        )
    }

    /// The slug of a metric that goes by another name here.
    fn agreement_slug(&self, metric: Metric) -> Option<&'static str> {
        let implies_truth = matches!(metric, Metric::Sensitivity | Metric::Specificity | Metric::Accuracy);
        (self.is_agreement && implies_truth).then(|| metric.definition().slug)
    }
}
