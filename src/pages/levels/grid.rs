use super::controls::OtherPretests;
use super::inputs::Levels;
use super::{notes, table};
use crate::components::{Exports, Note, OptionalRateField, Panel, Prose, drawing};
use crate::state::{PanelInfo, State};
use charts::{LevelCell, LevelGrid, LevelRow};
use leptos::prelude::*;
use metrics::Probability;
use metrics::bedside::Zone;
use words::bedside::are_crossed;
use words::{sentences, t};

pub const GRID: PanelInfo = PanelInfo { name: "grid", title: || t!("levels-grid") };

/// The chance of disease at each level, from each pre-test probability.
#[component]
pub fn GridPanel() -> impl IntoView {
    let state = State::<Levels>::get();
    let picture = Memo::new(move |_| table::picture(&state.read()));
    let legend = Signal::derive(move || {
        sentences(
            [notes::shading, notes::cautions, notes::method, notes::credit].map(|note| note(&state.read())),
        )
    });
    let exports = Exports::figure(drawing(move || picture.get()))
        .with_table(Signal::derive(move || table::spreadsheet(&state.read())))
        .with_legend(legend);
    view! {
        <Panel info=GRID explains=t!("term-interval-likelihood-ratio") hint=t!("levels-grid-hint") exports>
            <div class="scroll" tabindex="0" role="group" aria-label=t!("levels-grid")>
                <GridTable picture />
            </div>
            <ThresholdFields />
            <Note text=move || notes::cautions(&state.read()) attr:class="note caution" />
            <SourceNote />
        </Panel>
    }
}

/// The grid as a table. The controls do all that a press on one of its cells does.
#[component]
fn GridTable(
    /// What it shows.
    picture: Memo<LevelGrid>,
) -> impl IntoView {
    let (headings, columns) = (
        Memo::new(move |_| picture.read().headings.clone()),
        Memo::new(move |_| picture.read().columns.clone()),
    );
    let (width, height) =
        (Memo::new(move |_| columns.read().len()), Memo::new(move |_| picture.read().rows.len()));
    let heading = move |place: usize| move || headings.read().get(place).cloned();
    let words =
        move |column: usize, part: usize| move || columns.read().get(column).map(|it| it[part].clone());
    view! {
        <table class="level-grid" style=("--columns", move || width.get().to_string()) style=("--rows", move || height.get().to_string())>
            <thead>
                <tr>
                    <th scope="col">{heading(0)}</th>
                    <th scope="col" class="odds"><span>{heading(1)}</span> <span>{heading(2)}</span></th>
                    <For each=move || 0..width.get() key=|column| *column let:column>
                        <th scope="col" class="group"><b>{words(column, 0)}</b> " " <span>{words(column, 1)}</span></th>
                    </For>
                </tr>
            </thead>
            <tbody>
                <For each=move || 0..height.get() key=|level| *level let:level>
                    <GridRow picture level width />
                </For>
            </tbody>
        </table>
    }
}

/// One level: its ratio, and the chance that it leaves in each group.
#[component]
fn GridRow(
    /// The whole grid.
    picture: Memo<LevelGrid>,
    /// From 0.
    level: usize,
    /// How many groups there are.
    width: Memo<usize>,
) -> impl IntoView {
    let state = State::<Levels>::get();
    let row = Memo::new(move |_| {
        picture
            .read()
            .rows
            .get(level)
            .map(|row| LevelRow { cells: Vec::new(), ..row.clone() })
            .unwrap_or_default()
    });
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
        let cell: Memo<LevelCell> = Memo::new(move |_| {
            picture.read().rows.get(level).and_then(|row| row.cells.get(column)).cloned().unwrap_or_default()
        });
        let is_chosen = Memo::new(move |_| picture.read().chosen == (level, column));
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
    let state = State::<Levels>::get();
    let value = move |place: usize| move || state.read().given_thresholds()[place];
    let set = move |place: usize| {
        move |rate: Option<Probability>| state.edit(|inputs| inputs.own_thresholds[place] = Some(rate))
    };
    view! {
        <div class="grid-settings screen-only">
            <OptionalRateField label=t!("levels-rule-out-below") value=value(0) on_change=set(0) />
            <OptionalRateField label=t!("levels-treat-from") value=value(1) on_change=set(1) />
            <OtherPretests />
        </div>
        <Show when=move || are_crossed(state.read().given_thresholds())>
            <p class="notice" role="alert">{t!("levels-crossed-thresholds")}</p>
        </Show>
    }
}

/// Whose thresholds and figures these are.
#[component]
fn SourceNote() -> impl IntoView {
    let state = State::<Levels>::get();
    let source = Memo::new(move |_| state.read().source());
    let lead = Memo::new(move |_| sentences([notes::shading, notes::method].map(|note| note(&state.read()))));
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
