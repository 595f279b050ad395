use super::{LARGEST_FILE, LONGEST_LIST, MOST_STEPS, PICTURES};
use std::fmt;
use words::t;

/// Why some text is not a lesson. Lines count from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum LessonError {
    TooLarge,
    /// It has no steps, or too many.
    StepCount(usize),
    /// A link's lesson has lost or changed some of its characters.
    DamagedLink,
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
    LongList {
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
    UnclearRange {
        line: usize,
    },
}

impl fmt::Display for LessonError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::TooLarge => t!("learn-file-too-large", kilobytes = LARGEST_FILE / 1000),
            Self::StepCount(count) => t!("learn-file-step-count", count = *count, most = MOST_STEPS),
            Self::DamagedLink => t!("learn-file-damaged-link"),
            Self::NotToml { line } => t!("learn-file-not-toml", line = line.to_string()),
            Self::BadField { line, detail } => {
                t!("learn-file-bad-field", line = line.to_string(), detail = detail)
            }
            Self::UnknownPicture { line } => {
                t!("learn-file-unknown-picture", line = line.to_string(), pictures = PICTURES.join(", "))
            }
            Self::LongList { line } => {
                t!("learn-file-long-list", line = line.to_string(), most = LONGEST_LIST)
            }
            Self::NothingAsked { line } => t!("learn-file-nothing-asked", line = line.to_string()),
            Self::UnclearAnswer { line } => t!("learn-file-unclear-answer", line = line.to_string()),
            Self::UnevenReasons { line } => t!("learn-file-uneven-reasons", line = line.to_string()),
            Self::UnclearMove { line } => t!("learn-file-unclear-move", line = line.to_string()),
            Self::UnclearRange { line } => t!("learn-file-unclear-range", line = line.to_string()),
        })
    }
}

impl std::error::Error for LessonError {}
