//! What a study found, in all and by subgroup.

use super::Study;
use crate::state::subgroup_finding::SubgroupFinding;
use crate::state::subgroups::Measure;
use charts::Ink;
use metrics::{Counts, Estimate, Group, Metric, Undefined};
use words::estimates::Reported;
use words::t;

impl Study {
    /// The two rates that a study is for, each with the ink of the people it is about.
    pub const RATES: [(Metric, Ink); 2] =
        [(Metric::Sensitivity, Ink::DISEASE), (Metric::Specificity, Ink::HEALTHY)];

    /// The metrics that have a meaning here.
    pub fn metrics(&self) -> Vec<Metric> {
        if self.is_agreement {
            vec![Metric::Sensitivity, Metric::Specificity, Metric::Accuracy, Metric::Kappa]
        } else {
            Metric::all().collect()
        }
    }

    /// A study of only one group says nothing about what needs the other.
    pub fn missing_group(&self, metric: Metric) -> Option<Group> {
        let needs = |group: &Group| {
            metric != Metric::Prevalence
                && metric.definition().fraction.denominator != Group::EVERYONE.without(*group)
        };
        [Group::DISEASED, Group::HEALTHY]
            .into_iter()
            .filter(needs)
            .find(|&group| self.counts.people(group) == 0)
    }

    /// The people above and below the line of a simple rate.
    pub fn fraction(&self, metric: Metric) -> [u64; 2] {
        let fraction = metric.definition().fraction;
        [fraction.numerator, fraction.denominator].map(|group| self.counts.people(group))
    }

    pub fn report(&self, metric: Metric) -> Reported {
        let (definition, missing) = (metric.definition(), self.missing_group(metric));
        let estimate = missing.map_or_else(
            || metric.estimate(self.counts, self.confidence),
            |group| Estimate::new(Err(Undefined(group)), None, definition.unit),
        );
        Reported::new(definition.slug, estimate)
    }

    /// They need a reference standard, and both groups.
    pub fn has_predictive_values(&self) -> bool {
        !self.is_agreement && self.counts.rates().is_some()
    }

    /// PPV and NPV where the test will be used. Without a prevalence, they are the study's own.
    pub fn predictive_values(&self) -> [Reported; 2] {
        [("ppv_at", Metric::Ppv), ("npv_at", Metric::Npv)].map(|(slug, metric)| {
            let elsewhere = self
                .prevalence
                .map(|prevalence| self.counts.predictive_value(metric, prevalence, self.confidence.level));
            Reported::new(slug, elsewhere.unwrap_or_else(|| self.report(metric).estimate))
        })
    }

    /// One that has no name goes by its number.
    pub fn named_subgroups(&self) -> Vec<(String, Counts)> {
        let named = |(number, (name, counts)): (usize, &(String, Counts))| {
            (if name.is_empty() { t!("study-subgroup", number = number) } else { name.clone() }, *counts)
        };
        (1..).zip(&self.subgroups).map(named).collect()
    }

    pub fn subgroup_finding(&self) -> SubgroupFinding {
        SubgroupFinding::of(&self.named_subgroups(), self.confidence, |metric| self.name_in_sentence(metric))
    }

    /// The name of each subgroup and of their sum, and both rates for each.
    pub fn by_subgroup(&self) -> (Vec<String>, [Measure; 2]) {
        // Scripts and lessons find a result by its class, so that is the same in every language.
        let classes = (1..).zip(&self.subgroups).map(|(number, (name, _))| {
            if name.is_empty() { format!("Subgroup {number}") } else { name.clone() }
        });
        let rows = self.named_subgroups().into_iter().zip(classes);
        let pooled = (t!("study-pooled"), "Pooled".into(), self.pooled());
        let rows: Vec<_> =
            rows.map(|((name, counts), class)| (name, class, counts)).chain([pooled]).collect();
        let measures = Self::RATES.map(|(metric, ink)| {
            let results = rows.iter().map(|(_, class, counts)| {
                Reported::new(metric.definition().slug, metric.estimate(*counts, self.confidence))
                    .of_class(class)
            });
            let (title, name) = (self.full_term(metric), self.name_in_sentence(metric));
            Measure { title, name, ink, results: results.collect() }
        });
        (rows.into_iter().map(|(name, ..)| name).collect(), measures)
    }
}
