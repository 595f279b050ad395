//! How a study is kept in a link, and what a host page is told of it.

use super::{BETA_RANGE, MOST_SUBGROUPS, PRECISION_RANGE, Study, USUAL_SURVEY};
use crate::state::link::{Link, Reader, list, tidy_name};
use crate::state::{Inputs, subgroups};
use lessons::Wording;
use metrics::{Cell, Cells, Counts, Probability};
use words::estimates::intervals_in_words;
use words::{Grid, Hook, read, sentences, t};

const EXAMPLE: Counts = Counts::new(88, 45, 12, 855);
const INDETERMINATE: [&str; 2] = ["id", "ih"];
const EXPECTED: [&str; 2] = ["expsens", "expspec"];
const USUAL_BETA: f64 = 2.0;
const USUAL_PRECISION: f64 = 5.0;
const USUAL_MULTIPLE: f64 = 10.0;
/// The keys for the known test and its reference, with their usual percentages.
pub const KNOWN_RATES: [(&str, f64); 4] =
    [("truesens", 90.0), ("truespec", 95.0), ("refsens", 95.0), ("refspec", 99.0)];

impl Inputs for Study {
    const PATH: &str = "study";

    fn read(reader: &mut Reader) -> Self {
        let entered = Cell::ALL.map(|cell| reader.count(cell.slug(), 0, Counts::LARGEST));
        let entered_indeterminate = INDETERMINATE.map(|key| reader.count(key, 0, Counts::LARGEST));
        let mut count = |key, usual| reader.count(key, 0, Counts::LARGEST).unwrap_or(usual);
        let study = Self {
            entered,
            entered_indeterminate,
            counts: Counts(Cells(Cell::ALL.map(|cell| entered[cell as usize].unwrap_or(EXAMPLE.0[cell])))),
            survey: [count("positives", USUAL_SURVEY[0]), count("tested", USUAL_SURVEY[1])],
            confidence: reader.confidence(),
            prevalence: reader.rate("prev"),
            is_agreement: reader.setting("against", &["reference", "comparator"]) == Some(1),
            beta: reader.number("beta", BETA_RANGE).unwrap_or(USUAL_BETA),
            multiple: reader.number("times", (0.01, 1000.0)).unwrap_or(USUAL_MULTIPLE),
            precision: reader.number("within", PRECISION_RANGE).unwrap_or(USUAL_PRECISION),
            expected: EXPECTED.map(|key| reader.rate(key)),
            known_rates: KNOWN_RATES
                .map(|(key, usual)| reader.rate(key).unwrap_or(Probability::percent(usual))),
            subgroups: reader.value("groups", read_subgroups).unwrap_or_default(),
        };
        if study.is_pooled() { Self { counts: study.pooled(), ..study } } else { study }
    }

    fn write(&self, link: &mut Link) {
        let cells = Cell::ALL.map(Cell::slug).into_iter().zip(self.entered);
        for (key, count) in cells.chain(INDETERMINATE.into_iter().zip(self.entered_indeterminate)) {
            link.set(key, &count.map(|count| count.to_string()).unwrap_or_default());
        }
        link.set_confidence(self.confidence);
        link.set_rate("prev", self.prevalence);
        link.set_switch("against", "comparator", self.is_agreement);
        link.set_number("beta", self.beta, USUAL_BETA);
        link.set_number("times", self.multiple, USUAL_MULTIPLE);
        link.set_number("within", self.precision, USUAL_PRECISION);
        EXPECTED.into_iter().zip(self.expected).for_each(|(key, rate)| link.set_rate(key, rate));
        for ((key, usual), rate) in KNOWN_RATES.into_iter().zip(self.known_rates) {
            link.set_rate(key, Some(rate).filter(|&rate| rate != Probability::percent(usual)));
        }
        for (key, count) in ["positives", "tested"].into_iter().zip(self.survey) {
            link.set_switch(key, &count.to_string(), self.survey != USUAL_SURVEY);
        }
        let row = |(name, counts): &(String, Counts)| {
            [name.clone()].into_iter().chain(counts.0.0.map(|count| count.to_string())).collect()
        };
        link.set("groups", &list::write(&self.subgroups.iter().map(row).collect::<Vec<_>>()));
    }

    fn write_defaults(&self, link: &mut Link) {
        let is_sum = !self.subgroups.is_empty() && self.counts == self.pooled();
        for cell in Cell::ALL {
            link.set_switch(cell.slug(), &self.counts.0[cell].to_string(), !is_sum);
        }
        let survey = ["positives", "tested"].into_iter().zip(self.survey.map(|count| count as f64));
        for (key, number) in [("beta", self.beta), ("times", self.multiple), ("within", self.precision)]
            .into_iter()
            .chain(survey)
        {
            link.set(key, &number.to_string());
        }
        KNOWN_RATES
            .into_iter()
            .zip(self.known_rates)
            .for_each(|((key, _), rate)| link.set_rate(key, Some(rate)));
    }

    fn wording(&self) -> Wording {
        Wording {
            items: self.named_subgroups().into_iter().map(|(name, _)| name).collect(),
            ..Wording::default()
        }
    }

    fn caption(&self) -> String {
        let intervals = intervals_in_words(self.confidence);
        sentences([self.counts_caption(), t!("study-caption-intervals", intervals = intervals)])
    }

    fn results(&self) -> Vec<Hook> {
        let reports = self.metrics().into_iter().map(|metric| self.report(metric));
        let predictive = self.predictive_values().into_iter().filter(|_| !self.is_agreement);
        let (names, measures) = self.by_subgroup();
        let tables =
            [self.enrolment(), self.apparent_accuracy(), subgroups::grid(String::new(), &names, &measures)];
        let indeterminate = self.has_indeterminate().then(|| self.indeterminate_grid());
        reports
            .chain(predictive)
            .flat_map(|report| report.hooks())
            .chain(Hook::cells(self.counts.0))
            .chain(tables.into_iter().chain(indeterminate).flat_map(Grid::hooks))
            .chain(self.subgroup_finding().tests().0.into_iter().filter_map(|phrase| phrase.hook))
            .collect()
    }
}

fn read_subgroups(text: &str) -> Result<Vec<(String, Counts)>, String> {
    let subgroup = |row: Vec<String>| {
        let [name, cells @ ..] = <[String; 5]>::try_from(row).map_err(|_| t!("study-link-subgroups"))?;
        let [tp, fp, fn_, tn] = cells.map(|text| read::count(&text));
        Ok((tidy_name(&name)?, Counts::new(tp?, fp?, fn_?, tn?)))
    };
    let rows = list::read(text);
    if rows.len() > MOST_SUBGROUPS {
        return Err(t!("link-too-many", most = MOST_SUBGROUPS));
    }
    rows.into_iter().map(subgroup).collect()
}

#[test]
fn every_key_survives_a_round_trip() {
    let text = "#/study?tp=1&fp=2&fn=3&tn=4&id=0&ih=9&ci=exact&level=99&prev=7&against=comparator&beta=0.5&times=2\
        &within=3&expsens=80&expspec=70&truesens=1&truespec=2&refsens=3&refspec=4&positives=5&tested=6\
        &groups=%22A,+b%22,1,2,3,4;,5,6,7,8";
    assert_eq!(Study::read(&mut Reader::new(&Link::parse(text))).link().to_string(), text);
}
