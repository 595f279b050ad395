//! Two yes/no tests on the same people: which finds more, and which raises fewer false alarms.

mod answer;
mod ask_first;
mod controls;
mod each_test;
mod finding;
mod inputs;
mod intervals;
mod people;
mod report;

use crate::browser::parts::part;
use crate::components::{PageLayout, Refusal, Tab, Tabs};
use crate::state::{OwnQuestion, PageInfo, State};
use answer::{ANSWER, AnswerPanel};
use controls::{CONTROLS, ControlsPanel};
use each_test::{EachTestPanel, METRICS};
use finding::Finding;
use inputs::Comparison;
use intervals::{INTERVALS, IntervalsPanel};
use leptos::prelude::*;
use people::{PEOPLE, PeoplePanel};
use report::{REPORT, ReportPanel};
use words::t;

pub static PAGE: PageInfo =
    PageInfo::new::<Comparison>(&[CONTROLS, ANSWER, PEOPLE, INTERVALS, METRICS, REPORT], || {
        view! { <ComparePage /> }.into_any()
    })
    .with_own_question(part!(learn, compare_question: OwnQuestion = ask_first::question));

/// Worked out once for all panels, since an exact test among billions takes milliseconds.
#[derive(Clone, Copy)]
struct Findings(Memo<[Finding; 2]>);

/// Every panel that the link shows.
#[component]
fn ComparePage() -> impl IntoView {
    let state = State::<Comparison>::provide();
    let findings = Memo::new(move |_| state.read().findings());
    provide_context(Findings(findings));
    let reason = move || (state.read().people() == 0).then(|| t!("compare-empty"));
    view! {
        <PageLayout class="compare" summary=move || answer::in_words(&state.read(), findings.get()).to_string()>
            <div class="side">
                <ControlsPanel />
            </div>
            <div class="stage">
                <Refusal reason />
                <AnswerPanel />
                <PeoplePanel />
                <Tabs>
                    <Tab slot label=t!("study-tab-sure") panels=&[INTERVALS]>
                        <IntervalsPanel />
                    </Tab>
                    <Tab slot label=t!("compare-each") panels=&[METRICS]>
                        <EachTestPanel />
                    </Tab>
                    <Tab slot label=t!("study-tab-report") panels=&[REPORT]>
                        <ReportPanel />
                    </Tab>
                </Tabs>
            </div>
        </PageLayout>
    }
}
