//! The lesson file, which docs/teaching.md describes.

use crate::Move;
use crate::moving::MoveFields;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fmt;
use toml::Spanned;
use words::{t, test_language};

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

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// Its name in links and in saved progress.
    pub id: String,
    pub(crate) title: String,
    pub(crate) question: String,
    part: String,
    /// One of [`PICTURES`].
    pub picture: Option<String>,
    /// The glossary terms that it introduces.
    pub teaches: Vec<String>,
    pub(crate) remember: Vec<String>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// The screen that the numbers come from.
    pub link: String,
    has_figure: bool,
    /// Other screens to take numbers from, by name.
    pub(crate) also: BTreeMap<String, String>,
    pub(crate) title: String,
    pub(crate) scene: String,
    pub(crate) task: Task,
    /// For each named mistake, the result that it leads to.
    pub(crate) slips: BTreeMap<String, String>,
    pub(crate) hint: String,
    pub(crate) explain: String,
    source: Option<String>,
}

/// What the learner does at a step.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Task {
    Read,
    Move(Move),
    Answer { ask: String, answer: Answer, given: Option<String> },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Answer {
    /// A result's name.
    Result(String),
    Tree,
    /// `right` counts from 0. There is a reason for each option, or for none.
    Choice {
        options: Vec<String>,
        right: usize,
        reasons: Vec<String>,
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
    UnknownPicture {
        line: usize,
    },
    /// A step has a part of a question, but no `ask`.
    NothingAsked {
        line: usize,
    },
    /// A question needs either `answer`, or a `right` that is one of its `choices`.
    UnclearAnswer {
        line: usize,
    },
    /// `reasons` and `choices` differ in number.
    UnevenReasons {
        line: usize,
    },
    /// A `move` is on a question, or its `values` do not fit its `key` and the step's link.
    UnclearMove {
        line: usize,
    },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFields {
    title: String,
    #[serde(default)]
    question: String,
    #[serde(default)]
    part: String,
    picture: Option<Spanned<String>>,
    #[serde(default)]
    teaches: Vec<String>,
    remember: Vec<String>,
    step: Vec<Spanned<StepFields>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StepFields {
    #[serde(default)]
    title: String,
    link: String,
    figure: Option<bool>,
    #[serde(default)]
    also: BTreeMap<String, String>,
    scene: String,
    #[serde(rename = "move")]
    slider: Option<MoveFields>,
    given: Option<String>,
    ask: Option<String>,
    answer: Option<String>,
    #[serde(default)]
    choices: Vec<String>,
    #[serde(default)]
    reasons: Vec<String>,
    /// Counts from 1.
    right: Option<usize>,
    #[serde(default)]
    slips: BTreeMap<String, String>,
    #[serde(default)]
    hint: String,
    #[serde(default)]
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
        let LessonFields { title, question, part, picture, teaches, remember, step } =
            LessonFields::deserialize(document).map_err(|error| LessonError::BadField {
                line: line_of(&error),
                detail: error.message().into(),
            })?;
        if let Some(unknown) = picture.as_ref().filter(|name| !PICTURES.contains(&name.get_ref().as_str())) {
            return Err(LessonError::UnknownPicture { line: line_at(unknown.span().start) });
        }
        let steps =
            step.into_iter().map(|fields| Step::new(line_at(fields.span().start), fields.into_inner()));
        let (picture, steps) = (picture.map(Spanned::into_inner), steps.collect::<Result<_, _>>()?);
        Ok(Self { id: id.into(), title, question, part, picture, teaches, remember, steps })
    }

    pub fn title(&self) -> String {
        test_language::apply(&self.title).into()
    }

    /// The one line on its card. It may be empty.
    pub fn question(&self) -> String {
        test_language::apply(&self.question).into()
    }

    /// The heading that its card stands under. It may be empty.
    pub fn part(&self) -> String {
        test_language::apply(&self.part).into()
    }
}

impl Step {
    fn new(line: usize, fields: StepFields) -> Result<Self, LessonError> {
        let StepFields { title, link, figure, also, scene, slider, hint, explain, source, .. } = fields;
        let StepFields { given, ask, answer, choices, reasons, right, slips, .. } = fields;
        if !reasons.is_empty() && reasons.len() != choices.len() {
            return Err(LessonError::UnevenReasons { line });
        }
        let task = match (ask, slider) {
            (Some(_), Some(_)) => return Err(LessonError::UnclearMove { line }),
            (Some(ask), None) => {
                let answer = match (answer, right) {
                    (Some(name), None) if name == "tree" => Answer::Tree,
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
        Ok(Self {
            link,
            has_figure: figure != Some(false),
            also,
            title,
            scene,
            task,
            slips,
            hint,
            explain,
            source,
        })
    }

    /// Every screen that the step shows or takes numbers from.
    pub fn links(&self) -> impl Iterator<Item = &str> {
        [&self.link].into_iter().chain(self.also.values()).map(String::as_str).chain(self.given())
    }

    /// The link to show. A question keeps it back until it is answered.
    pub fn figure(&self) -> Option<&str> {
        self.has_figure.then_some(self.link.as_str())
    }

    /// A link to work from, until the question is answered.
    pub fn given(&self) -> Option<&str> {
        let Task::Answer { given, .. } = &self.task else { return None };
        given.as_deref()
    }

    pub fn is_question(&self) -> bool {
        self.answer().is_some()
    }

    pub(crate) fn answer(&self) -> Option<&Answer> {
        let Task::Answer { answer, .. } = &self.task else { return None };
        Some(answer)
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
            Self::UnknownPicture { line } => {
                t!("learn-file-unknown-picture", line = line.to_string(), pictures = PICTURES.join(", "))
            }
            Self::NothingAsked { line } => t!("learn-file-nothing-asked", line = line.to_string()),
            Self::UnclearAnswer { line } => t!("learn-file-unclear-answer", line = line.to_string()),
            Self::UnevenReasons { line } => t!("learn-file-uneven-reasons", line = line.to_string()),
            Self::UnclearMove { line } => t!("learn-file-unclear-move", line = line.to_string()),
        })
    }
}

impl std::error::Error for LessonError {}
