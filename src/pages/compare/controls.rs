use super::inputs::Comparison;
use crate::components::{ConfidenceChoice, CountField, NameField, Panel, PanelRole, Prose};
use crate::state::{Change, PanelInfo, State};
use charts::{Ink, Label};
use leptos::prelude::*;
use metrics::Confidence;
use words::{t, text};

pub const CONTROLS: PanelInfo = PanelInfo { name: "controls", title: || t!("compare-controls") };

/// From here a count needs smaller type to fit its box.
const LONG_COUNT: u64 = 1_000_000;
/// The width over the rows and over the columns, in pixels at the normal text size.
const NAME_ROOM: [f64; 2] = [92.0, 184.0];

/// The tests' names and the eight counts.
#[component]
pub fn ControlsPanel() -> impl IntoView {
    let state = State::<Comparison>::get();
    let name = move |test: usize| {
        view! {
            <NameField
                label=t!("compare-name", is_first = test == 0)
                value=move || state.read().name(test)
                on_change=move |name: String| state.edit(|inputs| inputs.typed_names[test] = name)
            />
        }
    };
    let adopt = move |_| state.edit(|inputs| inputs.entered = inputs.counts().map(Some));
    let origin = move || {
        let inputs = state.read();
        if inputs.is_example() {
            t!("study-type-over")
        } else if inputs.left_over() > 0 {
            inputs.origin()
        } else {
            t!("study-total", people = inputs.people())
        }
    };
    view! {
        <Panel info=CONTROLS role=PanelRole::Controls>
            <div class="pairs">{name(0)} {name(1)}</div>
            <div class="paired-tables">
                <PairedBoxes is_diseased=true />
                <PairedBoxes is_diseased=false />
            </div>
            <p class="origin note">
                <span>{origin}</span>
                <button type="button" hidden=move || state.read().left_over() == 0 on:click=adopt>
                    {t!("study-adopt")}
                </button>
            </p>
            <p class="row ways-in">
                <button type="button" on:click=move |_| state.edit(Comparison::swap)>{t!("compare-swap")}</button>
            </p>
            <details class="method">
                <summary>{move || t!("compare-method", level = state.read().confidence.level.name())}</summary>
                <ConfidenceChoice
                    value=move || state.read().confidence
                    on_change=move |choice: Confidence| state.edit(|inputs| inputs.confidence = choice)
                />
                <p class="note"><Prose text=text!("compare-method-note") /></p>
            </details>
        </Panel>
    }
}

/// One group's four boxes. The rows are the first test's results, and the columns the second's.
#[component]
fn PairedBoxes(
    /// Which group.
    is_diseased: bool,
) -> impl IntoView {
    let state = State::<Comparison>::get();
    let start = if is_diseased { 0 } else { 4 };
    let name = move |test: usize| move || state.read().names()[test].clone();
    let short = move |test: usize| {
        move || Label::bold(name(test)(), Ink::TEXT).told_apart(&state.read().names(), NAME_ROOM[test]).text
    };
    let has_long_count =
        move || state.read().counts().iter().skip(start).take(4).any(|&count| count >= LONG_COUNT);
    let [positive, negative] =
        [true, false].map(|is_positive| t!("compare-result", is_positive = is_positive));
    let title = t!("compare-group", is_diseased = is_diseased);
    view! {
        <div class="paired-boxes" class:long=has_long_count class:diseased=is_diseased role="group" aria-label=title.clone()>
            <b class="group">{title.clone()}</b>
            <b class="second-test" title=name(1)>{short(1)}</b>
            <b title=name(0)>{short(0)}</b>
            <span class="column">{positive.clone()}</span>
            <span class="column">{negative.clone()}</span>
            <span>{positive}</span>
            <PairField place=start />
            <PairField place={start + 1} />
            <span>{negative}</span>
            <PairField place={start + 2} />
            <PairField place={start + 3} />
        </div>
    }
}

/// One box. The two tables take a paste as one block, the second below the first.
#[component]
fn PairField(
    /// Among the eight counts.
    place: usize,
) -> impl IntoView {
    let state = State::<Comparison>::get();
    let (row, column) = (place / 2, place % 2);
    let on_change = move |block: Vec<Vec<u64>>| {
        let change = if block.concat().len() > 1 { Change::Jump } else { Change::Edit };
        state.change(change, |inputs| {
            for (cells, counts) in inputs.entered.chunks_mut(2).skip(row).zip(block) {
                cells.iter_mut().skip(column).zip(counts).for_each(|(cell, count)| *cell = Some(count));
            }
        });
    };
    let cell = ["both", "first", "second", "neither"][place % 4];
    view! {
        <CountField
            label=t!("compare-cell", is_diseased = place < 4, cell = cell)
            value=move || state.read().counts()[place]
            room=Signal::stored((4 - row, 2 - column))
            misfit=t!("compare-cells-do-not-fit", rows = 4 - row, columns = 2 - column)
            on_change
        />
    }
}
