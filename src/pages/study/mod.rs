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
use crate::components::{PageLayout, Refusal, Tab, Tabs};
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
    let has_reference = Signal::derive(move || !state.read().is_agreement);
    view! {
        <PageLayout class="study" summary=move || accuracy_in_words(&state.read())>
            <div class="side">
                <ControlsPanel />
            </div>
            <div class="stage">
                <Refusal reason=Signal::derive(reason) />
                <AnswerPanel />
                <Tabs>
                    <Tab slot label=t!("study-tab-sure") panels=&[INTERVALS]>
                        <IntervalsPanel />
                    </Tab>
                    <Tab slot label=t!("study-tab-clinic") panels=&[CURVE, SURVEY] when=has_reference>
                        <CurvePanel />
                        <SurveyPanel />
                    </Tab>
                    <Tab slot label=t!("subgroups-title") panels=&[SUBGROUPS]>
                        <SubgroupsPanel />
                    </Tab>
                    <Tab slot label=t!("study-tab-size") panels=&[SIZE]>
                        <SampleSizePanel />
                    </Tab>
                    <Tab slot label=t!("study-tab-reference") panels=&[REFERENCE] when=has_reference>
                        <ReferencePanel />
                    </Tab>
                    <Tab slot label=t!("study-metrics") panels=&[METRICS]>
                        <MetricsPanel />
                    </Tab>
                    <Tab slot label=t!("study-tab-report") panels=&[REPORT, TABLE]>
                        <ReportPanel />
                        <TablePanel />
                    </Tab>
                </Tabs>
            </div>
        </PageLayout>
    }
}
