//! Seeded problems in words, with worked solutions.

mod levels;
mod readers;
mod rounds;

pub(crate) use {levels::Levels, readers::Readers, rounds::Rounds};

use crate::case::{self, Case};
use crate::quiz::{ask_by_name, ask_plainly};
use crate::{Expected, Quiz};
use metrics::{Counts, Metric, Probability, Rates};
use words::{Grid, Text, estimates, metric, print, t, text, worked_example};

/// The people that a problem about predictive values has the learner think of.
pub const COHORT_SIZE: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Predictive,
    Table,
    Ratios,
    Interval,
    Levels,
    Rounds,
    Readers,
}

impl Kind {
    pub const ALL: [Self; 7] = [
        Self::Predictive,
        Self::Table,
        Self::Ratios,
        Self::Interval,
        Self::Levels,
        Self::Rounds,
        Self::Readers,
    ];

    /// Its name in links.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Predictive => "predictive",
            Self::Table => "table",
            Self::Ratios => "ratios",
            Self::Interval => "interval",
            Self::Levels => "levels",
            Self::Rounds => "rounds",
            Self::Readers => "readers",
        }
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.slug() == slug)
    }

    pub fn name(self) -> String {
        Mix::Only(self).name()
    }
}

/// The kinds that take turns in a set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mix {
    /// A link with no `kind`. Its set numbers are in teachers' hands, so no kind may join it.
    Basic,
    All,
    Only(Kind),
}

impl Mix {
    pub fn every() -> impl Iterator<Item = Self> {
        [Self::Basic, Self::All].into_iter().chain(Kind::ALL.map(Self::Only))
    }

    /// Its name in links and in the names of files.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Basic => "mixed",
            Self::All => "all",
            Self::Only(kind) => kind.slug(),
        }
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::every().find(|mix| mix.slug() == slug)
    }

    pub fn name(self) -> String {
        t!("practice-kind", kind = self.slug())
    }

    pub(crate) fn kinds(&self) -> &[Kind] {
        match self {
            Self::Basic => &[Kind::Predictive, Kind::Table, Kind::Ratios, Kind::Interval],
            Self::All => &Kind::ALL,
            Self::Only(kind) => std::slice::from_ref(kind),
        }
    }
}

/// What a learner is given to work in, or from.
#[derive(Clone, Debug, PartialEq)]
pub enum Aid {
    /// Blank on a worksheet, and filled in with the solution.
    Tree(Rates),
    Table(Counts),
    BlankTable,
    /// A name and two figures in each row.
    Rows(Grid),
    None,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub quiz: Quiz,
    pub aid: Aid,
    pub solution: Vec<String>,
}

/// A problem without its answer.
pub(crate) struct Wording {
    scene: Text,
    ask: String,
    aid: Aid,
    solution: Vec<String>,
}

/// An endless run of problems.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ProblemSet {
    pub seed: u64,
    pub mix: Mix,
}

impl ProblemSet {
    pub const FIRST: Self = Self { seed: 1, mix: Mix::Basic };

    /// Its number and its kind, since sets of different kinds share numbers.
    pub fn name(self) -> String {
        t!("practice-set-name", seed = self.seed.to_string(), kind = self.mix.name())
    }

    /// `number` counts from 1.
    pub fn kind_of(self, number: u64) -> Kind {
        let kinds = self.mix.kinds();
        kinds[(number.saturating_sub(1) % kinds.len() as u64) as usize]
    }

    /// `number` counts from 1.
    pub fn problem(self, number: u64) -> Option<Problem> {
        in_words(number, case::run_up_to(self, number).pop()?)
    }

    /// The first `count` problems, up to those of the longest worksheet.
    pub fn problems(self, count: u64) -> Vec<Problem> {
        let cases = case::run_up_to(self, count.min(case::RUN));
        (1..).zip(cases).filter_map(|(number, case)| in_words(number, case)).collect()
    }
}

fn in_words(number: u64, (setting, case): (&str, Case)) -> Option<Problem> {
    let (setting, condition) = (t!("practice-setting", setting = setting), t!("the-disease"));
    let Wording { scene, ask, aid, solution } = match case {
        Case::Predictive { rates, metric } => {
            let aid = if number % 2 == 1 && number % 8 != 5 { Aid::Tree(rates) } else { Aid::BlankTable };
            let (scene, solution) = predictive(&setting, rates, metric);
            Wording { scene, ask: ask_plainly(metric, &condition), aid, solution }
        }
        Case::Table { counts, metric } => {
            let sum = t!(
                "practice-table-sum",
                sum = metric::working(metric, &counts.into())?,
                value = metric::value(metric, metric.of(counts)),
            );
            let scene = text!("practice-table-scene", setting = setting);
            let solution = vec![metric::meaning(metric, &condition), sum];
            Wording { scene, ask: ask_by_name(metric), aid: Aid::Table(counts), solution }
        }
        Case::Ratios { before, is_positive, ratio } => {
            let scene = text!(
                "practice-ratios-scene",
                setting = setting,
                chance = print::rate(before),
                is_positive = is_positive,
                ratio = print::number(ratio),
            );
            Wording {
                scene,
                ask: t!("practice-ratios-ask"),
                aid: Aid::None,
                solution: odds_working(before, ratio),
            }
        }
        Case::Interval { found, cases, need } => return Some(interval(found, cases, need)),
        Case::Levels(levels) => levels.wording(&setting),
        Case::Rounds(rounds) => rounds.wording(),
        Case::Readers(readers) => readers.wording(),
    };
    Some(Problem { quiz: Quiz { scene, ask, expected: case.expected()? }, aid, solution })
}

fn predictive(setting: &str, rates: Rates, metric: Metric) -> (Text, Vec<String>) {
    let scene = text!(
        "practice-predictive-scene",
        setting = setting,
        prevalence = print::rate(rates.prevalence),
        sensitivity = print::rate(rates.sensitivity),
        specificity = print::rate(rates.specificity),
        people = COHORT_SIZE,
    );
    let steps = worked_example::steps(rates, COHORT_SIZE, &t!("the-disease"), print::percent);
    let [people, cases, others, positives, negatives] = steps.map(|step| step.to_string());
    (scene, vec![people, cases, others, if metric == Metric::Ppv { positives } else { negatives }])
}

fn odds_working(before: Probability, ratio: f64) -> Vec<String> {
    let (ill, well) = (100.0 * before.get(), 100.0 * before.complement().get());
    let chance = print::percent(before.after(ratio).unwrap_or(before).get());
    let [ill, well, after, all, ratio] =
        [ill, well, ill * ratio, ill * ratio + well, ratio].map(print::number);
    vec![
        t!("practice-odds-before", ill = &ill, well = &well),
        t!("practice-odds-multiplied", ill = ill, ratio = ratio, after = &after, well = well),
        t!("practice-odds-after", after = after, all = all, chance = chance),
    ]
}

fn interval(found: u64, cases: u64, need: f64) -> Problem {
    let (estimate, [low, high]) = case::sensitivity(found, cases);
    let (right, reason) = if low > need {
        (0, t!("practice-interval-above"))
    } else if high < need {
        (1, t!("practice-interval-below"))
    } else {
        (2, t!("practice-interval-across"))
    };
    let [value, low, high] = estimates::printed(estimate);
    let scene = text!(
        "practice-interval-scene",
        found = found,
        cases = cases,
        value = value,
        low = low,
        high = high,
        need = print::percent(need),
    );
    let choices = [
        (t!("practice-interval-good"), t!("practice-interval-good-needs")),
        (t!("practice-interval-not-good"), t!("practice-interval-not-good-needs")),
        (t!("practice-interval-cannot-tell"), t!("practice-interval-cannot-tell-needs")),
    ];
    let if_wrong = |(place, (option, reason))| (option, if place == right { String::new() } else { reason });
    let (options, reasons) = choices.into_iter().enumerate().map(if_wrong).unzip();
    let expected = Expected::Choice { options, right, reasons };
    Problem {
        quiz: Quiz { scene, ask: t!("practice-interval-ask"), expected },
        aid: Aid::None,
        solution: vec![t!("practice-interval-compare"), reason],
    }
}
