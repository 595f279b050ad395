//! The panels that suit the file's outcome.

use super::answer::AnswerPanel;
use super::benefit::BenefitPanel;
use super::calibration::CalibrationPanel;
use super::comparisons::ComparisonsPanel;
use super::metric_table::MetricsPanel;
use super::report::ReportPanel;
use super::roc::RocPanel;
use super::rules::RulesPanel;
use super::scores::ScoresPanel;
use super::subgroups::SubgroupsPanel;
use super::table::TablePanel;
use super::{Analysis, Data, Scored, wording};
use crate::components::classes::ClassesResults;
use crate::components::study::StudyResults;
use crate::components::tradeoff::{PrecisionPanel, SweepPanel};
use crate::components::{Keyed, PageLink, Prose};
use crate::state::classes::Classes;
use crate::state::study::Study;
use crate::state::{Inputs, State};
use analysis::Outcome;
use leptos::either::EitherOf3;
use leptos::prelude::*;
use metrics::Matrix;
use words::{Hook, Text, print, t, text};

/// New scores redraw the same panels. Any other outcome builds its own.
#[component]
pub fn Results() -> impl IntoView {
    let analysis = Analysis::get();
    let other_outcome = move || match &*analysis.reader.outcome.read() {
        Some((_, Outcome::Scores(_))) | None => None,
        Some((_, outcome)) => Some(outcome.clone()),
    };
    view! {
        <Show when=move || analysis.has_scores()>
            <ScoreResults />
        </Show>
        <Keyed value=other_outcome let:outcome>
            {outcome.map(|outcome| view! { <OtherResults outcome /> })}
        </Keyed>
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
    Some(view! {
        <AnswerPanel />
        <ScoresPanel handle />
        <RocPanel handle />
        <PrecisionPanel handle stale=scored.is_stale>
            <p class="note"><Prose text=average_precision /></p>
        </PrecisionPanel>
        <SweepPanel handle stale=scored.is_stale />
        <TablePanel />
        <MetricsPanel />
        <RulesPanel />
        <ComparisonsPanel />
        <SubgroupsPanel />
        <CalibrationPanel />
        <BenefitPanel />
        <ReportPanel />
    })
}

/// A 2×2 study, a matrix, or the reason that there is no result.
#[component]
fn OtherResults(
    /// Any but scores.
    outcome: Outcome,
) -> impl IntoView {
    let Data { confidence, prevalence, .. } = *Analysis::get().state.read();
    Some(match outcome {
        Outcome::Ask | Outcome::Scores(_) => return None,
        Outcome::Refused(refusal) => {
            let reason = wording::refusal(&refusal);
            EitherOf3::A(view! { <p class="notice refusal" role="alert">{reason}</p> })
        }
        Outcome::TwoByTwo { rows_used, counts } => {
            let inputs = Study { prevalence, ..Study::of(counts, confidence) };
            let note = t!("data-as-study", positive = wording::quoted_alternatives(&rows_used.sides[0]));
            EitherOf3::B(view! {
                <HeldCounts inputs note action=t!("data-link-counts")>
                    <StudyResults />
                </HeldCounts>
            })
        }
        Outcome::Classes { names, matrix, .. } => {
            let names = names.iter().map(|key| wording::name(key)).collect();
            let inputs = Classes { confidence, ..Classes::of(Matrix::new(matrix)?, names) };
            EitherOf3::C(view! {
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
