use crate::components::{Exports, Note, Panel, Prose, Table};
use crate::state::classes::{self, AVERAGED, Classes};
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use metrics::{Matrix, Metric};
use words::{Grid, Text, metric, sentences, t, text};

pub const AVERAGES: PanelInfo = PanelInfo { name: "averages", title: || t!("classes-averages") };

/// The macro, micro and weighted averages, with kappa and MCC.
#[component]
pub fn AveragesPanel() -> impl IntoView {
    let state = State::<Classes>::get();
    let grid = Signal::derive(move || averages(&state.read()));
    view! {
        <Panel info=AVERAGES exports=Exports::table(grid)>
            <Table class="roomy" wide=true label=t!("classes-averages") grid />
            <p class="result lead">
                <Prose text=move || agreement(&state.read().matrix) />
            </p>
            <Note text=move || sentences([t!("classes-averages-note"), left_out(&state.read())]) />
        </Panel>
    }
}

fn averages(inputs: &Classes) -> Grid {
    let mut grid =
        Grid::with_headings([text!("classes-average")].into_iter().chain(AVERAGED.map(metric::term)));
    for (slug, average) in classes::AVERAGES {
        let cell = |metric| {
            let printed = metric::value(metric, inputs.matrix.average(metric, average));
            Text::result(inputs.average(metric, (slug, average)), printed)
        };
        grid.push([text!("classes-average-name", average = slug)].into_iter().chain(AVERAGED.map(cell)));
    }
    grid
}

fn agreement(matrix: &Matrix) -> Text {
    text!(
        "classes-agreement",
        kappa = Text::metric(Metric::Kappa, matrix.kappa()),
        mcc = Text::metric(Metric::Mcc, matrix.mcc()),
        is_defined = matrix.mcc().is_ok(),
    )
}

/// Names the classes that an average leaves out.
fn left_out(inputs: &Classes) -> String {
    let remark = |metric: Metric| {
        let tables = inputs.matrix.against_the_rest().into_iter().enumerate();
        let undefined = tables.filter(|&(_, table)| metric.of(table).is_err());
        let names: Vec<_> = undefined.map(|(class, _)| inputs.name(class)).collect();
        (!names.is_empty())
            .then(|| t!("classes-left-out", metric = metric.definition().slug, names = names.join(", ")))
    };
    let remarks = sentences(AVERAGED.into_iter().filter_map(remark));
    if remarks.is_empty() { remarks } else { sentences([remarks, t!("classes-left-out-flatters")]) }
}
