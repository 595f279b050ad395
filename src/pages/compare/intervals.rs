use super::Findings;
use super::finding::Finding;
use super::inputs::Comparison;
use super::report::difference_in_words;
use crate::components::{Exports, Note, Panel, Plot, Table, drawing};
use crate::state::{PanelInfo, State};
use charts::Differences;
use leptos::prelude::*;
use words::{Grid, Text, metric, sentences, t, text};

pub const INTERVALS: PanelInfo = PanelInfo { name: "intervals", title: || t!("compare-intervals") };

/// Both differences, with their intervals and p-values.
#[component]
pub fn IntervalsPanel() -> impl IntoView {
    let (state, Findings(findings)) = (State::<Comparison>::get(), expect_context());
    let figure = drawing(move || {
        let inputs = state.read();
        let row = |it: Finding| (metric::name(it.metric()), it.ink(), it.difference.estimate);
        Differences { names: inputs.names(), rows: findings.get().map(row).into() }
    });
    let subtitle = Signal::derive(move || {
        let [first, second] = state.read().names();
        t!("compare-minus", first = first, second = second)
    });
    let remarks = move || sentences(findings.read().iter().map(Finding::remark));
    let method = move || t!("compare-intervals-note", level = state.read().confidence.level.name());
    let legend = Signal::derive(move || {
        sentences([sentences(findings.read().iter().map(difference_in_words)), remarks(), method()])
    });
    let exports = Exports::figure(figure)
        .with_table(Signal::derive(move || numbers(&state.read())))
        .with_legend(legend);
    view! {
        <Panel info=INTERVALS subtitle exports>
            <div class="two-up">
                <div><Plot figure /></div>
                <div>
                    <Table class="differences" wide=true label=t!("compare-intervals") grid=move || grid(&state.read(), findings.get()) />
                    <Note text=move || sentences([remarks(), method()]) />
                </div>
            </div>
        </Panel>
    }
}

/// A column for each rate.
fn grid(inputs: &Comparison, findings: [Finding; 2]) -> Grid {
    let row = |heading: Text, cell: fn(&Finding) -> Text| [heading, cell(&findings[0]), cell(&findings[1])];
    let mut grid = Grid::with_headings(row(text!("compare-in-points"), |it| metric::full_term(it.metric())));
    grid.push(row(text!("compare-difference"), |it| it.cells()[0].clone()));
    grid.push(row(text!("compare-interval", level = inputs.confidence.level.name()), |it| {
        let [_, low, high] = it.cells();
        if it.difference.estimate.interval.is_some() {
            text!("range", low = low, high = high)
        } else {
            Text([low.0, high.0].concat())
        }
    }));
    grid.push(row(text!("compare-p-value"), Finding::p_value));
    grid.push(row(text!("compare-verdict-heading"), |it| {
        text!("compare-verdict", verdict = it.verdict().slug())
    }));
    grid
}

/// For a spreadsheet, in percentage points as on screen.
fn numbers(inputs: &Comparison) -> Grid {
    let ([first, second], level) = (inputs.names(), inputs.confidence.level.name());
    let mut grid = Grid::with_headings([
        text!("table-metric"),
        text!("compare-saved-difference", first = first, second = second),
        text!("estimates-from", level = level),
        text!("estimates-to"),
        text!("compare-p-value"),
        text!("estimates-method"),
    ]);
    for finding in inputs.findings() {
        let mut cells = finding.cells();
        cells
            .iter_mut()
            .flat_map(|cell| &mut cell.0)
            .flat_map(|it| &mut it.value)
            .for_each(|it| *it *= 100.0);
        let rest = [finding.p_value(), Text::new(finding.reported().method())];
        grid.push([Text::new(metric::name(finding.metric()))].into_iter().chain(cells).chain(rest));
    }
    grid
}
