//! Four observed counts, with confidence intervals and what follows from them.

mod controls;
mod reference;
mod sample_size;
mod subgroups;
mod survey;

use crate::components::study::{
    ANSWER, AnswerPanel, CURVE, CurvePanel, INTERVALS, IndeterminatePanel, IntervalsPanel, METRICS,
    MetricsPanel, REPORT, ReportPanel, TABLE, TablePanel, accuracy_in_words, provide_finding, use_finding,
};
use crate::components::{INDETERMINATE, PageLayout, Refusal, Tab, Tabs};
use crate::state::study::Study;
use crate::state::{PageInfo, Screen, State};
use controls::{CONTROLS, ControlsPanel};
use leptos::prelude::*;
use reference::{REFERENCE, ReferencePanel};
use sample_size::{SIZE, SampleSizePanel};
use subgroups::{SUBGROUPS, SubgroupsPanel};
use survey::{SURVEY, SurveyPanel};
use words::{sentences, t};

pub static PAGE: PageInfo = PageInfo::new::<Study>(
    &[
        CONTROLS,
        ANSWER,
        INTERVALS,
        INDETERMINATE,
        METRICS,
        TABLE,
        CURVE,
        SIZE,
        REFERENCE,
        SURVEY,
        SUBGROUPS,
        REPORT,
    ],
    || view! { <StudyPage /> }.into_any(),
)
.with_optional_panels(|| {
    vec![
        (INDETERMINATE, t!("share-needs-indeterminate")),
        (CURVE, t!("share-needs-both-groups")),
        (REFERENCE, t!("share-needs-reference")),
        (SURVEY, t!("share-needs-survey")),
    ]
});

/// The class of a side calculation. While it is only an example, the handout of a user's own study leaves it out.
fn printed_if_used(is_untouched: fn(&Study) -> bool) -> Signal<String> {
    let (state, screen) = (State::<Study>::get(), Screen::get());
    Signal::derive(move || {
        let is_unused =
            !state.read().is_example() && is_untouched(&state.read()) && screen.display().shows_all();
        if is_unused { "screen-only" } else { "" }.to_owned()
    })
}

/// Every panel that the link shows.
#[component]
fn StudyPage() -> impl IntoView {
    let state = State::<Study>::provide();
    provide_finding(state);
    let (screen, finding) = (Screen::get(), use_finding());
    let summary = move || {
        let study = state.read();
        sentences([finding.read().lead().to_string(), accuracy_in_words(&study), study.left_out()])
    };
    let has_indeterminate = Memo::new(move |_| state.read().has_indeterminate());
    // Their tab is the first, and so opens, unless a weak subgroup or a link's own choice of panels comes before.
    let is_first = Memo::new(move |_| !finding.read().differs() && screen.display().shows_all());
    let [leads, follows] =
        [true, false].map(|first| Signal::derive(move || has_indeterminate.get() && is_first.get() == first));
    let reason = move || (state.read().tested() == 0).then(|| t!("study-empty"));
    let has_reference = Signal::derive(move || !state.read().is_agreement);
    view! {
        <PageLayout class="study" summary>
            <div class="side">
                <ControlsPanel />
            </div>
            <div class="stage">
                <Refusal reason=Signal::derive(reason) />
                <AnswerPanel />
                <Tabs>
                    <Tab slot label=t!("study-tab-indeterminate") panels=&[INDETERMINATE] when=leads>
                        <IndeterminatePanel />
                    </Tab>
                    <Tab slot label=t!("study-tab-sure") panels=&[INTERVALS]>
                        <IntervalsPanel />
                    </Tab>
                    <Tab slot label=t!("study-tab-indeterminate") panels=&[INDETERMINATE] when=follows>
                        <IndeterminatePanel />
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
