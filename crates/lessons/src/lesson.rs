//! The lesson file, which docs/teaching.md describes.

use serde::Deserialize;
use std::collections::BTreeMap;
use std::fmt;
use toml::Spanned;
use words::{t, test_language};

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// Its name in links and in saved progress.
    pub id: String,
    pub(crate) title: String,
    pub(crate) remember: Vec<String>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// The screen that is revealed, and that the numbers come from.
    pub link: String,
    /// Other screens to take numbers from, by name.
    pub(crate) also: BTreeMap<String, String>,
    pub(crate) scene: String,
    pub(crate) ask: String,
    pub(crate) answer: Answer,
    pub(crate) explain: String,
    source: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Answer {
    /// A result's name.
    Result(String),
    Tree,
    /// `right` counts from 0.
    Choice {
        options: Vec<String>,
        right: usize,
    },
}

/// Why some text is not a lesson. Lines count from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum LessonError {
    NotToml {
        line: usize,
    },
    /// A field is missing, unknown or of the wrong type. `detail` is the TOML reader's own explanation.
    BadField {
        line: usize,
        detail: String,
    },
    /// A step needs either `answer`, or a `right` that is one of its `choices`.
    UnclearAnswer {
        line: usize,
    },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFields {
    title: String,
    remember: Vec<String>,
    step: Vec<Spanned<StepFields>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StepFields {
    link: String,
    #[serde(default)]
    also: BTreeMap<String, String>,
    scene: String,
    ask: String,
    answer: Option<String>,
    #[serde(default)]
    choices: Vec<String>,
    /// Counts from 1.
    right: Option<usize>,
    explain: String,
    source: Option<String>,
}

impl Lesson {
    /// # Errors
    /// The first thing in the text that breaks the format.
    pub fn read(id: &str, toml_text: &str) -> Result<Self, LessonError> {
        let line_at =
            |offset: usize| 1 + toml_text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        let line_of = |error: &toml::de::Error| line_at(error.span().map_or(0, |span| span.start));
        let document = toml::Deserializer::parse(toml_text)
            .map_err(|error| LessonError::NotToml { line: line_of(&error) })?;
        let LessonFields { title, remember, step } =
            LessonFields::deserialize(document).map_err(|error| LessonError::BadField {
                line: line_of(&error),
                detail: error.message().into(),
            })?;
        let steps = step.into_iter().map(|fields| {
            let line = line_at(fields.span().start);
            Step::new(fields.into_inner()).ok_or(LessonError::UnclearAnswer { line })
        });
        Ok(Self { id: id.into(), title, remember, steps: steps.collect::<Result<_, _>>()? })
    }

    pub fn title(&self) -> String {
        test_language::apply(&self.title).into()
    }
}

impl Step {
    fn new(fields: StepFields) -> Option<Self> {
        let StepFields { link, also, scene, ask, answer, choices, right, explain, source } = fields;
        let answer = match (answer, right) {
            (Some(name), None) if name == "tree" => Answer::Tree,
            (Some(name), None) => Answer::Result(name),
            (None, Some(right)) if (1..=choices.len()).contains(&right) => {
                Answer::Choice { options: choices, right: right - 1 }
            }
            _ => return None,
        };
        Some(Self { link, also, scene, ask, answer, explain, source })
    }

    /// Every screen that the text takes numbers from.
    pub fn links(&self) -> impl Iterator<Item = &str> {
        [&self.link].into_iter().chain(self.also.values()).map(String::as_str)
    }

    /// A citation.
    pub fn source(&self) -> Option<String> {
        self.source.as_deref().map(|source| test_language::apply(source).into())
    }
}

impl fmt::Display for LessonError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::NotToml { line } => t!("learn-file-not-toml", line = line.to_string()),
            Self::BadField { line, detail } => {
                t!("learn-file-bad-field", line = line.to_string(), detail = detail)
            }
            Self::UnclearAnswer { line } => t!("learn-file-unclear-answer", line = line.to_string()),
        })
    }
}

impl std::error::Error for LessonError {}
