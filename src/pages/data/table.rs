use super::Scored;
use crate::components::study::{predictive_method, predictive_sentence};
use crate::components::{Exports, Note, Panel, PrevalenceControl, Prose, Table};
use crate::state::PanelInfo;
use leptos::prelude::*;
use metrics::Probability;
use words::two_by_two::two_by_two;
use words::{t, text};

pub const TABLE: PanelInfo = PanelInfo { name: "table", title: || t!("table-title") };

/// The 2×2 table at the threshold, and its predictive values at any prevalence.
#[component]
pub fn TablePanel() -> impl IntoView {
    let scored = Scored::get();
    let grid = Signal::derive(move || two_by_two(scored.counts().0, false, None));
    let set_prevalence = move |prevalence| scored.state.edit(|data| data.prevalence = prevalence);
    let tools = move || {
        view! {
            <Show when=move || scored.state.read().prevalence.is_some()>
                <button type="button" on:click=move |_| set_prevalence(None)>
                    {t!("data-own-prevalence")}
                </button>
            </Show>
        }
    };
    let subtitle = move || scored.threshold();
    view! {
        <Panel info=TABLE class="half" subtitle tools stale=scored.is_stale exports=Exports::table(grid)>
            <div class="table-and-clinic">
                <Table class="two-by-two" wide=true label=t!("table-label") grid />
                <div>
                    <p class="screen-only"><Prose text=text!("data-own-clinic") /></p>
                    <PrevalenceControl
                        value=move || scored.study().prevalence_as_shown()
                        on_change=move |prevalence: Probability| set_prevalence(Some(prevalence))
                    />
                    <p class="result"><Prose text=move || predictive_sentence(&scored.study()) /></p>
                    <Note text=move || predictive_method(&scored.study()) />
                </div>
            </div>
        </Panel>
    }
}
