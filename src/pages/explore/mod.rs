//! The first screen: three rates, and what they mean for a cohort of patients.

mod answer;
mod ask_first;
mod controls;
mod curve;
mod metric_list;
mod onward;
mod people;
mod roc;
mod setting;
mod source;
mod steps;
mod table;
mod tree;
mod workload;

use crate::browser::parts::part;
use crate::components::{PageLayout, Tab, Tabs};
use crate::state::explore::Explore;
use crate::state::{OwnQuestion, PageInfo, State};
use answer::{ANSWER, AnswerPanel};
use controls::{CONTROLS, ControlsPanel};
use curve::{CURVE, CurvePanel};
use leptos::prelude::*;
use metric_list::{METRICS, MetricsPanel};
use metrics::{Metric, Terms};
use onward::{OnwardLinks, StoryOffer};
use people::{PEOPLE, PeoplePanel};
use roc::{ROC, RocPanel};
use source::SourceNote;
use steps::{STEPS, StepsPanel};
use table::{TABLE, TablePanel};
use tree::{TREE, TreePanel};
use words::t;
use workload::{WORKLOAD, WorkloadPanel};

pub static PAGE: PageInfo = PageInfo::new::<Explore>(
    &[CONTROLS, ANSWER, PEOPLE, CURVE, ROC, TREE, STEPS, TABLE, METRICS, WORKLOAD],
    || view! { <ExplorePage /> }.into_any(),
)
.with_own_question(part!(learn, explore_question: OwnQuestion = ask_first::question));

/// The class of the second setting's hooks.
const SECOND: &str = "second";

/// The metric being pointed at, whose people are lit up.
#[derive(Clone, Copy, Default)]
struct LitMetric(RwSignal<Option<Metric>>);

impl LitMetric {
    fn terms(self) -> Option<Terms> {
        self.0.get().map(Metric::terms)
    }
}

/// Every panel that the link shows.
#[component]
fn ExplorePage() -> impl IntoView {
    let state = State::<Explore>::provide();
    provide_context(LitMetric::default());
    view! {
        <PageLayout class="explore answer-first" summary=move || answer::spoken(&state.read())>
            <AnswerPanel />
            <div class="side">
                <StoryOffer />
                <ControlsPanel />
                <SourceNote />
            </div>
            <div class="stage">
                <PeoplePanel />
                <Tabs>
                    <Tab slot label=t!("explore-tab-changes") panels=&[CURVE, ROC]>
                        <CurvePanel />
                        <RocPanel />
                    </Tab>
                    <Tab slot label=t!("explore-tab-steps") panels=&[TREE, STEPS]>
                        <TreePanel />
                        <StepsPanel />
                    </Tab>
                    <Tab slot label=t!("explore-tab-table") panels=&[TABLE]>
                        <TablePanel />
                    </Tab>
                    <Tab slot label=t!("explore-metrics") panels=&[METRICS]>
                        <MetricsPanel />
                    </Tab>
                    <Tab slot label=t!("explore-tab-workload") panels=&[WORKLOAD]>
                        <WorkloadPanel />
                    </Tab>
                </Tabs>
                <OnwardLinks />
            </div>
        </PageLayout>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::Route;
    use crate::state::link::Link;

    static ROUTE: Route = Route::new("explore", &PAGE);

    #[test]
    fn a_bad_key_is_named_and_the_good_ones_are_kept() {
        for (keys, named, spoils_results) in [
            ("sens=120", "“sens=120”", true),
            ("prev=", "“prev=”", true),
            ("n=5", "“n=5”", true),
            ("perday=-1", "“perday=-1”", true),
            ("prev=1&prev=2", "“prev”", true),
            ("example=nope", "“example=nope”", true),
            ("sensitivity=80", "“sensitivity”", false),
            ("show=tree,pie", "“show=tree,pie”", false),
            ("condition=caf%C3", "damaged", false),
            (&format!("test={}", "x".repeat(61)), "60 characters", false),
        ] {
            let keys = format!("spec=70&{keys}");
            let (_, problems) = ROUTE.loaded().unwrap().inspect(&Link::parse(&format!("#/explore?{keys}")));
            assert_eq!(problems.len(), 1, "{keys}");
            assert!(problems[0].message.contains(named), "{problems:?}");
            assert_eq!(problems[0].spoils_results, spoils_results, "{keys}");
            assert_eq!(Explore::from_keys(&keys).rates.specificity.get(), 0.7);
        }
    }
}
