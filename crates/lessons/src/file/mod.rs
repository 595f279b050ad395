//! The lesson file, which docs/lesson-files.md describes.

mod error;
mod packed;

pub use error::LessonError;

use crate::moving::MoveFields;
use crate::variants::Range;
use crate::{Answer, Lesson, Move, Step, Task};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use toml::Spanned;

pub const MOST_STEPS: usize = 100;
pub const LARGEST_FILE: usize = 200_000;
/// For a step's choices, its other screens, its ranges and its slider's values.
pub const LONGEST_LIST: usize = 30;

/// The illustrations that a lesson's card may have.
pub const PICTURES: [&str; 14] = [
    "table",
    "accuracy",
    "positive",
    "clinic",
    "likelihood",
    "thresholds",
    "vocabulary",
    "intervals",
    "averages",
    "reference",
    "appraisal",
    "levels",
    "rounds",
    "readers",
];

const TREE: &str = "tree";

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct LessonFields {
    title: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    question: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    part: String,
    picture: Option<Spanned<String>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    teaches: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    remember: Vec<String>,
    step: Vec<Spanned<StepFields>>,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct StepFields {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    title: String,
    link: String,
    figure: Option<bool>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    also: BTreeMap<String, String>,
    scene: String,
    #[serde(rename = "move")]
    slider: Option<MoveFields>,
    given: Option<String>,
    ask: Option<String>,
    answer: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    choices: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    reasons: Vec<String>,
    /// Counts from 1.
    right: Option<usize>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    slips: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    hint: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    explain: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    source: String,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    vary: BTreeMap<String, Range>,
}

impl Lesson {
    /// # Errors
    /// The first thing in the text that breaks the format or its limits.
    pub fn read(id: &str, toml_text: &str) -> Result<Self, LessonError> {
        if toml_text.len() > LARGEST_FILE {
            return Err(LessonError::TooLarge);
        }
        let line_at =
            |offset: usize| 1 + toml_text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        let line_of = |error: &toml::de::Error| line_at(error.span().map_or(0, |span| span.start));
        let document = toml::Deserializer::parse(toml_text)
            .map_err(|error| LessonError::NotToml { line: line_of(&error) })?;
        let LessonFields { title, question, part, picture, teaches, remember, step } =
            LessonFields::deserialize(document).map_err(|error| LessonError::BadField {
                line: line_of(&error),
                detail: error.message().chars().take(300).collect(),
            })?;
        if let Some(unknown) = picture.as_ref().filter(|name| !PICTURES.contains(&name.get_ref().as_str())) {
            return Err(LessonError::UnknownPicture { line: line_at(unknown.span().start) });
        }
        if !(1..=MOST_STEPS).contains(&step.len()) {
            return Err(LessonError::StepCount(step.len()));
        }
        let steps = step.into_iter().map(|fields| {
            let line = line_at(fields.span().start);
            fields.into_inner().step(line)
        });
        let (picture, steps) = (picture.map(Spanned::into_inner), steps.collect::<Result<_, _>>()?);
        Ok(Self { id: id.into(), title, question, part, picture, teaches, remember, steps })
    }

    /// It tells one lesson from another, and from its own variants.
    pub fn fingerprint(&self) -> u32 {
        crc32fast::hash(self.write().as_bytes())
    }

    /// The file that [`Self::read`] takes.
    pub fn write(&self) -> String {
        let Self { title, question, part, picture, teaches, remember, steps, .. } = self.clone();
        let picture = picture.map(|name| Spanned::new(0..0, name));
        let step = steps.into_iter().map(|step| Spanned::new(0..0, step.into())).collect();
        // TOML can hold every one of these types.
        toml::to_string(&LessonFields { title, question, part, picture, teaches, remember, step })
            .unwrap_or_default()
    }
}

impl StepFields {
    fn step(self, line: usize) -> Result<Step, LessonError> {
        let Self { title, link, figure, also, scene, slider, hint, explain, source, vary, .. } = self;
        let Self { given, ask, answer, choices, reasons, right, slips, .. } = self;
        let stops = slider.as_ref().map_or(0, MoveFields::stops);
        if [choices.len(), also.len(), vary.len(), stops].iter().any(|&length| length > LONGEST_LIST) {
            return Err(LessonError::LongList { line });
        }
        if !reasons.is_empty() && reasons.len() != choices.len() {
            return Err(LessonError::UnevenReasons { line });
        }
        if !vary.values().all(|range| range.is_sound()) {
            return Err(LessonError::UnclearRange { line });
        }
        let task = match (ask, slider) {
            (Some(_), Some(_)) => return Err(LessonError::UnclearMove { line }),
            (Some(ask), None) => {
                let answer = match (answer, right) {
                    (Some(name), None) if name == TREE => Answer::Tree,
                    (Some(name), None) => Answer::Result(name),
                    (None, Some(right)) if (1..=choices.len()).contains(&right) => {
                        Answer::Choice { options: choices, right: right - 1, reasons }
                    }
                    _ => return Err(LessonError::UnclearAnswer { line }),
                };
                Task::Answer { ask, answer, given }
            }
            (None, _) if given.is_some() || answer.is_some() || right.is_some() || !choices.is_empty() => {
                return Err(LessonError::NothingAsked { line });
            }
            (None, Some(slider)) => {
                Task::Move(Move::new(slider, &link).ok_or(LessonError::UnclearMove { line })?)
            }
            (None, None) => Task::Read,
        };
        let has_figure = figure != Some(false);
        Ok(Step { link, has_figure, also, title, scene, task, slips, hint, explain, source, ranges: vary })
    }
}

impl From<Step> for StepFields {
    fn from(step: Step) -> Self {
        let Step { link, has_figure, also, title, scene, task, slips, hint, explain, source, ranges } = step;
        let task = match task {
            Task::Read => Self::default(),
            Task::Move(slider) => Self { slider: Some(slider.fields), ..Self::default() },
            Task::Answer { ask, answer, given } => {
                let question = Self { ask: Some(ask), given, ..Self::default() };
                match answer {
                    Answer::Result(name) => Self { answer: Some(name), ..question },
                    Answer::Tree => Self { answer: Some(TREE.into()), ..question },
                    Answer::Choice { options, right, reasons } => {
                        Self { choices: options, right: Some(right + 1), reasons, ..question }
                    }
                }
            }
        };
        let figure = (!has_figure).then_some(false);
        Self { link, figure, also, title, scene, slips, hint, explain, source, vary: ranges, ..task }
    }
}
