use super::{Analysis, Data, wording};
use crate::components::tradeoff::ThresholdHandle;
use crate::state::State;
use crate::state::study::Study;
use analysis::{Extras, Risks, RowsUsed, Summary, Thresholds};
use charts::{Axis, Tradeoff};
use leptos::prelude::*;
use metrics::scores::{Auc, Cut};
use metrics::{Counts, Probability};
use words::estimates::Reported;
use words::t;

/// The results for a column of scores, as signals. Their panels get it from context.
#[derive(Clone, Copy)]
pub struct Scored {
    pub analysis: Analysis,
    pub state: State<Data>,
    pub summary: Memo<Summary>,
    pub thresholds: Memo<Thresholds>,
    pub chosen: Memo<Cut>,
    pub extras: Memo<Extras>,
    /// Whether the worker has yet to answer for the reading now chosen.
    pub is_stale: Memo<bool>,
    /// Whether it has yet to answer for the threshold and the rest.
    pub are_extras_stale: Memo<bool>,
}

impl Scored {
    /// Gives `None` unless the outcome is for a column of scores.
    pub fn provide(analysis: Analysis) -> Option<Self> {
        let Analysis { state, reader, choices, .. } = analysis;
        let latest =
            move || analysis.with_scores(|summary, thresholds| (summary.clone(), thresholds.clone()));
        let first = latest()?;
        // The panels may read it once more after another kind of outcome has come.
        let both = Memo::new(move |_| latest().unwrap_or_else(|| first.clone()));
        let summary = Memo::new(move |_| both.read().0.clone());
        let thresholds = Memo::new(move |_| both.read().1.clone());

        let scored = Self {
            analysis,
            state,
            summary,
            thresholds,
            chosen: Memo::new(move |_| analysis.cut(&summary.read(), &thresholds.read())),
            extras: Memo::new(move |_| match &*reader.extras.read() {
                Some((asked, _, extras)) if analysis.is_answered(asked) => extras.clone(),
                _ => Extras::default(),
            }),
            is_stale: Memo::new(move |_| {
                reader.progress.get().is_some() || !analysis.is_answered(&choices.read())
            }),
            are_extras_stale: Memo::new(move |_| !analysis.has_current_extras()),
        };
        provide_context(scored);
        Some(scored)
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn counts(self) -> Counts {
        self.chosen.get().counts(self.summary.read().everybody())
    }

    /// The table at the threshold, and the AUC.
    pub fn all_rows(self) -> (Counts, Option<Auc>) {
        (self.counts(), Some(self.summary.read().auc))
    }

    /// As in "≥ 0.14".
    pub fn threshold(self) -> String {
        wording::threshold_in_words(&self.summary.read(), self.chosen.get().threshold)
    }

    pub fn prevalence(self) -> Probability {
        self.study().prevalence_in_use()
    }

    /// The table at the threshold, as a 2×2 study.
    pub fn study(self) -> Study {
        let Data { prevalence, confidence, .. } = *self.state.read();
        let study = Study { prevalence, ..Study::of(self.counts(), confidence) };
        with_indeterminate(study, &self.summary.read().rows_used)
    }

    pub fn auc(self) -> Reported {
        Reported::new("auc", self.summary.read().auc.estimate(self.state.read().confidence.level))
    }

    pub fn score_column(self) -> String {
        self.summary.read().rows_used.score.clone()
    }

    /// Whether a rule chose the threshold, and not the user.
    pub fn has_rule(self) -> bool {
        self.analysis.choices.read().threshold.is_none()
    }

    pub fn has_tuning_rows(self) -> bool {
        self.summary.read().rows_used.tuning_rows.is_some()
    }

    pub fn has_risks(self) -> bool {
        self.extras.read().risks.is_some()
    }

    /// They are empty unless the scores are predicted risks.
    pub fn risks(self) -> Risks {
        self.extras.read().risks.clone().unwrap_or_default()
    }

    pub fn threshold_handle(self) -> ThresholdHandle {
        let points = Memo::new(move |_| {
            let summary = self.summary.read();
            [Cut::NOBODY]
                .iter()
                .chain(&summary.cuts)
                .map(|cut| cut.point(summary.everybody()))
                .collect::<Vec<_>>()
        });
        let tradeoff = Memo::new(move |_| Tradeoff {
            points: points.get(),
            chosen: self.chosen.get().point(self.summary.read().everybody()),
            chosen_in_words: self.threshold(),
            // A rule that chose on other rows touches their curve, not this one.
            rule: self.analysis.rules().rule().filter(|_| !self.has_tuning_rows()),
            prevalence: self.prevalence(),
            scores: score_axis(&self.summary.read()),
        });
        let on_threshold = Callback::new(move |wanted: f64| {
            let by_distance = |a: &f64, b: &f64| (a - wanted).abs().total_cmp(&(b - wanted).abs());
            let nearest = self.summary.read().cuts.iter().map(|cut| cut.threshold).min_by(by_distance);
            self.analysis.choose(|choices| choices.threshold = nearest);
        });
        ThresholdHandle { tradeoff, on_threshold }
    }
}

/// Where there are none, the study and its link say nothing of them.
pub fn with_indeterminate(study: Study, rows_used: &RowsUsed) -> Study {
    if rows_used.indeterminate.people() > 0 {
        study.with_indeterminate(rows_used.indeterminate)
    } else {
        study
    }
}

fn score_axis(summary: &Summary) -> (Axis, String) {
    let edges = &summary.histogram.edges;
    let [lowest, highest] = [edges.first(), edges.last()].map(|edge| edge.copied().unwrap_or_default());
    let axis =
        if summary.histogram.is_log { Axis::ratios(lowest, highest) } else { Axis::numbers(lowest, highest) };
    let score = wording::name(&summary.rows_used.score);
    (axis, if summary.is_graded { t!("data-rank-axis", score = score) } else { score })
}
