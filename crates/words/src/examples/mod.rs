//! Ready-made tests: teaching cases, and published results with their sources.

mod list;

use crate::{Names, message, print, t};
use metrics::Rates;

#[derive(Debug)]
pub struct Example {
    pub id: &'static str,

    pub rates: Rates,
    /// `None` for a made-up teaching case.
    pub study: Option<Study>,
}

#[derive(Debug)]
pub struct Study {
    /// The names in its links, which are the same in every language.
    test: &'static str,
    condition: &'static str,
    prevalence: PrevalenceSource,
    pub citation: &'static str,
    pub doi: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum PrevalenceSource {
    Reported,
    /// Our arithmetic on the reported figures.
    Derived,
    /// The source gives none.
    Illustrative,
}

impl Study {
    /// Whether the example's prevalence comes from the source.
    pub fn gives_prevalence(&self) -> bool {
        self.prevalence != PrevalenceSource::Illustrative
    }
}

impl PartialEq for Example {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Example {
    pub const FIRST: &Self = &list::EXAMPLES[0];

    pub fn all() -> &'static [Self] {
        &list::EXAMPLES
    }

    pub fn with_id(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|example| example.id == id)
    }

    pub fn label(&self) -> String {
        self.words("label")
    }

    fn words(&self, attribute: &str) -> String {
        message::plain(&format!("example-{}.{attribute}", self.id), Vec::new())
    }

    /// The names of a published test in the user's language, if they are one's.
    pub(crate) fn translated(names: &Names) -> Option<Names> {
        let has_them = |study: &Study| study.test == names.test && study.condition == names.condition;
        let example = Self::all().iter().find(|example| example.study.as_ref().is_some_and(has_them))?;
        Some(Names { test: example.words("test"), condition: example.words("condition") })
    }

    pub fn names(&self) -> Names {
        self.study
            .as_ref()
            .map(|study| Names { test: study.test.into(), condition: study.condition.into() })
            .unwrap_or_default()
    }

    /// The setting and the citation.
    pub fn source(&self) -> Option<String> {
        self.study.as_ref().map(|study| format!("{} {}.", self.words("setting"), study.citation))
    }

    /// The setting, and how far the prevalence can be trusted.
    pub fn provenance(&self) -> String {
        let Some(study) = &self.study else { return String::new() };
        let origin = match study.prevalence {
            PrevalenceSource::Reported => "reported",
            PrevalenceSource::Derived => "derived",
            PrevalenceSource::Illustrative => "illustrative",
        };
        let prevalence = print::rate(self.rates.prevalence);
        crate::sentences([
            self.words("setting"),
            t!("examples-prevalence", origin = origin, prevalence = prevalence),
        ])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use metrics::{Cell, Group, Metric};
    use serde_json::Value;

    #[test]
    fn every_published_example_matches_its_source() {
        let published: Value =
            serde_json::from_str(include_str!("../../../../tests/fixtures/published.json")).unwrap();
        let sources = published["studies"].as_array().unwrap();
        let has_printed_rates = |example: &&Example| example.study.is_some() && example.id != "wong-2021";
        assert_eq!(sources.len(), Example::all().iter().filter(has_printed_rates).count());
        for source in sources {
            let example = Example::with_id(source["id"].as_str().unwrap()).unwrap();
            let (study, reported) = (example.study.as_ref().unwrap(), &source["reported"]);
            assert_eq!(reported["sensitivity"], example.rates.sensitivity.get());
            assert_eq!(reported["specificity"], example.rates.specificity.get());
            assert_eq!(
                (source["citation"].as_str(), source["doi"].as_str()),
                (Some(study.citation), study.doi)
            );
            let ours = example.rates.prevalence.get();
            let expected = match (reported["prevalence"].as_f64(), source["derived"]["prevalence"].as_f64()) {
                (Some(prevalence), _) => (PrevalenceSource::Reported, prevalence),
                (None, Some(prevalence)) => (PrevalenceSource::Derived, prevalence),
                (None, None) => (PrevalenceSource::Illustrative, ours),
            };
            assert_eq!((study.prevalence, ours), expected, "{}", example.id);
        }
    }

    #[test]
    fn the_sepsis_model_gives_back_its_published_counts() {
        let stays = Example::with_id("wong-2021").unwrap().rates.expected(38_455.0);
        let groups = [Group::POSITIVE, Group::DISEASED, Cell::FalseNegative.into()];
        for (group, published) in groups.into_iter().zip([6971.0, 2552.0, 1709.0]) {
            assert!((stays.sum(group) - published).abs() < 1e-6);
        }
    }

    #[test]
    fn the_examples_and_their_messages_agree() {
        let file = include_str!("../../../../assets/locales/en/examples.ftl");
        let ids = file.lines().filter_map(|line| line.strip_prefix("example-")?.strip_suffix(" ="));
        assert!(ids.eq(Example::all().iter().map(|example| example.id)));
        for example in Example::all() {
            assert_eq!(example.names().shown(), example.names());
            assert!(!(example.label() + &example.provenance()).contains("example-"), "{}", example.id);
        }
    }

    #[test]
    fn the_teaching_cases_make_their_points() {
        for (id, metric, printed) in [
            ("screening", Metric::Ppv, "26.9%"),
            ("rare", Metric::Ppv, "16.1%"),
            ("very-specific", Metric::Fdr, "52.4%"),
            ("always-negative", Metric::Accuracy, "99%"),
        ] {
            assert_eq!(crate::metric::value(metric, metric.of(Example::with_id(id).unwrap().rates)), printed);
        }
    }
}
