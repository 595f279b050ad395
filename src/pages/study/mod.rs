//! Four observed counts, with confidence intervals and what follows from them.

mod controls;
mod reference;
mod sample_size;
mod subgroups;
mod survey;

use crate::components::study::{
    ANSWER, AnswerPanel, CURVE, CurvePanel, INTERVALS, IntervalsPanel, METRICS, MetricsPanel, REPORT,
    ReportPanel, TABLE, TablePanel, accuracy_in_words,
};
use crate::components::{PageLayout, Refusal};
use crate::state::study::Study;
use crate::state::{PageInfo, State};
use controls::{CONTROLS, ControlsPanel};
use leptos::prelude::*;
use metrics::Group;
use reference::{REFERENCE, ReferencePanel};
use sample_size::{SIZE, SampleSizePanel};
use subgroups::{SUBGROUPS, SubgroupsPanel};
use survey::{SURVEY, SurveyPanel};
use words::t;

pub static PAGE: PageInfo = PageInfo::new::<Study>(
    &[CONTROLS, ANSWER, INTERVALS, METRICS, TABLE, CURVE, SIZE, REFERENCE, SURVEY, SUBGROUPS, REPORT],
    || view! { <StudyPage /> }.into_any(),
);

/// Every panel that the link shows.
#[component]
fn StudyPage() -> impl IntoView {
    let state = State::<Study>::provide();
    let reason = move || (state.read().counts.people(Group::EVERYONE) == 0).then(|| t!("study-empty"));
    view! {
        <PageLayout class="study" summary=move || accuracy_in_words(&state.read())>
            <div class="side">
                <ControlsPanel />
                <TablePanel />
            </div>
            <div class="stage">
                <Refusal reason=Signal::derive(reason) />
                <AnswerPanel />
                <IntervalsPanel />
                <CurvePanel />
                <SampleSizePanel />
                <MetricsPanel />
                <Show when=move || !state.read().is_agreement>
                    <ReferencePanel />
                    <SurveyPanel />
                </Show>
                <SubgroupsPanel />
                <ReportPanel />
            </div>
        </PageLayout>
    }
}
