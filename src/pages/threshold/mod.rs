//! Where a cut-off comes from: two overlapping distributions and one threshold.

mod answer;
mod controls;
mod figures;
mod inputs;
mod model;
mod optimism;
mod tables;
mod tuning;

use crate::components::PageLayout;
use crate::components::tradeoff::{PRECISION, PrecisionPanel, ROC, RULES, SCORES, SWEEP, SweepPanel};
use crate::state::{PageInfo, State};
use answer::{ANSWER, AnswerPanel};
use controls::{CONTROLS, ControlsPanel, NoCurveNotice};
use figures::{RocPanel, ScoresPanel};
use inputs::Threshold;
use leptos::prelude::*;
use tables::{RulesPanel, TABLE, TablePanel};
use tuning::{TUNING, TuningPanel};

pub static PAGE: PageInfo = PageInfo::new::<Threshold>(
    &[CONTROLS, ANSWER, SCORES, TABLE, ROC, PRECISION, SWEEP, RULES, TUNING],
    || view! { <ThresholdPage /> }.into_any(),
);

/// Every panel that the link shows.
#[component]
fn ThresholdPage() -> impl IntoView {
    let state = State::<Threshold>::provide();
    let model = model::use_model(state);
    let handle = model::use_handle(state, model);
    view! {
        <PageLayout class="threshold" summary=move || answer::errors(&state.read()).to_string()>
            <div class="side">
                <ControlsPanel model />
                <TablePanel />
            </div>
            <div class="stage">
                <NoCurveNotice />
                <AnswerPanel />
                <ScoresPanel model handle />
                <RocPanel model handle />
                <PrecisionPanel handle />
                <SweepPanel handle />
                <RulesPanel model />
                <TuningPanel model />
            </div>
        </PageLayout>
    }
}
