//! Ready-made tests: teaching cases, and published results with their sources.

mod list;

use super::Names;
use crate::link::Reader;
use metrics::Rates;
use numbers::english::print;

#[derive(Debug)]
pub struct Example {
    pub id: &'static str,
    pub label: &'static str,
    pub rates: Rates,
    /// `None` for a made-up teaching case.
    pub study: Option<Study>,
}

#[derive(Debug)]
pub struct Study {
    /// As it reads after "test positive on".
    test: &'static str,
    /// As it reads after "have".
    condition: &'static str,
    setting: &'static str,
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

    pub fn read(reader: &mut Reader) -> Option<&'static Self> {
        reader.value("example", "an example", |id| {
            Self::with_id(id).ok_or_else(|| "Choose one from the list.".into())
        })
    }

    pub fn names(&self) -> Names {
        self.study
            .as_ref()
            .map(|study| Names { test: study.test.into(), condition: study.condition.into() })
            .unwrap_or_default()
    }

    /// The setting and the citation.
    pub fn source(&self) -> Option<String> {
        self.study.as_ref().map(|study| format!("{} {}.", study.setting, study.citation))
    }

    /// The setting, and how far the prevalence can be trusted.
    pub fn provenance(&self) -> String {
        let Some(study) = &self.study else { return String::new() };
        let origin = match study.prevalence {
            PrevalenceSource::Reported => "is as reported",
            PrevalenceSource::Derived => "is worked out from the reported figures",
            PrevalenceSource::Illustrative => "is illustrative, not from the source",
        };
        format!("{} The {} prevalence {origin}.", study.setting, print::rate(self.rates.prevalence))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use metrics::Metric;
    use serde_json::Value;

    #[test]
    fn every_published_example_matches_its_source() {
        let published: Value =
            serde_json::from_str(include_str!("../../../tests/fixtures/published.json")).unwrap();
        let sources = published["studies"].as_array().unwrap();
        assert_eq!(sources.len(), Example::all().iter().filter(|example| example.study.is_some()).count());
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
    fn the_teaching_cases_make_their_points() {
        for (id, metric, printed) in [
            ("screening", Metric::Ppv, "26.9%"),
            ("rare", Metric::Ppv, "16.1%"),
            ("very-specific", Metric::Fdr, "52.4%"),
            ("always-negative", Metric::Accuracy, "99%"),
        ] {
            assert_eq!(metric.print(metric.of(Example::with_id(id).unwrap().rates).unwrap()), printed);
        }
    }
}
