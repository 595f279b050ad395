use crate::components::{Exports, Note, Panel, Prose, Table};
use crate::state::classes::{self, AVERAGED, Classes};
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use metrics::{Average, Group, Matrix, Metric, Outcome, Unit};
use words::{Grid, Hook, Text, metric, print, sentences, t, text};

pub const AVERAGES: PanelInfo = PanelInfo { name: "averages", title: || t!("classes-averages") };

/// The macro, micro and weighted averages, with kappa and MCC.
#[component]
pub fn AveragesPanel() -> impl IntoView {
    let state = State::<Classes>::get();
    let grid = Signal::derive(move || averages(&state.read()));
    let note = move || {
        let inputs = state.read();
        let remarks = AVERAGED.map(|metric| [left_out(&inputs, metric), as_zero(&inputs.matrix, metric)]);
        sentences([t!("classes-averages-note")].into_iter().chain(remarks.into_iter().flatten().flatten()))
    };
    view! {
        <Panel info=AVERAGES exports=Exports::table(grid)>
            <Table class="roomy" wide=true label=t!("classes-averages") grid />
            <p class="result lead">
                <Prose text=move || agreement(&state.read().matrix) />
            </p>
            <Note text=note />
        </Panel>
    }
}

/// Models are ranked by the third decimal of a score, so it has three or more.
pub(super) fn printed(metric: Metric, outcome: Outcome) -> String {
    match outcome {
        Ok(score) if metric.definition().unit == Unit::Score && (0.01..0.999).contains(&score.abs()) => {
            print::to_resolve(score, 0.01)
        }
        _ => metric::value(metric, outcome),
    }
}

fn averages(inputs: &Classes) -> Grid {
    let mut grid =
        Grid::with_headings([text!("classes-average")].into_iter().chain(AVERAGED.map(metric::term)));
    for (slug, average) in classes::AVERAGES {
        let cell = |metric| {
            let printed = printed(metric, inputs.matrix.average(metric, average));
            Text::result(inputs.average(metric, (slug, average)), printed)
        };
        grid.push([text!("classes-average-name", average = slug)].into_iter().chain(AVERAGED.map(cell)));
    }
    grid
}

fn agreement(matrix: &Matrix) -> Text {
    let result = |metric, outcome| Text::result(Hook::metric(metric, outcome), printed(metric, outcome));
    text!(
        "classes-agreement",
        kappa = result(Metric::Kappa, matrix.kappa()),
        mcc = result(Metric::Mcc, matrix.mcc()),
        is_defined = matrix.mcc().is_ok(),
    )
}

/// Names the classes that a metric's averages leave out.
pub(super) fn left_out(inputs: &Classes, metric: Metric) -> Option<String> {
    let tables = inputs.matrix.against_the_rest().into_iter().enumerate();
    let undefined = tables.filter(|&(_, table)| metric.of(table).is_err());
    let names: Vec<_> = undefined.map(|(class, _)| inputs.name_in_words(class)).collect();
    (!names.is_empty())
        .then(|| t!("classes-left-out", metric = metric.definition().slug, names = print::list(&names)))
}

/// The averages as scikit-learn gives them by default, where that differs. It has no specificity.
fn as_zero(matrix: &Matrix, metric: Metric) -> Option<String> {
    let tables = matrix.against_the_rest();
    let defined: Vec<_> = tables.iter().filter(|&&table| metric.of(table).is_ok()).collect();
    if metric == Metric::Specificity || defined.len() == tables.len() {
        return None;
    }
    let cases: u64 = defined.iter().map(|table| table.people(Group::DISEASED)).sum();
    let by_class = matrix.average(metric, Average::Macro).ok()? * defined.len() as f64 / tables.len() as f64;
    let by_case =
        matrix.average(metric, Average::Weighted).unwrap_or(0.0) * cases as f64 / matrix.total() as f64;
    let [by_class, by_case] = [by_class, by_case].map(|value| printed(metric, Ok(value)));
    Some(t!("classes-as-zero", by_class = by_class, by_case = by_case))
}
