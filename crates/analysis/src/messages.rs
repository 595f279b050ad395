//! What the page and its worker say to each other. Scores here are as in the file, whatever the direction.
//! The name of a column, a label or a subgroup may be the key of an [`import::MadeUp`] one.

use crate::{AgainstReader, ScoreLevels, TwoTests};
use import::file::{FileError, Opening, Place};
use import::reading::{Answers, Decision, Fault, Note};
use metrics::indeterminate::Indeterminate;
use metrics::scores::{Auc, Bin, Comparison, Cut};
use metrics::{Counts, Level, Metric, Probability, Rule};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Comes with a file.
    Open(Place),
    Example(usize),
    /// Has the browser optimise the code before a large file arrives. It gets no reply.
    WarmUp,
    Analyse(Box<(Choices, Settings)>),
    AllThresholds(CsvWords),
}

/// The words in the spreadsheet of all thresholds, which the worker does not have.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CsvWords {
    /// For the threshold, each of `Cell::ALL`, and each of [`Self::METRICS`].
    pub headings: Vec<String>,
    /// What to write for each of [`Summary::stand_ins`].
    pub stand_ins: Vec<(f64, String)>,
}

impl CsvWords {
    pub const METRICS: [Metric; 4] = [Metric::Sensitivity, Metric::Specificity, Metric::Ppv, Metric::Npv];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The share of the file that has been read.
    Progress(f64),
    Opened(Result<Overview, FileError>),
    Outcome(Box<(Interpretation, Outcome)>),
    /// Follows every outcome, and ends the answer.
    Extras(Box<Extras>),
    /// CSV text.
    AllThresholds(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub opening: Opening,
    pub rows: u64,
    pub sheets: Vec<String>,
    pub sheet: String,
}

/// How the file was read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Interpretation {
    pub decisions: Vec<Decision>,
    pub columns: Vec<ColumnInfo>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ColumnInfo {
    pub name: String,
    pub is_numeric: bool,
    pub is_yes_or_no: bool,
    /// How many it has, unless that is too many to count.
    pub labels: Option<usize>,
}

/// What the user has said about one file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub answers: Answers,
    pub subgroup: Option<String>,
    /// A threshold that was set by hand, in place of a rule.
    pub threshold: Option<f64>,
    /// Where the score is cut into levels. With none, [`Summary::proposed_cuts`] are used.
    pub level_cuts: Vec<f64>,
}

/// The part of an analysis that holds for any file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub rules: [Rule; 5],
    pub active: usize,
    pub prevalence: Option<Probability>,
    pub level: Level,
}

impl Default for Settings {
    fn default() -> Self {
        Self { rules: [Rule::Youden; 5], active: 0, prevalence: None, level: Level::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    /// A decision is open.
    Ask,
    Refused(Refusal),
    /// The test has two results.
    TwoByTwo {
        rows_used: RowsUsed,
        counts: Counts,
        two_tests: Option<Box<TwoTests>>,
    },
    /// Rows are the truth.
    Classes {
        rows_used: RowsUsed,
        names: Vec<String>,
        matrix: Vec<Vec<u64>>,
    },
    Scores(Box<(Summary, Thresholds)>),
}

impl Outcome {
    pub fn rows_used(&self) -> Option<&RowsUsed> {
        match self {
            Self::Scores(scores) => Some(&scores.0.rows_used),
            Self::TwoByTwo { rows_used, .. } | Self::Classes { rows_used, .. } => Some(rows_used),
            Self::Ask | Self::Refused(_) => None,
        }
    }
}

/// Why a file that is open has no result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    Reading(Fault),
    /// Nobody with a score has the disease, or everybody does.
    OneGroup {
        lacks_positives: bool,
        test_rows: Option<String>,
        labels: Vec<String>,
    },
    /// The same among the tuning rows.
    OneTuningGroup {
        lacks_positives: bool,
    },
    /// The worker stopped before it answered.
    Crashed,
}

/// What became of the rows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RowsUsed {
    pub used: u64,
    pub skipped: Vec<Skipped>,
    /// They are among the skipped.
    pub indeterminate: Indeterminate,
    pub notes: Vec<Note>,
    pub truth: String,
    pub score: String,
    /// The labels with the disease, and those without.
    pub sides: [Vec<String>; 2],
    pub test_rows: Option<String>,
    pub tuning_rows: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    NoTruth,
    NoResult,
    Label(String),
    Value(String),
    /// Outside the test set.
    OtherSet,
    /// Any more than there is room to list.
    Other,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Skipped {
    pub reason: Reason,
    pub people: u64,
    /// The first few.
    pub lines: Vec<u32>,
    pub has_more_lines: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub rows_used: RowsUsed,
    pub is_risk: bool,
    /// Whether the scores are the ranks of grades.
    pub is_graded: bool,
    pub unit: String,
    pub is_lower: bool,
    pub auc: Auc,
    pub average_precision: f64,
    pub distinct_scores: u64,
    /// Every cut, or a few hundred that trace the same curves. The last calls everybody positive.
    pub cuts: Vec<Cut>,
    pub histogram: Histogram,
    /// Where the score could be cut into levels, rising.
    pub proposed_cuts: Vec<f64>,
    pub readers: Vec<AgainstReader>,
    /// Two of the readers.
    pub two_tests: Option<TwoTests>,
    /// The scores that stand for a grade, a word or a limit, with their text.
    pub stand_ins: Vec<(f64, String)>,
}

impl Summary {
    pub fn everybody(&self) -> Cut {
        self.cuts.last().copied().unwrap_or_default()
    }

    pub fn sign(&self) -> char {
        if self.is_lower { '≤' } else { '≥' }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Histogram {
    /// Rising, and one more than the bars.
    pub edges: Vec<f64>,
    /// The share of each group in each bar: with the disease, and then without.
    pub shares: Vec<[f64; 2]>,
    pub is_log: bool,
    /// Whether each bar is one whole-number score.
    pub is_rating: bool,
}

/// The threshold in force, and what each rule would choose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thresholds {
    pub chosen: Cut,
    /// For each rule, its equally good cuts, strictest first, and how many there are in all.
    pub optima: [(Vec<Cut>, u64); 5],
    pub is_nobody_cheaper: bool,
}

/// The slower results.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Extras {
    /// The limits of sensitivity at each false positive rate.
    pub band: Vec<(f64, [f64; 2])>,
    /// The rule's result in people it was not chosen on, where there are no tuning rows and enough people.
    pub cross_validated: Option<Counts>,
    pub subgroups: Vec<Subgroup>,
    pub pairs: Vec<Pair>,
    pub levels: ScoreLevels,
    /// For each compared score, the main one first.
    pub curves: Vec<RocCurve>,
    pub risks: Option<Risks>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RocCurve {
    pub name: String,
    pub rows: u64,
    pub auc: f64,
    pub points: Vec<(f64, f64)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subgroup {
    pub name: String,
    pub auc: Option<Auc>,
    pub counts: Counts,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pair {
    pub names: [String; 2],
    pub rows: u64,
    /// There is none where the rows lack one of the two groups.
    pub result: Option<Comparison>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Risks {
    pub brier: f64,
    /// The bins and the benefits run from 0 to this risk.
    pub reach: f64,
    pub bins: [Bin; 10],
    /// A risk from which to treat, with the net benefit of the scores and of treating everybody.
    pub benefits: Vec<(f64, [f64; 2])>,
}
