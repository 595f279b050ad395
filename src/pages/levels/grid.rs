use super::controls::OtherPretests;
use super::inputs::{Levels, MOST_PRETESTS};
use super::{Steady, notes, table};
use crate::components::{Citation, Exports, Held, OptionalRateField, Panel, Phrases, drawing, while_in_view};
use crate::state::{PanelInfo, Screen, State};
use charts::{LevelCell, LevelRow};
use leptos::html::Tr;
use leptos::prelude::*;
use metrics::bedside::Zone;
use metrics::{Estimate, Probability};
use words::bedside::{Thresholds, are_crossed};
use words::{sentences, t};

pub const GRID: PanelInfo = PanelInfo { name: "grid", title: || t!("levels-grid") };

/// As many characters as "× 41.47".
const LONGEST_SHORT_CHANGE: usize = 7;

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
    let (state, screen, Steady(steady)) = (State::<Levels>::get(), Screen::get(), expect_context());
    let headings = Memo::new(move |_| table::headings(&steady.read()));
    let rows = Memo::new(move |_| table::rows(&steady.read()));
    // The patient's column keeps its place until a drag ends, so that the eye can follow it.
    let order = screen.at_rest(move || state.read().column_order());
    let (width, height) = (Memo::new(move |_| order.read().len()), Memo::new(move |_| rows.read().len()));
    let pretests = std::array::from_fn(|column| {
        Memo::new(move |_| state.read().pretests.get(*order.read().get(column)?).copied())
    });
    let chosen = Memo::new(move |_| {
        (steady.read().result, order.read().iter().position(|&place| place == 0).unwrap_or(0))
    });
    let thresholds = Memo::new(move |_| steady.read().thresholds());
    let shared = Shared { rows, order, width, pretests, chosen, thresholds };
    let has_long_changes =
        move || rows.read().iter().any(|(row, _)| row.change.chars().count() > LONGEST_SHORT_CHANGE);
    let heading = move |place: usize| move || headings.read().get(place).cloned();
    let group = move |column: usize| {
        let pretest = move || pretests.get(column)?.get();
        let words = Memo::new(move |_| {
            Some(table::column_heading(&steady.read(), pretest()?, chosen.get().1 == column))
        });
        let part = move |part: usize| move || words.read().as_ref().map(|words| words[part].clone());
        view! { <th scope="col" class="group"><b>{part(0)}</b> " " <span>{part(1)}</span></th> }
    };
    view! {
        <table
            class="level-grid"
            class:counted-levels=move || steady.read().is_counted
            class:long-changes=has_long_changes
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
    /// Each column's place among the pre-test probabilities.
    order: Memo<Vec<usize>>,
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
    let (state, Shared { rows, order, width, pretests, thresholds, chosen }) =
        (State::<Levels>::get(), shared);
    // Beside the editor, or on a phone, most rows are out of the window.
    let element = NodeRef::<Tr>::new();
    provide_context(Held::out_of_view(move || element.get().map(Into::into)));
    let row = while_in_view(Signal::derive(move || {
        rows.read().get(level).map(|(row, _)| row.clone()).unwrap_or_default()
    }));
    let ratio = Memo::new(move |_| rows.read().get(level).map(|(_, ratio)| *ratio));
    let choose = move |column: usize| {
        state.edit(|inputs| {
            let place = order.read().get(column).copied().filter(|&place| place < inputs.pretests.len());
            inputs.pretests.swap(0, place.unwrap_or(0));
            inputs.choose(level);
        });
    };
    let cell = move |column: usize| {
        let cell = while_in_view(Signal::derive(move || {
            let given = pretests.get(column).and_then(|pretest| pretest.get()).zip(ratio.get());
            given.map(|(pretest, ratio)| table::cell(pretest, ratio, thresholds.get())).unwrap_or_default()
        }));
        move || {
            let LevelCell { chance, advice, zone } = cell.get();
            let zone = match zone {
                Some(Zone::RuleOut) => Some("rule-out"),
                Some(Zone::Treat) => Some("treat"),
                _ => None,
            };
            let is_chosen = (chosen.get() == (level, column)).then_some("true");
            view! {
                <td class="chance" data-zone=zone aria-current=is_chosen on:click=move |_| choose(column)>
                    <div><b>{chance}</b> " " <span>{advice}</span></div>
                </td>
            }
        }
    };
    let name_and_ratio = move || {
        let LevelRow { name, change, ratio, bar, limits, .. } = row.get();
        let [low, high] = limits.unwrap_or_default();
        view! {
            <th scope="row">{name}</th>
            <td class="odds">
                <div>
                    <span
                        class="reach"
                        class:lowers=bar.is_sign_negative()
                        style=("--bar", format!("{bar:.2}"))
                        style=("--low", format!("{low:.2}"))
                        style=("--high", format!("{high:.2}"))
                    ></span>
                    <b>{change}</b>
                    " "
                    <span class="ratio"><Phrases text=ratio /></span>
                </div>
            </td>
        }
    };
    view! {
        <tr node_ref=element>
            {name_and_ratio}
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
            <Citation citation=example.citation doi=Some(example.doi) />
            "."
        })
    };
    view! { <p class="note">{move || lead.get()} {citation}</p> }
}
