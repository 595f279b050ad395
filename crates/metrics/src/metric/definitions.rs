//! Each metric, defined once. A new one needs only this file, its words in metrics.ftl, and a test.

use super::Term::{Product, Rate};
use super::{Definition, Formula, Fraction, Term, Unit, f_score, share};
use crate::Cell::{FalseNegative, FalsePositive, TrueNegative, TruePositive};
use crate::interval::IntervalMethod;
use crate::{Cells, Group};

/// A figure that describes a 2×2 table. Its [`Definition`] says how it is worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is documented by its definition")]
pub enum Metric {
    Sensitivity,
    Specificity,
    Ppv,
    Npv,
    LrPositive,
    LrNegative,
    Accuracy,
    Fpr,
    Fnr,
    Fdr,
    FalseOmissionRate,
    BalancedAccuracy,
    F1,
    Mcc,
    FowlkesMallows,
    YoudenJ,
    Kappa,
    Dor,
    PrevalenceThreshold,
    Prevalence,
}

impl Metric {
    /// The metrics that describe a test, the clinical ones first.
    pub const OF_A_TEST: [Self; 19] = [
        Self::Sensitivity,
        Self::Specificity,
        Self::Ppv,
        Self::Npv,
        Self::LrPositive,
        Self::LrNegative,
        Self::Accuracy,
        Self::Fpr,
        Self::Fnr,
        Self::Fdr,
        Self::FalseOmissionRate,
        Self::BalancedAccuracy,
        Self::F1,
        Self::Mcc,
        Self::FowlkesMallows,
        Self::YoudenJ,
        Self::Kappa,
        Self::Dor,
        Self::PrevalenceThreshold,
    ];

    /// The metric's slug, formula and interval method.
    pub fn definition(self) -> &'static Definition {
        match self {
            Self::Sensitivity => &SENSITIVITY,
            Self::Specificity => &SPECIFICITY,
            Self::Ppv => &PPV,
            Self::Npv => &NPV,
            Self::LrPositive => &LR_POSITIVE,
            Self::LrNegative => &LR_NEGATIVE,
            Self::Accuracy => &ACCURACY,
            Self::Fpr => &FPR,
            Self::Fnr => &FNR,
            Self::Fdr => &FDR,
            Self::FalseOmissionRate => &FALSE_OMISSION_RATE,
            Self::BalancedAccuracy => &BALANCED_ACCURACY,
            Self::F1 => &F1,
            Self::Mcc => &MCC,
            Self::FowlkesMallows => &FOWLKES_MALLOWS,
            Self::YoudenJ => &YOUDEN_J,
            Self::Kappa => &KAPPA,
            Self::Dor => &DOR,
            Self::PrevalenceThreshold => &PREVALENCE_THRESHOLD,
            Self::Prevalence => &PREVALENCE,
        }
    }
}

const TP: Group = Group::of(&[TruePositive]);
const FP: Group = Group::of(&[FalsePositive]);
const FN: Group = Group::of(&[FalseNegative]);
const TN: Group = Group::of(&[TrueNegative]);
const EVERY_MARGIN: &[Group] = &[Group::DISEASED, Group::HEALTHY, Group::POSITIVE, Group::NEGATIVE];
const CROSS_PRODUCTS: [Term; 2] = [Product(Group::CORRECT), Product(Group::EVERYONE.without(Group::CORRECT))];

const fn over(numerator: Group, denominator: Group) -> Fraction {
    Fraction { numerator, denominator }
}

/// The variance of the logarithm of `part / (part + rest)`.
fn log_variance(part: f64, rest: f64) -> f64 {
    rest / (part * (part + rest))
}

/// TP × TN − FP × FN, which is exactly 0 for a test that is no better than chance.
fn cross_difference(cells: Cells<f64>) -> f64 {
    let [tp, fp, fn_, tn] = cells.0;
    let difference = tp * tn - fp * fn_;
    if difference.abs() <= 4.0 * f64::EPSILON * tp * tn { 0.0 } else { difference }
}

/// NaN where undefined, so that a compound formula is undefined with it.
fn part(metric: Metric, cells: Cells<f64>) -> f64 {
    metric.of_cells(cells).unwrap_or(f64::NAN)
}

static SENSITIVITY: Definition = Definition {
    slug: "sensitivity",
    unit: Unit::Percent,
    moves_with_prevalence: false,
    fraction: over(TP, Group::DISEASED),
    formula: Formula::Share,
};

static SPECIFICITY: Definition = Definition {
    slug: "specificity",
    unit: Unit::Percent,
    moves_with_prevalence: false,
    fraction: over(TN, Group::HEALTHY),
    formula: Formula::Share,
};

static PPV: Definition = Definition {
    slug: "ppv",
    unit: Unit::Percent,
    moves_with_prevalence: true,
    fraction: over(TP, Group::POSITIVE),
    formula: Formula::Share,
};

static NPV: Definition = Definition {
    slug: "npv",
    unit: Unit::Percent,
    moves_with_prevalence: true,
    fraction: over(TN, Group::NEGATIVE),
    formula: Formula::Share,
};

static LR_POSITIVE: Definition = Definition {
    slug: "lr_positive",
    unit: Unit::Ratio,
    moves_with_prevalence: false,
    fraction: over(TP, FP),
    formula: Formula::Compound {
        written: "{sensitivity} ÷ {fpr}",
        value: |cells| part(Metric::Sensitivity, cells) / part(Metric::Fpr, cells),
        needs: &[Group::DISEASED, Group::HEALTHY, Group::POSITIVE],
        terms: [Rate(Metric::Sensitivity), Rate(Metric::Fpr)],
        interval: IntervalMethod::Log(|Cells([tp, fp, fn_, tn])| {
            log_variance(tp, fn_) + log_variance(fp, tn)
        }),
    },
};

static LR_NEGATIVE: Definition = Definition {
    slug: "lr_negative",
    unit: Unit::Ratio,
    moves_with_prevalence: false,
    fraction: over(FN, TN),
    formula: Formula::Compound {
        written: "{fnr} ÷ {specificity}",
        value: |cells| part(Metric::Fnr, cells) / part(Metric::Specificity, cells),
        needs: &[Group::DISEASED, Group::HEALTHY, Group::NEGATIVE],
        terms: [Rate(Metric::Fnr), Rate(Metric::Specificity)],
        interval: IntervalMethod::Log(|Cells([tp, fp, fn_, tn])| {
            log_variance(fn_, tp) + log_variance(tn, fp)
        }),
    },
};

static ACCURACY: Definition = Definition {
    slug: "accuracy",
    unit: Unit::Percent,
    moves_with_prevalence: true,
    fraction: over(Group::CORRECT, Group::EVERYONE),
    formula: Formula::Share,
};

static FPR: Definition = Definition {
    slug: "fpr",
    unit: Unit::Percent,
    moves_with_prevalence: false,
    fraction: over(FP, Group::HEALTHY),
    formula: Formula::Share,
};

static FNR: Definition = Definition {
    slug: "fnr",
    unit: Unit::Percent,
    moves_with_prevalence: false,
    fraction: over(FN, Group::DISEASED),
    formula: Formula::Share,
};

static FDR: Definition = Definition {
    slug: "fdr",
    unit: Unit::Percent,
    moves_with_prevalence: true,
    fraction: over(FP, Group::POSITIVE),
    formula: Formula::Share,
};

static FALSE_OMISSION_RATE: Definition = Definition {
    slug: "for",
    unit: Unit::Percent,
    moves_with_prevalence: true,
    fraction: over(FN, Group::NEGATIVE),
    formula: Formula::Share,
};

static BALANCED_ACCURACY: Definition = Definition {
    slug: "balanced_accuracy",
    unit: Unit::Percent,
    moves_with_prevalence: false,
    fraction: over(Group::CORRECT, Group::EVERYONE),
    formula: Formula::Compound {
        written: "({sensitivity} + {specificity}) ÷ 2",
        value: |cells| (part(Metric::Sensitivity, cells) + part(Metric::Specificity, cells)) / 2.0,
        needs: &[Group::DISEASED, Group::HEALTHY],
        terms: [Rate(Metric::Sensitivity), Rate(Metric::Specificity)],
        interval: IntervalMethod::From(Metric::YoudenJ, |j| (j + 1.0) / 2.0),
    },
};

static F1: Definition = Definition {
    slug: "f1",
    unit: Unit::Score,
    moves_with_prevalence: true,
    fraction: over(TP, Group::EVERYONE.without(TN)),
    formula: Formula::Compound {
        written: "2 × {tp} ÷ (2 × {tp} + {fp} + {fn})",
        value: |cells| f_score(cells, 1.0),
        needs: &[Group::DISEASED],
        terms: [Rate(Metric::Ppv), Rate(Metric::Sensitivity)],
        interval: IntervalMethod::TransformedWilson(|jaccard| 2.0 * jaccard / (1.0 + jaccard)),
    },
};

static MCC: Definition = Definition {
    slug: "mcc",
    unit: Unit::Score,
    moves_with_prevalence: true,
    fraction: over(Group::EVERYONE, Group::EVERYONE),
    formula: Formula::Compound {
        written: "({tp} × {tn} − {fp} × {fn}) ÷ √({positive} × {negative} × {diseased} × {healthy})",
        value: |cells| {
            let margins: f64 = EVERY_MARGIN.iter().map(|&group| cells.sum(group)).product();
            (cross_difference(cells) / margins.sqrt()).clamp(-1.0, 1.0)
        },
        needs: EVERY_MARGIN,
        terms: CROSS_PRODUCTS,
        interval: IntervalMethod::Delta { least: -1.0 },
    },
};

static FOWLKES_MALLOWS: Definition = Definition {
    slug: "fowlkes_mallows",
    unit: Unit::Score,
    moves_with_prevalence: true,
    fraction: over(TP, Group::EVERYONE.without(TN)),
    formula: Formula::Compound {
        written: "√({ppv} × {sensitivity})",
        value: |cells| (part(Metric::Ppv, cells) * part(Metric::Sensitivity, cells)).sqrt(),
        needs: &[Group::DISEASED, Group::POSITIVE],
        terms: [Rate(Metric::Ppv), Rate(Metric::Sensitivity)],
        interval: IntervalMethod::Delta { least: 0.0 },
    },
};

static YOUDEN_J: Definition = Definition {
    slug: "youden_j",
    unit: Unit::Score,
    moves_with_prevalence: false,
    fraction: over(Group::CORRECT, Group::EVERYONE),
    formula: Formula::Compound {
        written: "{sensitivity} + {specificity} − 100%",
        value: |cells| cross_difference(cells) / (cells.sum(Group::DISEASED) * cells.sum(Group::HEALTHY)),
        needs: &[Group::DISEASED, Group::HEALTHY],
        terms: [Rate(Metric::Sensitivity), Rate(Metric::Specificity)],
        interval: IntervalMethod::Newcombe,
    },
};

static KAPPA: Definition = Definition {
    slug: "kappa",
    unit: Unit::Score,
    moves_with_prevalence: true,
    fraction: over(Group::EVERYONE, Group::EVERYONE),
    formula: Formula::Compound {
        written: "2 × ({tp} × {tn} − {fp} × {fn}) ÷ ({positive} × {healthy} + {diseased} × {negative})",
        value: |cells| {
            let by_chance = cells.sum(Group::POSITIVE) * cells.sum(Group::HEALTHY)
                + cells.sum(Group::DISEASED) * cells.sum(Group::NEGATIVE);
            2.0 * cross_difference(cells) / by_chance
        },
        needs: EVERY_MARGIN,
        terms: CROSS_PRODUCTS,
        interval: IntervalMethod::Delta { least: -1.0 },
    },
};

static DOR: Definition = Definition {
    slug: "dor",
    unit: Unit::Ratio,
    moves_with_prevalence: false,
    fraction: over(Group::CORRECT, Group::EVERYONE.without(Group::CORRECT)),
    formula: Formula::Compound {
        written: "({sensitivity} × {specificity}) ÷ ({fpr} × {fnr})",
        value: |cells| {
            cells[TruePositive] * cells[TrueNegative] / (cells[FalsePositive] * cells[FalseNegative])
        },
        needs: EVERY_MARGIN,
        terms: CROSS_PRODUCTS,
        interval: IntervalMethod::Log(|cells| cells.map(f64::recip).sum(Group::EVERYONE)),
    },
};

static PREVALENCE_THRESHOLD: Definition = Definition {
    slug: "prevalence_threshold",
    unit: Unit::Percent,
    moves_with_prevalence: false,
    fraction: over(FP, Group::POSITIVE),
    formula: Formula::Compound {
        written: "√{fpr} ÷ (√{sensitivity} + √{fpr})",
        value: |cells| share(part(Metric::Fpr, cells).sqrt(), part(Metric::Sensitivity, cells).sqrt()),
        needs: &[Group::DISEASED, Group::HEALTHY, Group::POSITIVE],
        terms: [Rate(Metric::Sensitivity), Rate(Metric::Fpr)],
        interval: IntervalMethod::From(Metric::LrPositive, |ratio| 1.0 / (1.0 + ratio.sqrt())),
    },
};

static PREVALENCE: Definition = Definition {
    slug: "prevalence",
    unit: Unit::Percent,
    moves_with_prevalence: true,
    fraction: over(Group::DISEASED, Group::EVERYONE),
    formula: Formula::Share,
};
