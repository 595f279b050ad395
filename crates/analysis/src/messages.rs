//! What the page and its worker say to each other. Scores here are as in the file, whatever the direction.

use import::file::{Opening, Place};
use import::reading::{Answers, Decision, Note};
use metrics::scores::{Auc, Bin, Comparison, Cut};
use metrics::{Counts, Level, Probability, Rule};
use numbers::english::print;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Comes with a file.
    Open(Place),
    Example(usize),
    /// Has the browser optimise the code before a large file arrives. It gets no reply.
    WarmUp,
    Analyse(Box<(Choices, Settings)>),
    AllThresholds,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The share of the file that has been read.
    Progress(f64),
    Opened(Result<Overview, String>),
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
    Refused(String),
    /// The test has two results.
    TwoByTwo {
        account: Account,
        counts: Counts,
    },
    /// Rows are the truth.
    Classes {
        account: Account,
        names: Vec<String>,
        matrix: Vec<Vec<u64>>,
    },
    Scores(Box<(Summary, Thresholds)>),
}

impl Outcome {
    pub fn account(&self) -> Option<&Account> {
        match self {
            Self::Scores(scores) => Some(&scores.0.account),
            Self::TwoByTwo { account, .. } | Self::Classes { account, .. } => Some(account),
            Self::Ask | Self::Refused(_) => None,
        }
    }
}

/// What became of the rows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Account {
    pub used: u64,
    pub skipped: Vec<Skipped>,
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
    pub account: Account,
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
    /// The scores that stand for a grade, a word or a limit, with their text.
    pub stand_ins: Vec<(f64, String)>,
}

impl Summary {
    pub fn everybody(&self) -> Cut {
        self.cuts.last().copied().unwrap_or_default()
    }

    /// The text that a score stands for, in quotation marks.
    pub fn stand_in(&self, score: f64) -> Option<String> {
        self.stand_ins.iter().find(|(stand_in, _)| *stand_in == score).map(|(_, text)| print::quoted(text))
    }

    pub fn sign(&self) -> char {
        if self.is_lower { '≤' } else { '≥' }
    }

    /// As in "≥ 0.14", or "≥ 0.503389…" where a model gave every digit.
    pub fn threshold_in_words(&self, threshold: f64) -> String {
        let full = print::observed(threshold);
        let digits = full.find(|digit| ('1'..='9').contains(&digit)).unwrap_or(full.len());
        let end = (digits + 6).max(full.find('.').map_or(full.len(), |point| point + 2));
        let is_long = full.len() > end + 2 && !full.contains('e');
        self.worded(threshold, if is_long { format!("{}…", &full[..end]) } else { full })
    }

    pub fn threshold_in_full(&self, threshold: f64) -> String {
        self.worded(threshold, print::observed(threshold))
    }

    fn worded(&self, threshold: f64, digits: String) -> String {
        let space = if ["", "%"].contains(&self.unit.as_str()) { "" } else { " " };
        let score = self.stand_in(threshold).unwrap_or(format!("{digits}{space}{}", self.unit));
        if threshold.is_infinite() { "nobody".into() } else { format!("{} {score}", self.sign()) }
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
    pub bins: [Bin; 10],
    /// A risk from which to treat, with the net benefit of the scores and of treating everybody.
    pub benefits: Vec<(f64, [f64; 2])>,
}
