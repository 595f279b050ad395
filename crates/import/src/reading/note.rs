use super::Choice;
use numbers::english::print::{self, quoted, quoted_list};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Something that was done to the rows. It prints as a whole sentence, for the page and the results paragraph.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Note {
    Spellings(Vec<String>),
    /// These lines hold a footnote or a summary.
    NotPeople(Vec<u32>),
    ReadAs(String, String),
    Limit {
        limit: String,
        is_above: bool,
        rows: u64,
    },
    Ranked {
        column: String,
        names: Vec<String>,
        side: Choice,
    },
    Grades(Vec<(usize, String)>),
    PositiveResults(Vec<String>),
    Confidence {
        score: String,
        label: String,
    },
    Repeats {
        rows: u64,
        people: u64,
        way: Choice,
    },
    /// Some identifiers in this column are in both the tuning and the test rows.
    InBothSets(String),
    SplitIgnored(String),
    RepeatedName(String),
}

impl Note {
    /// Whether a reader of the results needs it, and not only whoever made the file.
    pub fn is_a_method(&self) -> bool {
        !matches!(self, Self::Spellings(_) | Self::NotPeople(_) | Self::ReadAs(..) | Self::RepeatedName(_))
    }
}

impl fmt::Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::Spellings(names) => format!("Different spellings were merged into {}.", quoted_list(names)),
            Self::NotPeople(lines) => match &lines[..] {
                [line] => format!("Line {line} is a note or a summary, not a person."),
                _ => format!("Lines {} are notes or summaries, not people.", print::list(&lines.iter().map(u32::to_string).collect::<Vec<_>>())),
            },
            Self::ReadAs(text, value) => format!("{} was read as {value}.", quoted(text)),
            Self::Limit { limit, is_above, rows } => {
                let (sign, side) = if *is_above { ('>', "above") } else { ('<', "below") };
                let values = if *rows == 1 { "value was ranked" } else { "values were ranked together," };
                format!("{} “{sign}{limit}” {values} just {side} {limit}.", print::count(*rows))
            }
            Self::Ranked { column, names, side } => {
                let how = match side {
                    Choice::AboveAll => "ranked above every score",
                    Choice::BelowAll => "ranked below every score",
                    Choice::Positive => "counted as positive",
                    _ => "counted as negative",
                };
                format!("In {}, {} {} {how}.", quoted(column), quoted_list(names), if names.len() == 1 { "was" } else { "were" })
            }
            Self::Grades(grades) => format!("The grades were ranked {}.", print::list(&grades.iter().map(|(rank, name)| format!("{} ({rank})", quoted(name))).collect::<Vec<_>>())),
            Self::PositiveResults(names) if names.is_empty() => "No result was positive.".into(),
            Self::PositiveResults(names) => format!("A result of {} was positive.", names.iter().map(|name| quoted(name)).collect::<Vec<_>>().join(" or ")),
            Self::Confidence { score, label } => format!("{} is the confidence in {}, and was turned into the probability of disease.", quoted(score), quoted(label)),
            Self::Repeats { rows, people, way } => {
                let how = match way {
                    Choice::EveryRow => "Each row was counted as independent, so the intervals may be too narrow.",
                    Choice::FirstRow => "Only each person’s first row was used.",
                    Choice::MeanOfRows => "Each person has the mean of their scores, and has the disease if any of their rows does.",
                    _ => "Each person has their most positive result, and has the disease if any of their rows does.",
                };
                format!("The {} rows came from {} people. {how}", print::count(*rows), print::count(*people))
            }
            Self::InBothSets(column) => format!("By {}, some people are in both the tuning and the test rows, which flatters the result.", quoted(column)),
            Self::SplitIgnored(column) => format!("The sets in {} were pooled. A model flatters any rows that it was fitted on.", quoted(column)),
            Self::RepeatedName(column) => format!("{} repeats a name. If it is a second block of people, move them under the first.", quoted(column)),
        })
    }
}
