//! The results for a column of scores, as signals that panels can follow.

use super::{Analysis, Data, Desk};
use crate::content::estimates::Reported;
use crate::pages::study::Study;
use crate::pages::tradeoff::figures::Dial;
use crate::screen::State;
use crate::view::memo;
use analysis::{Choices, Extras, Outcome, Summary, Thresholds};
use charts::{Axis, Tradeoff};
use leptos::prelude::*;
use metrics::scores::Cut;
use metrics::{Counts, Probability};
use std::rc::Rc;

#[derive(Clone, Copy)]
pub struct Scored {
    pub analysis: Analysis,
    pub state: State<Data>,
    pub desk: Desk,
    pub summary: Memo<Summary>,
    pub thresholds: Memo<Thresholds>,
    pub chosen: Memo<Cut>,
    pub extras: Memo<Extras>,
    /// Whether the worker has yet to answer for the reading now chosen.
    pub is_stale: Memo<bool>,
    /// Whether it has yet to answer for the threshold and the rest.
    pub are_extras_stale: Memo<bool>,
}

/// A drag lands on a cut that the page already has, so it need not wait for the worker.
pub fn chosen(summary: &Summary, thresholds: &Thresholds, by_hand: Option<f64>) -> Cut {
    summary.cuts.iter().copied().find(|cut| Some(cut.threshold) == by_hand).unwrap_or(thresholds.chosen)
}

impl Scored {
    pub fn new(analysis: Analysis) -> Option<Self> {
        let Analysis { state, desk, choices } = analysis;
        let latest = move || match &*desk.outcome.read() {
            Some((_, Outcome::Scores(scores))) => Some((**scores).clone()),
            _ => None,
        };
        let first = latest()?;
        let both = memo(move || latest().unwrap_or_else(|| first.clone()));
        let (summary, thresholds) =
            (memo(move || both.read().0.clone()), memo(move || both.read().1.clone()));
        let is_answered = move |asked: &Choices| {
            desk.outcome.read().as_ref().is_some_and(|(answered, _)| answered.answers == asked.answers)
        };
        let is_current = move |(asked, settings, _): &(Choices, _, _)| {
            *asked == *choices.read() && *settings == state.read().settings()
        };
        Some(Self {
            analysis,
            state,
            desk,
            summary,
            thresholds,
            chosen: memo(move || chosen(&summary.read(), &thresholds.read(), choices.read().threshold)),
            extras: memo(move || {
                desk.extras
                    .read()
                    .as_ref()
                    .filter(|(asked, ..)| is_answered(asked))
                    .map(|(.., extras)| extras.clone())
                    .unwrap_or_default()
            }),
            is_stale: memo(move || desk.progress.get().is_some() || !is_answered(&choices.read())),
            are_extras_stale: memo(move || !desk.extras.read().as_ref().is_some_and(is_current)),
        })
    }

    pub fn counts(self) -> Counts {
        self.chosen.get().counts(self.summary.read().everybody())
    }

    pub fn threshold(self) -> String {
        self.summary.read().threshold_in_words(self.chosen.get().threshold)
    }

    pub fn prevalence(self) -> Probability {
        self.study().prevalence_in_use()
    }

    /// The table at the threshold, as a 2×2 study.
    pub fn study(self) -> Study {
        Study {
            prevalence: self.state.read().prevalence,
            ..Study::of(self.counts(), self.state.read().confidence)
        }
    }

    pub fn auc(self) -> Reported {
        Reported::new("auc", self.summary.read().auc.estimate(self.state.read().confidence.level))
    }

    pub fn score_name(self) -> String {
        self.summary.read().account.score.clone()
    }

    /// The rule in force, in words, unless the threshold was set by hand.
    pub fn rule(self) -> Option<String> {
        let data = self.state.read();
        self.analysis.choices.read().threshold.is_none().then(|| data.rules.in_words(data.settings().active))
    }

    pub fn dial(self) -> Dial {
        let points = memo(move || {
            let summary = self.summary.read();
            [Cut::NOBODY]
                .iter()
                .chain(&summary.cuts)
                .map(|cut| cut.point(summary.everybody()))
                .collect::<Vec<_>>()
        });
        let tradeoff = memo(move || {
            let (summary, settings) = (self.summary.read(), self.state.read().settings());
            let (edges, is_log) = (&summary.histogram.edges, summary.histogram.is_log);
            let axis = if is_log { Axis::ratios } else { Axis::numbers }(edges[0], edges[edges.len() - 1]);
            let chosen = self.chosen.get().point(summary.everybody());
            // A rule that chose on other rows touches their curve, not this one.
            let rule = self
                .rule()
                .filter(|_| summary.account.tuning_rows.is_none())
                .map(|_| settings.rules[settings.active]);
            let title =
                if summary.is_graded { format!("Rank of {}", self.score_name()) } else { self.score_name() };
            Tradeoff {
                points: points.get(),
                chosen,
                chosen_in_words: self.threshold(),
                rule,
                prevalence: self.prevalence(),
                scores: (axis, title),
            }
        });
        let on_threshold = move |wanted: f64| {
            let nearest = self
                .summary
                .read()
                .cuts
                .iter()
                .map(|cut| cut.threshold)
                .min_by(|a, b| (a - wanted).abs().total_cmp(&(b - wanted).abs()));
            self.analysis.choose(|choices| choices.threshold = nearest);
        };
        Dial { tradeoff, on_threshold: Rc::new(on_threshold) }
    }
}
