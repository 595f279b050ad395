//! Where a cut-off comes from: two overlapping distributions and one threshold.

mod answer;
mod controls;
mod figures;
mod inputs;
mod model;
mod optimism;
mod tables;
mod tuning;

use crate::components::tradeoff::{PRECISION, PrecisionPanel, ROC, RULES, SCORES, SWEEP, SweepPanel};
use crate::components::{PageLayout, Prose, Tab, Tabs};
use crate::state::{PageInfo, State};
use answer::{ANSWER, AnswerPanel};
use controls::{CONTROLS, ControlsPanel, NoCurveNotice};
use figures::{RocPanel, ScoresPanel};
use inputs::Threshold;
use leptos::prelude::*;
use tables::{RulesPanel, TABLE, TablePanel};
use tuning::{TUNING, TuningPanel};
use words::{t, text};

pub static PAGE: PageInfo = PageInfo::new::<Threshold>(
    &[CONTROLS, ANSWER, SCORES, ROC, SWEEP, TABLE, PRECISION, RULES, TUNING],
    || view! { <ThresholdPage /> }.into_any(),
);

/// Every panel that the link shows.
#[component]
fn ThresholdPage() -> impl IntoView {
    let state = State::<Threshold>::provide();
    let model = model::use_model(state);
    let handle = model::use_handle(state, model);
    view! {
        <PageLayout class="threshold answer-first" summary=move || answer::errors(&state.read()).to_string()>
            <NoCurveNotice />
            <AnswerPanel />
            <div class="side">
                <ControlsPanel model />
            </div>
            <div class="stage">
                <ScoresPanel model handle />
                <Tabs>
                    <Tab slot label=t!("threshold-tab-trade") panels=&[ROC, SWEEP]>
                        <RocPanel model handle />
                        <SweepPanel handle />
                    </Tab>
                    <Tab slot label=t!("threshold-tab-right") panels=&[TABLE, PRECISION]>
                        <TablePanel />
                        <PrecisionPanel handle>
                            <p class="note"><Prose text=move || text!("threshold-precision-note") /></p>
                        </PrecisionPanel>
                    </Tab>
                    <Tab slot label=t!("threshold-tab-rules") panels=&[RULES]>
                        <RulesPanel model />
                    </Tab>
                    <Tab slot label=t!("threshold-tab-tuning") panels=&[TUNING]>
                        <TuningPanel model />
                    </Tab>
                </Tabs>
            </div>
        </PageLayout>
    }
}
