use super::{Explore, SECOND};
use crate::components::{Exports, Field, Panel, Plot, Table, Verdict, drawing, while_in_view};
use crate::state::explore::MOST_CASES_A_DAY;
use crate::state::{PanelInfo, State};
use charts::Workload;
use leptos::prelude::*;
use words::{Grid, Text, print, read, sentences, t, text, workload};

pub const WORKLOAD: PanelInfo = PanelInfo { name: "workload", title: || t!("workload-title") };

fn bars(inputs: &Explore) -> Workload {
    let settings = inputs.settings().map(|rates| {
        let heading = inputs
            .second_prevalence
            .map(|_| t!("explore-value-at", prevalence = print::rate(rates.prevalence)));
        (heading.unwrap_or_default(), rates.expected(inputs.cases_a_day as f64))
    });
    Workload { settings: settings.collect() }
}

fn grid(inputs: &Explore) -> Grid {
    let names = [
        text!("workload-at", cases = inputs.cases_a_day),
        text!("workload-alerts"),
        text!("workload-false-alerts"),
        text!("workload-misses"),
        text!("workload-to-evaluate"),
    ];
    let mut rows = names.map(|name| vec![name.into()]);
    for (place, (heading, day)) in bars(inputs).settings.into_iter().enumerate() {
        let heading = Text::new(if heading.is_empty() { t!("workload-expected") } else { heading });
        for (row, text) in rows.iter_mut().zip([heading].into_iter().chain(workload::results(day))) {
            row.push(if place == 0 { text } else { text.of_class(SECOND) }.into());
        }
    }
    Grid(rows.into())
}

/// The alerts and the misses in a day.
#[component]
pub fn WorkloadPanel() -> impl IntoView {
    let state = State::<Explore>::get();
    let (figure, grid) = (drawing(move || bars(&state.read())), Signal::derive(move || grid(&state.read())));
    let legend = Signal::derive(move || {
        sentences([t!("workload-legend", cases = state.read().cases_a_day), t!("workload-once")])
    });
    view! {
        <Panel info=WORKLOAD exports=Exports::figure(figure).with_legend(legend).with_table(grid)>
            <div class="workload">
                <CasesField />
                <Table label=t!("workload-title") grid />
                <Plot figure />
            </div>
            <p class="note">{t!("workload-once")}</p>
        </Panel>
    }
}

/// How many are tested in a day.
#[component]
fn CasesField() -> impl IntoView {
    let state = State::<Explore>::get();
    let value = while_in_view(Signal::derive(move || print::count(state.read().cases_a_day)));
    let on_text = move |text: String| -> Verdict {
        let cases = read::count_between(&text, 0, MOST_CASES_A_DAY)?;
        state.edit(|inputs| inputs.cases_a_day = cases);
        Ok(None)
    };
    view! { <Field label=t!("workload-cases") numeric=true value on_text /> }
}
