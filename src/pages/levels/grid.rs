use super::controls::OtherPretests;
use super::inputs::{Levels, MOST_PRETESTS};
use super::{Steady, notes, table};
use crate::components::{Exports, OptionalRateField, Panel, Prose, drawing};
use crate::state::{PanelInfo, State};
use charts::LevelRow;
use leptos::prelude::*;
use metrics::bedside::Zone;
use metrics::{Estimate, Probability};
use words::bedside::{Thresholds, are_crossed};
use words::{sentences, t};

pub const GRID: PanelInfo = PanelInfo { name: "grid", title: || t!("levels-grid") };

/// The chance of disease at each level, from each pre-test probability.
#[component]
pub fn GridPanel() -> impl IntoView {
    let (state, Steady(steady)) = (State::<Levels>::get(), expect_context());
    let legend = Signal::derive(move || {
        sentences(
            [notes::shading, notes::cautions, notes::method, notes::credit].map(|note| note(&state.read())),
        )
    });
    let exports = Exports::figure(drawing(move || table::picture(&state.read())))
        .with_table(Signal::derive(move || table::spreadsheet(&state.read())))
        .with_legend(legend);
    view! {
        <Panel info=GRID explains=t!("term-interval-likelihood-ratio") hint=t!("levels-grid-hint") exports>
            <div class="scroll" tabindex="0" role="group" aria-label=t!("levels-grid")>
                <GridTable />
            </div>
            <ThresholdFields />
            <p class="note caution">{move || notes::cautions(&steady.read())}</p>
            <SourceNote />
        </Panel>
    }
}

/// The grid as a table. The controls do all that a press on one of its cells does.
#[component]
fn GridTable() -> impl IntoView {
    let (state, Steady(steady)) = (State::<Levels>::get(), expect_context());
    let (headings, rows) = (
        Memo::new(move |_| table::headings(&steady.read())),
        Memo::new(move |_| table::rows(&steady.read())),
    );
    let (columns, chosen) =
        (Memo::new(move |_| state.read().columns()), Memo::new(move |_| state.read().chosen()));
    let (width, height) = (Memo::new(move |_| columns.read().len()), Memo::new(move |_| rows.read().len()));
    let pretests = std::array::from_fn(|column| Memo::new(move |_| columns.read().get(column).copied()));
    let shared =
        Shared { rows, width, pretests, chosen, thresholds: Memo::new(move |_| steady.read().thresholds()) };
    let heading = move |place: usize| move || headings.read().get(place).cloned();
    let group = move |column: usize| {
        let words =
            Memo::new(move |_| Some(table::column_heading(&state.read(), *columns.read().get(column)?)));
        let part = move |part: usize| move || words.read().as_ref().map(|words| words[part].clone());
        view! { <th scope="col" class="group"><b>{part(0)}</b> " " <span>{part(1)}</span></th> }
    };
    view! {
        <table
            class="level-grid"
            class:counted-levels=move || steady.read().is_counted
            style=("--columns", move || width.get().to_string())
            style=("--rows", move || height.get().to_string())
        >
            <thead>
                <tr>
                    <th scope="col">{heading(0)}</th>
                    <th scope="col" class="odds"><span>{heading(1)}</span> <span>{heading(2)}</span></th>
                    <For each=move || 0..width.get() key=|column| *column children=group />
                </tr>
            </thead>
            <tbody>
                <For each=move || 0..height.get() key=|level| *level let:level>
                    <GridRow shared level />
                </For>
            </tbody>
        </table>
    }
}

/// What every row follows. Each column has a memo of its own, so a drag wakes only the patient's.
#[derive(Clone, Copy)]
struct Shared {
    rows: Memo<Vec<(LevelRow, Estimate)>>,
    width: Memo<usize>,
    pretests: [Memo<Option<Probability>>; MOST_PRETESTS],
    thresholds: Memo<Thresholds>,
    chosen: Memo<(usize, usize)>,
}

/// One level: its ratio, and the chance that it leaves in each group.
#[component]
fn GridRow(
    /// The whole grid.
    shared: Shared,
    /// From 0.
    level: usize,
) -> impl IntoView {
    let (state, Shared { rows, width, pretests, thresholds, chosen }) = (State::<Levels>::get(), shared);
    let row = Memo::new(move |_| rows.read().get(level).map(|(row, _)| row.clone()).unwrap_or_default());
    let ratio = Memo::new(move |_| rows.read().get(level).map(|(_, ratio)| *ratio));
    let limit = move |end: usize| move || row.read().limits.map_or(0.0, |limits| limits[end]).to_string();
    let choose = move |column: usize| {
        state.edit(|inputs| {
            let wanted = inputs.columns().get(column).copied();
            let place = inputs.pretests.iter().position(|&pretest| Some(pretest) == wanted).unwrap_or(0);
            inputs.pretests.swap(0, place);
            inputs.choose(level);
        });
    };
    let cell = move |column: usize| {
        let cell = Memo::new(move |_| {
            let given = pretests.get(column).and_then(|pretest| pretest.get()).zip(ratio.get());
            given.map(|(pretest, ratio)| table::cell(pretest, ratio, thresholds.get())).unwrap_or_default()
        });
        let is_chosen = Memo::new(move |_| chosen.get() == (level, column));
        let zone = move || match cell.read().zone {
            Some(Zone::RuleOut) => Some("rule-out"),
            Some(Zone::Treat) => Some("treat"),
            _ => None,
        };
        view! {
            <td class="chance" data-zone=zone aria-current=move || is_chosen.get().then_some("true") on:click=move |_| choose(column)>
                <div><b>{move || cell.get().chance}</b> " " <span>{move || cell.get().advice}</span></div>
            </td>
        }
    };
    view! {
        <tr>
            <th scope="row">{move || row.get().name}</th>
            <td class="odds">
                <div>
                    <span
                        class="reach"
                        class:lowers=move || row.read().bar.is_sign_negative()
                        style=("--bar", move || row.read().bar.to_string())
                        style=("--low", limit(0))
                        style=("--high", limit(1))
                    ></span>
                    <b>{move || row.get().change}</b>
                    " "
                    <span class="ratio"><Prose text=move || row.get().ratio /></span>
                </div>
            </td>
            <For each=move || 0..width.get() key=|column| *column children=cell />
        </tr>
    }
}

/// The thresholds that shade the grid, and its other columns.
#[component]
fn ThresholdFields() -> impl IntoView {
    let (state, Steady(steady)) = (State::<Levels>::get(), expect_context());
    let value = move |place: usize| move || steady.read().given_thresholds()[place];
    let set = move |place: usize| {
        move |rate: Option<Probability>| state.edit(|inputs| inputs.own_thresholds[place] = Some(rate))
    };
    view! {
        <div class="grid-settings screen-only">
            <OptionalRateField label=t!("levels-rule-out-below") value=value(0) on_change=set(0) />
            <OptionalRateField label=t!("levels-treat-from") value=value(1) on_change=set(1) />
            <OtherPretests />
        </div>
        <Show when=move || are_crossed(steady.read().given_thresholds())>
            <p class="notice" role="alert">{t!("levels-crossed-thresholds")}</p>
        </Show>
    }
}

/// Whose thresholds and figures these are.
#[component]
fn SourceNote() -> impl IntoView {
    let Steady(steady) = expect_context();
    let source = Memo::new(move |_| steady.read().source());
    let lead =
        Memo::new(move |_| sentences([notes::shading, notes::method].map(|note| note(&steady.read()))));
    let citation = move || {
        let example = source.get()?;
        Some(view! {
            " " {example.caveat()} " "
            <a href=format!("https://doi.org/{}", example.doi) target="_blank" rel="noreferrer">{example.citation}</a>
            "."
        })
    };
    view! { <p class="note">{move || lead.get()} {citation}</p> }
}
