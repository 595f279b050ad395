//! A step's one slider, which rewrites keys of its link.

use crate::{Input, Screens, Step, Task, UnknownName};
use serde::{Deserialize, Serialize};
use words::{Text, test_language};

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MoveFields {
    key: OneOrMore,
    pub label: String,
    values: Vec<OneOrMore>,
    pub reads: String,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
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
    /// It has at least two values.
    pub(crate) fields: MoveFields,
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

impl MoveFields {
    pub fn stops(&self) -> usize {
        self.values.len()
    }

    /// Each stop, as `key=value` for each key.
    fn pairs(&self) -> impl Iterator<Item = Vec<String>> {
        let pair = |(key, value)| format!("{key}={value}");
        self.values.iter().map(move |values| self.key.all().iter().zip(values.all()).map(pair).collect())
    }
}

impl Move {
    pub(crate) fn new(fields: MoveFields, link: &str) -> Option<Self> {
        let (_, query) = link.split_once('?')?;
        let is_even = fields.values.iter().all(|values| values.all().len() == fields.key.all().len());
        let start =
            fields.pairs().position(|stop| stop.iter().all(|pair| query.split('&').any(|it| it == pair)))?;
        (is_even && fields.stops() > 1).then_some(Self { fields, start })
    }

    pub fn label(&self) -> String {
        test_language::apply(&self.fields.label).into()
    }

    pub(crate) fn moves(&self, input: &Input) -> bool {
        self.fields.key.all().iter().any(|key| input.is_in_key(key))
    }

    /// A link at each stop.
    fn links(&self, link: &str) -> Vec<String> {
        let (page, query) = link.split_once('?').unwrap_or((link, ""));
        let is_moved =
            |pair: &str| self.fields.key.all().iter().any(|key| pair.split('=').next() == Some(key));
        let kept = || query.split('&').filter(|pair| !is_moved(pair)).map(String::from);
        let link_at = |stop: Vec<String>| stop.into_iter().chain(kept()).collect::<Vec<_>>().join("&");
        self.fields.pairs().map(|stop| format!("{page}?{}", link_at(stop))).collect()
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
    pub fn stops(&self, screens: &dyn Screens) -> Result<Vec<Stop>, UnknownName> {
        let Some(slider) = self.slider() else { return Ok(Vec::new()) };
        let stop = |link: &String| {
            let mut moved = self.clone();
            moved.link.clone_from(link);
            let reads = moved.fill(&slider.fields.reads, screens)?.to_string();
            Ok(Stop { reads, explanation: moved.explanation(screens)?, link: moved.link })
        };
        slider.links(&self.link).iter().map(stop).collect()
    }
}
