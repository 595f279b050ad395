//! The levels in a link. docs/links.md describes the keys.

use super::examples::{EXAMPLES, Example};
use super::inputs::{Levels, MOST_PRETESTS};
use super::level::{Level, read_ratio};
use crate::state::Inputs;
use crate::state::link::{Link, Reader, list, tidy_name};
use lessons::Wording;
use metrics::Probability;
use metrics::levels::{LevelCounts, ResultLevels};
use words::bedside::THRESHOLD_KEYS;
use words::{Hook, print, read, sentences, t};

const NO_THRESHOLD: &str = "none";
const FORMS: [&str; 2] = ["counts", "ratios"];

/// One item for each level. `count` is how many levels another key has given.
fn each_level<T>(
    text: &str,
    count: Option<usize>,
    item: impl Fn(&str) -> Result<T, String>,
) -> Result<Vec<T>, String> {
    let items = list::read(text).concat();
    match count {
        Some(count) if items.len() != count => {
            Err(t!("levels-link-uneven", count = count, given = items.len()))
        }
        _ if !(ResultLevels::FEWEST..=ResultLevels::MOST).contains(&items.len()) => {
            Err(t!("levels-how-many", count = items.len(), most = ResultLevels::MOST))
        }
        _ => items.iter().map(|text| item(text)).collect(),
    }
}

pub fn read_pretests(text: &str, most: usize) -> Result<Vec<Probability>, String> {
    let rates: Vec<_> = text.split([',', ';']).map(read::rate).collect::<Result<_, _>>()?;
    if rates.len() > most { Err(t!("link-too-many", most = most)) } else { Ok(rates) }
}

/// The link's own levels, and whether their counts are in use.
fn read_figures(reader: &mut Reader) -> Option<(Vec<Level>, bool)> {
    let is_paired = reader.has("d") == reader.has("h");
    let counts = |count| {
        move |text: &str| {
            if is_paired { each_level(text, count, read::count) } else { Err(t!("levels-link-unpaired")) }
        }
    };
    let diseased = reader.value("d", counts(None));
    let healthy = reader.value("h", counts(diseased.as_ref().map(Vec::len)));
    let (counts, form) = (diseased.zip(healthy), reader.setting("use", &FORMS));
    let count = counts.as_ref().map(|(diseased, _)| diseased.len());
    let ratios = reader.value("lr", |text| match (count, form) {
        (Some(_), None) => Err(t!("levels-link-both")),
        _ => each_level(text, count, read_ratio),
    });
    let mut levels = vec![Level::default(); count.or(ratios.as_ref().map(Vec::len))?];
    let is_counted = form.map_or(counts.is_some(), |form| form == 0);
    let (diseased, healthy) = counts.unwrap_or_default();
    for (level, (diseased, healthy)) in levels.iter_mut().zip(diseased.into_iter().zip(healthy)) {
        level.counts = LevelCounts { diseased, healthy };
    }
    levels.iter_mut().zip(ratios.unwrap_or_default()).for_each(|(level, ratio)| level.ratio = ratio);
    Some((levels, is_counted))
}

impl Levels {
    /// Whether a plain number finds the patient's level.
    fn has_plain_measurement(&self) -> bool {
        self.value.parse::<f64>().is_ok() && self.find(&self.value) == Ok(self.result)
    }

    fn write_figures(&self, link: &mut Link) {
        let mut set = |key, is_wanted: bool, item: fn(&Level) -> String| {
            let items = is_wanted.then(|| list::write(&[self.levels.iter().map(item).collect()]));
            link.set(key, &items.unwrap_or_default());
        };
        let has = |holds: fn(&Level) -> bool| self.levels.iter().any(holds);
        let has_counts = self.is_counted || has(|level| level.counts != LevelCounts::default());
        let has_ratios = !self.is_counted || has(|level| level.ratio.is_some());
        set("d", has_counts, |level| level.counts.diseased.to_string());
        set("h", has_counts, |level| level.counts.healthy.to_string());
        set("lr", has_ratios, |level| level.ratio.map(|ratio| ratio.to_string()).unwrap_or_default());
        set("names", has(|level| !level.name.is_empty()), |level| level.name.clone());
        link.set_switch("use", FORMS[usize::from(!self.is_counted)], has_counts && has_ratios);
    }
}

impl Inputs for Levels {
    const PATH: &str = "levels";

    fn read(reader: &mut Reader) -> Self {
        let ids = EXAMPLES.each_ref().map(|example| example.id);
        let example = reader.setting("example", &ids).and_then(|place| EXAMPLES.get(place));
        let mut inputs = match read_figures(reader) {
            Some((levels, is_counted)) => Self { example, ..Self::own(levels, is_counted) },
            None => Self::like(example.unwrap_or(Example::D_DIMER)),
        };
        let count = inputs.levels.len();
        let names = reader.value("names", |text| each_level(text, Some(count), tidy_name));
        inputs.levels.iter_mut().zip(names.unwrap_or_default()).for_each(|(level, name)| level.name = name);
        (inputs.names, inputs.unit) = (reader.names(), reader.name("unit"));
        if let Some(pretests) = reader.value("pre", |text| read_pretests(text, MOST_PRETESTS)) {
            inputs.pretests = pretests;
        }
        let result = reader.count("result", 1, count as u64).map(|number| number as usize - 1);
        let value = reader
            .value("value", |text| Ok((result.map_or_else(|| inputs.find(text), Ok)?, tidy_name(text)?)));
        if let Some(given) = value.or(result.map(|level| (level, String::new()))) {
            (inputs.result, inputs.value) = given;
        }
        let threshold = |text: &str| (text != NO_THRESHOLD).then(|| read::rate(text)).transpose();
        inputs.own_thresholds = THRESHOLD_KEYS.map(|key| reader.value(key, threshold));
        inputs.cut = reader.count("cut", 2, count as u64).map(|number| number as usize - 1);

        inputs
    }

    fn write(&self, link: &mut Link) {
        link.set("example", self.example.map_or("", |example| example.id));
        if self.source().is_none_or(|example| example.levels() != self.levels) {
            self.write_figures(link);
        }
        link.set_names(&self.names);
        link.set("unit", &self.unit);
        link.set(
            "pre",
            &self.pretests.iter().map(|&rate| print::link_percent(rate)).collect::<Vec<_>>().join(","),
        );
        link.set("result", &(self.result + 1).to_string());
        link.set("value", &self.value);
        for (key, threshold) in THRESHOLD_KEYS.into_iter().zip(self.own_thresholds) {
            let text = threshold.map(|rate| rate.map_or(NO_THRESHOLD.into(), print::link_percent));
            link.set(key, &text.unwrap_or_default());
        }
        link.set("cut", &self.cut.map(|cut| (cut + 1).to_string()).unwrap_or_default());
    }

    fn write_defaults(&self, link: &mut Link) {
        self.write_figures(link);
        // The form that is not in use is only kept in case the user goes back to it.
        let unused: &[&str] = if self.is_counted { &["lr"] } else { &["d", "h"] };
        unused.iter().for_each(|key| link.set(key, ""));
        link.set(if self.has_plain_measurement() { "result" } else { "value" }, "");
    }

    fn wording(&self) -> Wording {
        let measured =
            || [&self.shown_names().test, "{input.value}", self.shown_unit()].join(" ").trim().into();
        let scene = words::text!(
            "levels-quiz-scene",
            pretest = "{input.prev}",
            condition = self.shown_names().condition(),
            result = if self.has_plain_measurement() { measured() } else { self.result_name() },
            ratio = "{lr}",
        );
        Wording {
            scene: Some(scene.to_string()),
            items: (0..self.levels.len()).map(|level| self.name(level)).collect(),
            ..Wording::default()
        }
    }

    fn caption(&self) -> String {
        let patient =
            t!("levels-caption", pretest = print::rate(self.pretest()), result = self.result_name());
        sentences([self.shown_names().legend(), patient])
    }

    fn results(&self) -> Vec<Hook> {
        let estimates = (0..self.levels.len()).map(|level| self.reported_ratio(level)).chain(self.auc());
        let own_ratio = Hook::new("lr", self.ratio(self.result).value.ok());
        [self.posttest_hook(), own_ratio]
            .into_iter()
            .chain(estimates.flat_map(|estimate| estimate.hooks()))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(keys: &str) -> (Levels, Vec<String>) {
        let link = Link::parse(&format!("#/levels?{keys}"));
        let mut reader = Reader::new(&link);
        (Levels::read(&mut reader), reader.finish().into_iter().map(|problem| problem.message).collect())
    }

    #[test]
    fn every_link_survives_being_written_again() {
        for keys in [
            "",
            "result=2&testat=none",
            "example=ferritin&value=12&cut=3",
            "example=ferritin&d=8,7,23,46&h=108,27,13,2",
            "lr=1/16,,inf,1.125&names=%22a,+b%22,,c;d",
            "d=1,2&h=3,4&lr=0.5,2&use=ratios&unit=U/L&pre=1,2",
            "lr=,",
        ] {
            let (inputs, problems) = open(keys);
            assert_eq!(problems, [""; 0], "{keys}");
            assert_eq!(Levels::read(&mut Reader::new(&inputs.link())), inputs, "{keys}");
        }
    }

    #[test]
    fn a_hand_made_link_takes_nothing_from_the_example() {
        let (inputs, _) = open("lr=0.0625,0.125,0.25,0.5,1,2,4,8");
        assert_eq!((inputs.source(), inputs.thresholds(), inputs.shown_unit()), (None, [None; 2], ""));
        assert_eq!((inputs.shown_names(), inputs.name(0)), (Default::default(), "Level 1".into()));
    }

    #[test]
    fn a_bad_link_names_its_fault() {
        for (keys, fault) in [
            ("d=1,2", "both d and h"),
            ("d=1,2&h=1,2,3", "2 levels, and this list has 3"),
            ("d=1&h=1", "2 to 12"),
            ("d=1,2&h=1,2&lr=1,2", "not both"),
            ("lr=1,-2", "likelihood ratio"),
            ("result=9", "result=9"),
            ("value=499.5", "between “250–499” and “500–749”"),
            ("value=0.62+mg/L", "in ng/mL"),
        ] {
            assert!(open(keys).1.concat().contains(fault), "{keys}: {:?}", open(keys).1);
        }
    }

    #[test]
    fn each_example_opens_on_the_level_of_its_measurement() {
        for inputs in EXAMPLES.iter().map(Levels::like) {
            assert_eq!(inputs.is_measured(), !inputs.value.is_empty());
            assert_eq!(inputs.shown_value(), inputs.value);
        }
    }
}
