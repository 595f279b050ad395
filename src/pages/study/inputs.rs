use crate::content::Hook;
use crate::content::estimates::{Reported, intervals_in_words};
use crate::link::{Inputs, Link, Reader, list, tidy_name};
use metrics::{Cell, Cells, Confidence, Counts, Estimate, Group, Metric, Probability, Rates, Undefined};
use numbers::english::{print, read};

const EXAMPLE: Counts = Counts::new(88, 45, 12, 855);
pub const MOST_SUBGROUPS: usize = 60;
pub const BETA_RANGE: (f64, f64) = (0.01, 100.0);
pub const PRECISION_RANGE: (f64, f64) = (0.1, 40.0);
const USUAL_BETA: f64 = 2.0;
const USUAL_PRECISION: f64 = 5.0;
const USUAL_MULTIPLE: f64 = 10.0;
pub const USUAL_SURVEY: [u64; 2] = [100, 1000];
/// The keys for the known test and its reference, with their usual percentages.
const KNOWN_RATES: [(&str, f64); 4] =
    [("truesens", 90.0), ("truespec", 95.0), ("refsens", 95.0), ("refspec", 99.0)];

#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    /// The counts that the user entered. With none, the subgroups are added up. Any that is still missing is the example's.
    pub entered: [Option<u64>; 4],
    pub counts: Counts,
    pub confidence: Confidence,
    /// Where the test will be used, if the user has said.
    pub prevalence: Option<Probability>,
    /// Whether the comparator is just another test.
    pub is_agreement: bool,
    pub beta: f64,
    /// The size of an imagined study, as a multiple of this one.
    pub multiple: f64,
    /// The wanted half width, in percentage points.
    pub precision: f64,
    /// The true sensitivity and specificity of a test, and then of its reference.
    pub known_rates: [Probability; 4],
    /// How many tested positive in a survey, and how many were tested.
    pub survey: [u64; 2],
    pub subgroups: Vec<(String, Counts)>,
}

impl Study {
    pub fn of(counts: Counts, confidence: Confidence) -> Self {
        Self {
            counts,
            entered: counts.0.0.map(Some),
            confidence,
            ..Self::read(&mut Reader::new(&Link::default()))
        }
    }

    pub fn set_counts(&mut self, counts: Counts) {
        (self.counts, self.entered) = (counts, counts.0.0.map(Some));
    }

    pub fn enter(&mut self, cell: Cell, count: u64) {
        if self.is_pooled() {
            self.set_counts(self.counts);
        }
        (self.counts.0[cell], self.entered[cell as usize]) = (count, Some(count));
    }

    /// Moves the counts of every table to other cells.
    pub fn rearrange(&mut self, order: [usize; 4]) {
        let moved = |counts: Counts| Counts(Cells(order.map(|cell| counts.0.0[cell])));
        if !self.is_pooled() {
            self.set_counts(moved(self.counts));
        }
        self.subgroups.iter_mut().for_each(|(_, counts)| *counts = moved(*counts));
    }

    pub fn pooled(&self) -> Counts {
        Counts::pooled(self.subgroups.iter().map(|&(_, counts)| counts))
    }

    /// Whether the main table is only the subgroups added up.
    pub fn is_pooled(&self) -> bool {
        self.entered == [None; 4] && self.pooled().people(Group::EVERYONE) > 0
    }

    pub fn is_example(&self) -> bool {
        self.entered == [None; 4] && !self.is_pooled()
    }

    /// Whether some counts are the user's, and some still the example's.
    pub fn is_mixed(&self) -> bool {
        self.entered.contains(&None) && self.entered != [None; 4]
    }

    /// Whose counts these are, unless they are all as the user entered them.
    pub fn origin(&self) -> String {
        let left: Vec<String> = Cell::ALL
            .into_iter()
            .filter(|&cell| self.entered[cell as usize].is_none())
            .map(|cell| print::count(self.counts.0[cell]))
            .collect();
        match () {
            () if self.is_example() => "These counts are a made-up example.".into(),
            () if self.is_pooled() => "These counts are the subgroups added up.".into(),
            () if self.is_mixed() => format!("Still the example’s: {}.", print::list(&left)),
            () => String::new(),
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

    pub fn report(&self, metric: Metric) -> Reported {
        let (definition, missing) = (metric.definition(), self.missing_group(metric));
        let estimate = missing.map_or_else(
            || metric.estimate(self.counts, self.confidence),
            |group| Estimate::new(Err(Undefined(group)), None, definition.unit),
        );
        Reported::new(definition.slug, estimate)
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

    /// The user's prevalence, or else the study's own.
    pub fn prevalence_in_use(&self) -> Probability {
        self.prevalence
            .filter(|_| !self.is_agreement)
            .unwrap_or(Probability::nearest(Metric::Prevalence.of(self.counts).unwrap_or(0.0)))
    }

    /// For its field, which must show the digits that the sentences do.
    pub fn prevalence_as_shown(&self) -> Probability {
        let own = self.prevalence_in_use();
        self.prevalence.or(read::rate(&print::percent(own.get())).ok()).unwrap_or(own)
    }

    /// As in "a prevalence of 2%", or "this study’s prevalence of 24.9%".
    pub fn prevalence_in_words(&self) -> String {
        match self.prevalence.filter(|_| !self.is_agreement) {
            Some(prevalence) => format!("a prevalence of {}", print::rate(prevalence)),
            None => format!("this study’s prevalence of {}", print::percent(self.prevalence_in_use().get())),
        }
    }

    pub fn rates_in_use(&self) -> Option<Rates> {
        Some(self.counts.rates()?.at(self.prevalence_in_use()))
    }

    /// Against another test, no result is true or false.
    pub fn cell_name(&self, cell: Cell) -> &'static str {
        if self.is_agreement {
            ["Both positive", "Only the test positive", "Only the comparator positive", "Both negative"]
                [cell as usize]
        } else {
            cell.name()
        }
    }

    pub fn counts_in_words(&self, counts: Counts) -> String {
        let named = Cell::ALL
            .map(|cell| format!("{} {}", self.cell_name(cell).to_lowercase(), print::count(counts.0[cell])));
        if self.is_agreement { named.join(", ") } else { counts.to_string() }
    }

    /// The metrics that have a meaning here.
    pub fn metrics(&self) -> Vec<Metric> {
        if self.is_agreement {
            vec![Metric::Sensitivity, Metric::Specificity, Metric::Accuracy, Metric::Kappa]
        } else {
            Metric::OF_A_TEST.into_iter().chain([Metric::Prevalence]).collect()
        }
    }

    /// A metric's full and short names.
    pub fn names(&self, metric: Metric) -> (&'static str, &'static str) {
        match metric {
            Metric::Sensitivity if self.is_agreement => ("Positive percent agreement", "PPA"),
            Metric::Specificity if self.is_agreement => ("Negative percent agreement", "NPA"),
            Metric::Accuracy if self.is_agreement => ("Overall agreement", "overall agreement"),
            _ => (metric.definition().name, metric.definition().short_name),
        }
    }
}

fn read_subgroups(text: &str) -> Result<Vec<(String, Counts)>, String> {
    let subgroup = |row: Vec<String>| {
        let [name, cells @ ..] =
            <[String; 5]>::try_from(row).map_err(|_| "Give each a name, TP, FP, FN and TN.")?;
        let [tp, fp, fn_, tn] = cells.map(|text| read::count(&text).map_err(String::from));
        Ok((tidy_name(&name)?, Counts::new(tp?, fp?, fn_?, tn?)))
    };
    let rows = Some(list::read(text)).filter(|rows| rows.len() <= MOST_SUBGROUPS);
    rows.ok_or(format!("There can be up to {MOST_SUBGROUPS}."))?.into_iter().map(subgroup).collect()
}

impl Inputs for Study {
    const PATH: &str = "study";

    fn read(reader: &mut Reader) -> Self {
        let entered = Cell::ALL.map(|cell| reader.count(cell.slug(), "a count", 0, Counts::LARGEST));
        let mut count = |key, usual| reader.count(key, "a count", 0, Counts::LARGEST).unwrap_or(usual);
        let study = Self {
            entered,
            counts: Counts(Cells(Cell::ALL.map(|cell| entered[cell as usize].unwrap_or(EXAMPLE.0[cell])))),
            survey: [count("positives", USUAL_SURVEY[0]), count("tested", USUAL_SURVEY[1])],
            confidence: reader.confidence(),
            prevalence: reader.rate("prev", "the prevalence"),
            is_agreement: reader.setting("against", "the comparator", &["reference", "comparator"])
                == Some(1),
            beta: reader.number("beta", "the weight", BETA_RANGE).unwrap_or(USUAL_BETA),
            multiple: reader
                .number("times", "a multiple of the study", (0.01, 1000.0))
                .unwrap_or(USUAL_MULTIPLE),
            precision: reader.number("within", "the precision", PRECISION_RANGE).unwrap_or(USUAL_PRECISION),
            known_rates: KNOWN_RATES
                .map(|(key, usual)| reader.rate(key, "a rate").unwrap_or(Probability::percent(usual))),
            subgroups: reader.value("groups", "subgroups", read_subgroups).unwrap_or_default(),
        };
        if study.is_pooled() { Self { counts: study.pooled(), ..study } } else { study }
    }

    fn write(&self, link: &mut Link) {
        Cell::ALL.iter().zip(self.entered).for_each(|(cell, count)| {
            link.set(cell.slug(), &count.map(|count| count.to_string()).unwrap_or_default())
        });
        link.set_confidence(self.confidence);
        link.set_rate("prev", self.prevalence);
        link.set_switch("against", "comparator", self.is_agreement);
        link.set_number("beta", self.beta, USUAL_BETA);
        link.set_number("times", self.multiple, USUAL_MULTIPLE);
        link.set_number("within", self.precision, USUAL_PRECISION);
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

    fn caption(&self) -> String {
        let people = print::count(self.counts.people(Group::EVERYONE));
        format!(
            "{people} people: {}. {} Rates have {}.",
            self.counts_in_words(self.counts),
            self.origin(),
            intervals_in_words(self.confidence)
        )
        .replace("  ", " ")
    }

    fn results(&self) -> Vec<Hook> {
        let reports = self.metrics().into_iter().map(|metric| self.report(metric));
        let predictive = self.predictive_values().into_iter().filter(|_| !self.is_agreement);
        reports
            .chain(predictive)
            .flat_map(|report| report.hooks())
            .chain(Hook::cells(self.counts.0))
            .chain(super::side_results(self))
            .collect()
    }
}

#[test]
fn every_key_survives_a_round_trip() {
    let text = "#/study?tp=1&fp=2&fn=3&tn=4&ci=exact&level=99&prev=7&against=comparator&beta=0.5&times=2&within=3\
        &truesens=1&truespec=2&refsens=3&refspec=4&positives=5&tested=6&groups=%22A,+b%22,1,2,3,4;,5,6,7,8";
    assert_eq!(Study::read(&mut Reader::new(&Link::parse(text))).link().to_string(), text);
}
