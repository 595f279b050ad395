//! Each thing that has to be decided about a file, and the user's answers.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What a decision is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Subject {
    Layout,
    Truth,
    Score,
    /// Which label of the truth column is the disease.
    Positive,
    /// What one of its labels means, where it has more than two.
    Diagnosis,
    /// Which label of a yes/no test is its positive result.
    PositiveResult,
    /// What one of its labels means, where it has more than two.
    Result,
    /// Whether the test predicts the truth column's classes.
    Classes,
    /// A predicted label that is no true class.
    OtherClass,
    Grade,
    Direction,
    Risk,
    Thousands,
    Percent,
    /// A word, a code or a blank among measurements.
    Oddity,
    Confidence,
    Summaries,
    Repeats,
    Split,
    TestRows,
    TuningRows,
    /// Whether a yes/no column beside a score is a reader's.
    Reader,
    /// The two yes/no columns whose results are paired.
    FirstTest,
    SecondTest,
}

impl Subject {
    /// Each with its word in a link.
    pub const ALL: [(Self, &str); 24] = [
        (Self::Layout, "layout"),
        (Self::Truth, "truth"),
        (Self::Score, "score"),
        (Self::Positive, "positive"),
        (Self::Diagnosis, "diagnosis"),
        (Self::PositiveResult, "positive-result"),
        (Self::Result, "result"),
        (Self::Classes, "classes"),
        (Self::OtherClass, "class"),
        (Self::Grade, "grade"),
        (Self::Direction, "direction"),
        (Self::Risk, "risk"),
        (Self::Thousands, "thousands"),
        (Self::Percent, "percent"),
        (Self::Oddity, "value"),
        (Self::Confidence, "confidence"),
        (Self::Summaries, "summaries"),
        (Self::Repeats, "repeats"),
        (Self::Split, "split"),
        (Self::TestRows, "test"),
        (Self::TuningRows, "tune"),
        (Self::Reader, "reader"),
        (Self::FirstTest, "first"),
        (Self::SecondTest, "second"),
    ];
}

/// A subject, with the column and the label or value that it concerns. Either may be empty.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Topic {
    pub subject: Subject,
    pub column: String,
    pub item: String,
}

impl Subject {
    pub fn of_file(self) -> Topic {
        self.of("", "")
    }

    pub fn of(self, column: &str, item: &str) -> Topic {
        Topic { subject: self, column: column.into(), item: item.into() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Choice {
    /// A column or a label.
    Named(String),
    None,
    Yes,
    No,
    RowForEachPerson,
    /// A row for each combination, with its number of people in this column.
    CountedBy(String),
    ColumnForEachGroup,
    CountsByRating,
    Positive,
    Negative,
    LeftOut,
    /// The test was done, but gave no result that can be used.
    Indeterminate,
    /// From 1 for the least.
    Rank(usize),
    Higher,
    Lower,
    AboveAll,
    BelowAll,
    AsWritten,
    EveryRow,
    FirstRow,
    MeanOfRows,
    MostPositiveRow,
}

impl Choice {
    /// Stands for it among the answers.
    pub fn key(&self) -> String {
        match self {
            Self::Named(name) => name,
            Self::CountedBy(name) => return format!("counts in {name}"),
            Self::Rank(rank) => return rank.to_string(),
            Self::None => "(none)",
            Self::Yes => "yes",
            Self::No => "no",
            Self::RowForEachPerson => "people",
            Self::ColumnForEachGroup => "groups",
            Self::CountsByRating => "counts",
            Self::Positive => "positive",
            Self::Negative => "negative",
            Self::LeftOut => "out",
            Self::Indeterminate => "indeterminate",
            Self::Higher => "higher",
            Self::Lower => "lower",
            Self::AboveAll => "above",
            Self::BelowAll => "below",
            Self::AsWritten => "value",
            Self::EveryRow => "(every row)",
            Self::FirstRow => "first",
            Self::MeanOfRows => "mean",
            Self::MostPositiveRow => "most",
        }
        .into()
    }

    pub(super) fn name(&self) -> Option<&str> {
        if let Self::Named(name) = self { Some(name) } else { None }
    }
}

/// The user's own numbers and words, for a question to quote.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Evidence {
    None,
    /// Each with its number of rows.
    Labels(Vec<(String, u64)>),
    /// The rows that have it, and all rows: with the disease, and then without.
    Groups([u64; 2], [u64; 2]),
    Cell(String),
    Repeats {
        rows: u64,
        people: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub topic: Topic,
    /// The likeliest first, except for ranks.
    pub options: Vec<Choice>,
    /// How many of them a question offers. The rest can only be chosen from its list.
    pub offered: usize,
    /// While it is open, this is only a proposal.
    pub chosen: Choice,
    pub is_open: bool,
    pub evidence: Evidence,
}

impl Decision {
    /// Settled on its first option.
    pub(super) fn new(topic: Topic, options: Vec<Choice>) -> Self {
        let chosen = options.first().cloned().unwrap_or(Choice::None);
        Self { topic, offered: options.len(), options, chosen, is_open: false, evidence: Evidence::None }
    }

    pub(super) fn open_if(self, is_open: bool) -> Self {
        Self { is_open, ..self }
    }

    /// Puts an option first.
    pub(super) fn leaning_to(mut self, choice: Choice) -> Self {
        self.options.sort_by_key(|option| *option != choice);
        Self { chosen: choice, ..self }
    }

    pub(super) fn citing(self, evidence: Evidence) -> Self {
        Self { evidence, ..self }
    }
}

/// The decisions that the next question is about: the first open one, and any like it in its column.
pub fn next_question(decisions: &[Decision]) -> Vec<Decision> {
    let Some(first) = decisions.iter().find(|decision| decision.is_open) else { return Vec::new() };
    let is_alike = |other: &&Decision| {
        other.is_open
            && (other.topic.subject, &other.topic.column) == (first.topic.subject, &first.topic.column)
    };
    decisions.iter().filter(is_alike).cloned().collect()
}

/// What the user has said. Columns and labels go by name, so answers outlast an edit of the file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Answers {
    pub given: BTreeMap<Topic, String>,
    /// Other score columns for the same people.
    pub compared: Vec<String>,
}

impl Answers {
    pub fn get(&self, topic: &Topic) -> Option<&str> {
        self.given.get(topic).map(String::as_str)
    }

    /// Also drops the answers that this one overrules.
    pub fn set(&mut self, topic: Topic, key: String) {
        match topic.subject {
            Subject::Positive => self.given.retain(|other, meaning| {
                (other.subject, &other.column) != (Subject::Diagnosis, &topic.column)
                    || (*meaning == Choice::LeftOut.key() && other.item != key)
            }),
            Subject::Score => self.compared.retain(|other| *other != key),
            _ => (),
        }
        if let Subject::Truth | Subject::Score = topic.subject {
            self.given.retain(|other, column| {
                !matches!(other.subject, Subject::Truth | Subject::Score) || *column != key
            });
        }
        self.given.insert(topic, key);
    }
}

/// Collects the decisions as they are met.
pub(super) struct Inquiry<'a> {
    pub answers: &'a Answers,
    pub decisions: Vec<Decision>,
}

impl Inquiry<'_> {
    /// The user's answer, or else what the file settles, or else the proposal.
    pub fn decide(&mut self, mut decision: Decision) -> Choice {
        let answer = self.answers.get(&decision.topic);
        if let Some(answer) = decision.options.iter().find(|option| Some(option.key().as_str()) == answer) {
            (decision.chosen, decision.is_open) = (answer.clone(), false);
        }
        let chosen = decision.chosen.clone();
        self.decisions.push(decision);
        chosen
    }

    pub fn is_open(&self) -> bool {
        self.decisions.iter().any(|decision| decision.is_open)
    }
}
