//! A step's one slider, which rewrites keys of its link.

use crate::lesson::Task;
use crate::{Screens, Step, UnknownName};
use serde::Deserialize;
use words::{Text, test_language};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MoveFields {
    key: OneOrMore,
    label: String,
    values: Vec<OneOrMore>,
    reads: String,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected text in quotation marks, or a list of such texts")]
enum OneOrMore {
    One(String),
    More(Vec<String>),
}

impl OneOrMore {
    fn all(&self) -> &[String] {
        match self {
            Self::One(text) => std::slice::from_ref(text),
            Self::More(texts) => texts,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    pub(crate) label: String,
    pub(crate) reads: String,
    /// The step's link at each stop. There are at least two.
    links: Vec<String>,
    /// The stop that is the link as written.
    pub start: usize,
}

/// What a step shows while its slider is at one value.
#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    pub link: String,
    /// The value in words.
    pub reads: String,
    pub explanation: Vec<Text>,
}

impl Move {
    pub(crate) fn new(MoveFields { key, label, values, reads }: MoveFields, link: &str) -> Option<Self> {
        let (page, query) = link.split_once('?').unwrap_or((link, ""));
        let (moved, kept): (Vec<&str>, Vec<&str>) = query.split('&').partition(|pair| {
            pair.split_once('=').is_some_and(|(name, _)| key.all().iter().any(|key| key == name))
        });
        let pairs = |value: &OneOrMore| -> Option<Vec<String>> {
            let pairs = key.all().iter().zip(value.all()).map(|(key, value)| format!("{key}={value}"));
            (value.all().len() == key.all().len()).then(|| pairs.collect())
        };
        let stops: Vec<_> = values.iter().map(pairs).collect::<Option<_>>()?;
        let start = stops.iter().position(|stop| stop.iter().all(|pair| moved.contains(&pair.as_str())))?;
        let link_at = |stop: &Vec<String>| {
            let pairs: Vec<_> = stop.iter().map(String::as_str).chain(kept.iter().copied()).collect();
            format!("{page}?{}", pairs.join("&"))
        };
        (stops.len() > 1).then(|| Self { label, reads, links: stops.iter().map(link_at).collect(), start })
    }

    pub fn label(&self) -> String {
        test_language::apply(&self.label).into()
    }
}

impl Step {
    pub fn slider(&self) -> Option<&Move> {
        let Task::Move(slider) = &self.task else { return None };
        Some(slider)
    }

    /// One for each of the slider's values, and none without a slider.
    ///
    /// # Errors
    /// The first name that no screen gives.
    pub fn stops(&self, screens: &impl Screens) -> Result<Vec<Stop>, UnknownName> {
        let Some(slider) = self.slider() else { return Ok(Vec::new()) };
        let stop = |link: &String| {
            let mut moved = self.clone();
            moved.link.clone_from(link);
            let reads = moved.fill(&slider.reads, screens)?.to_string();
            Ok(Stop { reads, explanation: moved.explanation(screens)?, link: moved.link })
        };
        slider.links.iter().map(stop).collect()
    }
}
