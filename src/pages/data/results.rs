//! The panels that suit the file's outcome.

use super::answer::AnswerPanel;
use super::benefit::{BENEFIT, BenefitPanel};
use super::calibration::{CALIBRATION, CalibrationPanel};
use super::comparisons::{COMPARE, ComparisonsPanel};
use super::levels::{LEVELS, LevelsPanel};
use super::metric_table::{METRICS, MetricsPanel};
use super::readers::{READERS, ReadersPanel, possible_readers};
use super::report::{REPORT, ReportPanel};
use super::roc::RocPanel;
use super::rules::RulesPanel;
use super::scored::with_indeterminate;
use super::scores::ScoresPanel;
use super::subgroups::{SUBGROUPS, ScoreSubgroupsPanel, Subgroups, YesOrNoResults};
use super::table::{TABLE, TablePanel};
use super::two_tests::{PAIRED, TwoTestsPanel, has_two_tests};
use super::{Analysis, Data, Scored, wording};
use crate::components::classes::ClassesResults;
use crate::components::tradeoff::{PRECISION, PrecisionPanel, ROC, RULES, SWEEP, SweepPanel};
use crate::components::{INDETERMINATE, IndeterminateResults, Keyed, PageLink, Prose, Tab, Tabs};
use crate::state::classes::Classes;
use crate::state::study::Study;
use crate::state::{Inputs, State};
use analysis::Outcome;
use leptos::either::Either;
use leptos::prelude::*;
use metrics::Matrix;
use words::{Hook, Text, print, t, text};

/// New scores redraw the same panels. Any other outcome builds its own.
#[component]
pub fn Results() -> impl IntoView {
    let analysis = Analysis::get();
    Subgroups::provide(analysis);
    let other_outcome = move || match &*analysis.reader.outcome.read() {
        Some((_, Outcome::Scores(_))) | None => None,
        Some((_, outcome)) => Some(outcome.clone()),
    };
    let is_unsettled = move || analysis.reader.outcome.read().is_some() && !analysis.has_result();
    view! {
        <Show when=move || analysis.has_scores()>
            <ScoreResults />
        </Show>
        <Keyed value=other_outcome let:outcome>
            {outcome.map(|outcome| view! { <OtherResults outcome /> })}
        </Keyed>
        // It is outside the study, so that its list keeps the focus as the outcome changes.
        <Show when=move || analysis.has_result() && !analysis.has_scores() && has_two_tests(analysis)>
            <TwoTestsPanel />
        </Show>
        <Show when=move || analysis.has_steps.get() && is_unsettled()>
            <p class="no-result screen-only">{t!("data-no-result")}</p>
        </Show>
    }
}

/// The panels for a column of scores.
#[component]
fn ScoreResults() -> impl IntoView {
    let scored = Scored::provide(Analysis::get())?;
    let handle = scored.threshold_handle();
    let average_precision = move || {
        let value = scored.summary.read().average_precision;
        text!(
            "data-average-precision",
            value = Text::result(Hook::new("average_precision", Some(value)), print::score(value)),
            has_other_prevalence = scored.state.read().prevalence.is_some(),
        )
    };
    let has_subgroups = Subgroups::get().is_offered;
    // The tab stays as it is while the worker catches up.
    let has_risks = Memo::new(move |last: Option<&bool>| match last {
        Some(&last) if scored.are_extras_stale.get() => last,
        _ if scored.are_extras_stale.get() => scored.summary.read().is_risk,
        _ => scored.has_risks(),
    });
    // Readers that the headings name are what the file is about. Other yes/no columns wait in a tab.
    let are_readers_named =
        Memo::new(move |_| possible_readers(scored.analysis).into_iter().map(|(_, is_named)| is_named).max());
    let indeterminate = Memo::new(move |_| scored.summary.read().rows_used.indeterminate);
    let has_indeterminate = Signal::derive(move || indeterminate.get().people() > 0);
    let has_levels = Signal::derive(move || !scored.summary.read().proposed_cuts.is_empty());
    Some(view! {
        <Show when=move || are_readers_named.get() == Some(true)>
            <ReadersPanel />
        </Show>
        <AnswerPanel />
        <ScoresPanel handle />
        <Tabs>
            <Tab slot label=t!("data-tab-overall") panels=&[ROC, PRECISION, COMPARE]>
                <RocPanel handle />
                <PrecisionPanel handle stale=scored.is_stale>
                    <p class="note"><Prose text=average_precision /></p>
                </PrecisionPanel>
                <ComparisonsPanel />
            </Tab>
            <Tab slot label=t!("data-tab-sure") panels=&[METRICS]>
                <MetricsPanel />
            </Tab>
            <Tab slot label=t!("study-tab-indeterminate") panels=&[INDETERMINATE] when=has_indeterminate>
                <IndeterminateResults
                    definite=move || scored.counts()
                    indeterminate
                    confidence=move || scored.state.read().confidence
                    remark=move || t!("file-indeterminate-threshold", threshold = scored.threshold())
                />
            </Tab>
            <Tab slot label=t!("data-tab-clinic") panels=&[TABLE]>
                <TablePanel />
            </Tab>
            <Tab slot label=t!("data-tab-threshold") panels=&[RULES, SWEEP]>
                <RulesPanel />
                <SweepPanel handle stale=scored.is_stale />
            </Tab>
            <Tab slot label=t!("data-tab-subgroups") panels=&[SUBGROUPS] when=has_subgroups>
                <ScoreSubgroupsPanel />
            </Tab>
            <Tab slot label=t!("cuts-tab") panels=&[LEVELS] when=has_levels>
                <LevelsPanel />
            </Tab>
            <Tab
                slot
                label=t!("readers-tab")
                panels=&[READERS]
                when=Signal::derive(move || are_readers_named.get() == Some(false))
            >
                <ReadersPanel />
            </Tab>
            <Tab
                slot
                label=t!("two-tests-tab")
                panels=&[PAIRED]
                when=Signal::derive(move || has_two_tests(scored.analysis))
            >
                <TwoTestsPanel />
            </Tab>
            <Tab slot label=t!("data-tab-risks") panels=&[CALIBRATION, BENEFIT] when=has_risks>
                <CalibrationPanel />
                <BenefitPanel />
            </Tab>
            <Tab slot label=t!("data-tab-report") panels=&[REPORT]>
                <ReportPanel />
            </Tab>
        </Tabs>
    })
}

/// A 2×2 study or a matrix.
#[component]
fn OtherResults(
    /// Any but scores.
    outcome: Outcome,
) -> impl IntoView {
    let Data { confidence, prevalence, .. } = *Analysis::get().state.read();
    Some(match outcome {
        Outcome::Ask | Outcome::Refused(_) | Outcome::Scores(_) => return None,
        Outcome::TwoByTwo { rows_used, counts, .. } => {
            let inputs = Study { prevalence, ..Study::of(counts, confidence) };
            let inputs = with_indeterminate(inputs, &rows_used);
            let note = t!("data-as-study", positive = wording::quoted_alternatives(&rows_used.sides[0]));
            Either::Left(view! {
                <HeldCounts inputs note action=t!("data-link-counts")>
                    <YesOrNoResults />
                </HeldCounts>
            })
        }
        Outcome::Classes { names, matrix, .. } => {
            let names = names.iter().map(|key| wording::name(key)).collect();
            let inputs = Classes { confidence, ..Classes::of(Matrix::new(matrix)?, names) };
            Either::Right(view! {
                <HeldCounts inputs note=t!("data-as-matrix") action=t!("data-link-matrix")>
                    <ClassesResults />
                </HeldCounts>
            })
        }
    })
}

/// Counts that are held in memory. They enter a link only if the user follows the one here.
#[component]
fn HeldCounts<I: Inputs>(
    /// The counts, as another page's inputs.
    inputs: I,
    /// Says why they are shown so.
    note: String,
    /// The link's label.
    action: String,
    /// That page's panels.
    children: Children,
) -> impl IntoView {
    let link = inputs.link();
    State::provide_in_memory(inputs);
    view! {
        <p class="rows-used">{note} " " <PageLink link class="screen-only">{action}</PageLink></p>
        {children()}
    }
}
