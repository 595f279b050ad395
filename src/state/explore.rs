//! A test's three rates and how to show them: the keys of Explore and of the story.

use super::Inputs;
use super::link::{Link, Reader};
use lessons::Wording;
use metrics::{Cohort, Probability, Rates};
use words::examples::Example;
use words::{Hook, Names, print, sentences, t, workload};

const USUAL_COHORT: u64 = 10_000;
const SMALLEST_COHORT: u64 = 10;
const USUAL_CASES_A_DAY: u64 = 100;
pub const MOST_CASES_A_DAY: u64 = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Explore {
    pub rates: Rates,
    pub second_prevalence: Option<Probability>,
    /// Whether the people, the tree and the table are those of the second setting, if there is one.
    pub pictures_second: bool,
    pub cohort_size: u64,
    /// How many are tested in a day, for the workload.
    pub cases_a_day: u64,
    pub names: Names,
    /// The published test that the numbers started from.
    pub source: Option<&'static Example>,
    pub shows_only_positive: bool,
    pub has_truth_in_rows: bool,
    pub has_linear_axis: bool,
}

impl Explore {
    pub fn cohort(&self) -> Cohort {
        Cohort::new(self.rates, self.cohort_size)
    }

    /// What a panel shows, where that needs saying: which of two settings, and `last`.
    pub fn qualifiers(&self, last: impl IntoIterator<Item = String>) -> String {
        let prevalence = self.second_prevalence.map(|_| print::rate(self.pictured().prevalence));
        let setting = prevalence.map(|prevalence| t!("explore-at", prevalence = prevalence));
        setting.into_iter().chain(last).collect::<Vec<_>>().join(", ")
    }

    /// The qualifier for a panel of whole people.
    pub fn rounding(&self) -> Option<String> {
        self.pictured_cohort().has_rounding().then(|| t!("table-rounded"))
    }

    /// The main setting, then the second if there is one.
    pub fn settings(&self) -> impl Iterator<Item = Rates> {
        [self.rates].into_iter().chain(self.second_prevalence.map(|prevalence| self.rates.at(prevalence)))
    }

    /// The main setting stands in for a second one that has been turned off.
    pub fn setting(&self, is_second: bool) -> Rates {
        self.settings().nth(is_second.into()).unwrap_or(self.rates)
    }

    pub fn is_second_pictured(&self) -> bool {
        self.pictures_second && self.second_prevalence.is_some()
    }

    /// The setting whose people are counted.
    pub fn pictured(&self) -> Rates {
        self.setting(self.pictures_second)
    }

    pub fn pictured_cohort(&self) -> Cohort {
        Cohort::new(self.pictured(), self.cohort_size)
    }

    pub fn with_example(&self, example: &'static Example) -> Self {
        let source = example.study.is_some().then_some(example);
        Self { rates: example.rates, names: example.names(), source, ..self.clone() }
    }

    /// These rates as the story, the patient sheet, the Threshold page or One patient would start from them.
    pub fn carried_to(&self, path: &str) -> Link {
        let (Rates { sensitivity, specificity, prevalence }, mut link) = (self.rates, Link::to(path));
        if path == "patient" {
            let source = self.source.map(|example| format!(":{}", example.id)).unwrap_or_default();
            link.set_rate("pre", Some(prevalence));
            link.set(
                "tests",
                &format!(
                    "{}:{}:pos{source}",
                    print::link_percent(sensitivity),
                    print::link_percent(specificity)
                ),
            );
        } else if path == "story" || path == "sheet" {
            self.write(&mut link);
        } else {
            link.set_rates(self.rates);
        }
        link.set_names(&self.names);
        link
    }

    /// The example whose numbers these are.
    pub fn example(&self) -> Option<&'static Example> {
        let teaching = Example::all().iter().filter(|example| example.study.is_none());
        self.source.into_iter().chain(teaching).find(|example| example.rates == self.rates)
    }
}

impl Default for Explore {
    fn default() -> Self {
        Self::read(&mut Reader::new(&Link::default()))
    }
}

impl Inputs for Explore {
    const PATH: &str = "explore";

    fn read(reader: &mut Reader) -> Self {
        let example = reader.example();
        let usual = example.unwrap_or(Example::FIRST);
        let (rates, names) = (reader.rates(usual.rates), reader.names());
        let names = if !reader.has("sens") && names == Names::default() { usual.names() } else { names };
        // A published test's names and source stay only while its figures do, and its source only with its names.
        let published = example.filter(|example| example.study.is_some());
        let has_its_figures =
            published.is_some_and(|example| rates.at(example.rates.prevalence) == example.rates);
        let has_its_names = published.is_some_and(|example| example.names() == names);
        Self {
            rates,
            second_prevalence: reader.rate("prev2"),
            pictures_second: reader.choice("setting", &["first", "second"]) == Some(1),
            cohort_size: reader.count("n", SMALLEST_COHORT, Cohort::LARGEST).unwrap_or(USUAL_COHORT),
            cases_a_day: reader.count("perday", 0, MOST_CASES_A_DAY).unwrap_or(USUAL_CASES_A_DAY),
            names: if has_its_names && !has_its_figures { Names::default() } else { names.clone() },
            source: published.filter(|_| has_its_figures && (has_its_names || names == Names::default())),
            shows_only_positive: reader.choice("zoom", &["all", "positive"]) == Some(1),
            has_truth_in_rows: reader.choice("rows", &["result", "truth"]) == Some(1),
            has_linear_axis: reader.choice("axis", &["log", "linear"]) == Some(1),
        }
    }

    fn write(&self, link: &mut Link) {
        link.set_rates(self.rates);
        link.set_rate("prev2", self.second_prevalence);
        link.set_switch("setting", "second", self.is_second_pictured());
        link.set_switch("n", &self.cohort_size.to_string(), self.cohort_size != USUAL_COHORT);
        link.set_switch("perday", &self.cases_a_day.to_string(), self.cases_a_day != USUAL_CASES_A_DAY);
        link.set_names(&self.names);
        link.set("example", self.source.map_or("", |example| example.id));
        link.set_switch("zoom", "positive", self.shows_only_positive);
        link.set_switch("rows", "truth", self.has_truth_in_rows);
        link.set_switch("axis", "linear", self.has_linear_axis);
    }

    fn write_defaults(&self, link: &mut Link) {
        link.set("n", &self.cohort_size.to_string());
        link.set("perday", &self.cases_a_day.to_string());
    }

    fn wording(&self) -> Wording {
        Wording::of_rates(&self.names, ["{input.sens}", "{input.spec}", "{input.prev}"])
    }

    fn caption(&self) -> String {
        let Rates { sensitivity, specificity, prevalence } = self.rates;
        let [sensitivity, specificity, prevalence] = [sensitivity, specificity, prevalence].map(print::rate);
        let rates = t!(
            "explore-caption",
            sensitivity = sensitivity,
            specificity = specificity,
            prevalence = prevalence,
            has_second = self.second_prevalence.is_some(),
            second = self.second_prevalence.map(print::rate).unwrap_or_default(),
        );
        let study = self.source.and_then(|example| example.study.as_ref());
        let source = study.map(|study| t!("explore-caption-source", citation = study.citation));
        sentences([self.names.legend(), rates, source.unwrap_or_default()])
    }

    fn results(&self) -> Vec<Hook> {
        let results =
            Hook::all_metrics(self.rates.into()).into_iter().chain(Hook::cells(self.cohort().cells()));
        results.chain(workload::hooks(self.rates.expected(self.cases_a_day as f64))).collect()
    }
}

#[cfg(test)]
impl Explore {
    pub fn from_keys(keys: &str) -> Self {
        Self::read(&mut Reader::new(&Link::parse(&format!("#/explore?{keys}"))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_survives_a_round_trip() {
        let keys = "sens=86.9&spec=99.99&prev=0.001&prev2=50&setting=second&n=200&perday=40&test=a+scan&condition=gout&zoom=positive&rows=truth&axis=linear";
        assert_eq!(Explore::from_keys(keys).link().to_string(), format!("#/explore?{keys}"));
    }
}
