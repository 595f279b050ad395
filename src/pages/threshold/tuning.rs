//! Shows how a threshold that is tuned on the test set flatters the result.

use super::inputs::{LARGEST_SEED, TEST_SETS, Threshold};
use super::optimism::{self, REPEATS};
use crate::browser::work::{Job, in_slices};
use crate::components::{Exports, NumberControl, Panel, Plot, Prose, Table, drawing};
use crate::state::{PanelInfo, Screen, State};
use leptos::prelude::*;
use metrics::Binormal;
use metrics::tuning::{Trial, simulate};
use words::t;

pub const TUNING: PanelInfo = PanelInfo { name: "tuning", title: || t!("threshold-tuning") };

/// Empty until the simulation has finished.
fn use_trials(model: Memo<Binormal>) -> Memo<Vec<Trial>> {
    let (state, screen) = (State::<Threshold>::get(), Screen::get());
    let wanted = Memo::new(move |_| {
        let is_shown = screen.display().shows(TUNING.name);
        is_shown.then(|| (model.get(), state.read().test_set, state.read().seed))
    });
    // A new simulation waits until the slider rests.
    let settled = Memo::new(move |last: Option<&Option<_>>| {
        wanted.get().filter(|now| !screen.is_sliding() || last == Some(&Some(*now)))
    });
    let trials = in_slices(move || -> Option<Job<Vec<Trial>>> {
        let (model, people, seed) = settled.get()?;
        Some(Box::pin(simulate(model, people as u32, REPEATS, seed)))
    });
    Memo::new(move |_| trials.get().unwrap_or_default())
}

/// Many simulated studies, each of which picks its own best threshold.
#[component]
pub fn TuningPanel(
    /// The two curves that the studies draw from.
    model: Memo<Binormal>,
) -> impl IntoView {
    let (state, trials) = (State::<Threshold>::get(), use_trials(model));
    let figure = drawing(move || optimism::histogram(&trials.read()));
    let grid = Signal::derive(move || optimism::grid(&trials.read()));
    let legend = Signal::derive(move || {
        t!("threshold-tuning-legend", studies = REPEATS, people = state.read().test_set)
    });
    let set_size =
        move |people: f64| state.edit(|inputs| inputs.test_set = 2 * (people / 2.0).round() as u64);
    let draw_again = move |_| state.edit(|inputs| inputs.seed = inputs.seed % LARGEST_SEED + 1);
    let tools =
        move || view! { <button type="button" on:click=draw_again>{t!("threshold-draw-again")}</button> };
    view! {
        <Panel info=TUNING tools exports=Exports::figure(figure).with_table(grid).with_legend(legend)>
            <div class="tuning">
                <div>
                    <NumberControl
                        label=t!("threshold-set-size")
                        stops=TEST_SETS.to_vec()
                        value=move || state.read().test_set as f64
                        on_change=set_size
                        hint=t!("threshold-set-size-hint")
                    />
                    <p class="result">
                        <Prose text=move || optimism::sentence(&trials.read()) />
                    </p>
                    <Table wide=true label=t!("threshold-tuning-table") grid />
                </div>
                <Plot figure />
            </div>
        </Panel>
    }
}
