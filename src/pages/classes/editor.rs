//! The boxes for a matrix: all at once for a few classes, and one row at a time for more.

use crate::components::classes::EditedRow;
use crate::components::{CountField, Keyed, NameField, Select};
use crate::state::classes::Classes;
use crate::state::{Change, State};
use charts::Label;
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use words::{print, t};

/// More columns than this would not fit a phone, or the side of a wide screen.
const MOST_IN_A_GRID: usize = 5;
/// A longer name needs a line of its own.
const LONGEST_NAME_BESIDE: usize = 10;
/// The width of the narrowest column, in pixels at the normal text size.
const HEADING_ROOM: f64 = 58.0;

/// A box for each name and each count.
#[component]
pub fn MatrixEditor() -> impl IntoView {
    let state = State::<Classes>::get();
    let names = Memo::new(move |_| state.read().names());
    let length = Memo::new(move |_| {
        let largest = state.read().matrix.rows().iter().flatten().copied().max();
        print::count(largest.unwrap_or(0)).len().to_string()
    });
    view! {
        <div class="editor" style=("--length", move || length.get())>
            <Keyed value=move || names.read().len() let:classes>
                {if classes <= MOST_IN_A_GRID {
                    view! { <WholeGrid classes names /> }.into_any()
                } else {
                    view! { <RowByRow classes names /> }.into_any()
                }}
            </Keyed>
        </div>
    }
}

/// Every row, under the names of the predicted classes.
#[component]
fn WholeGrid(
    /// How many there are.
    classes: usize,
    /// As they are shown.
    names: Memo<Vec<String>>,
) -> impl IntoView {
    let heading = move |class: usize| {
        let name = move || names.read().get(class).cloned().unwrap_or_default();
        let short = move || Label::small(name()).told_apart(&names.read(), HEADING_ROOM).text;
        view! { <span class="heading" title=name>{short}</span> }
    };
    let row = move |row: usize| {
        view! {
            <div>
                <ClassName row names />
                {(0..classes).map(|column| view! { <CellBox classes row column /> }).collect_view()}
            </div>
        }
    };
    let has_long_name = move || names.read().iter().any(|name| name.chars().count() > LONGEST_NAME_BESIDE);
    view! {
        <div class="whole-grid scroll" class:long-names=has_long_name data-classes=classes>
            <p class="axis">{t!("figure-classes-predicted")}</p>
            <div>
                <span class="name">{t!("figure-classes-true")}</span>
                {(0..classes).map(heading).collect_view()}
            </div>
            {(0..classes).map(row).collect_view()}
        </div>
    }
}

/// One true class at a time, and what its cases were called.
#[component]
fn RowByRow(
    /// How many there are.
    classes: usize,
    /// As they are shown.
    names: Memo<Vec<String>>,
) -> impl IntoView {
    let (EditedRow(edited), boxes) = (expect_context(), NodeRef::<Div>::new());
    let row = move || edited.get().min(classes - 1);
    let options = move || {
        let option =
            |(class, name)| (format!("{class}"), t!("classes-row-option", number = class + 1, name = name));
        names.get().into_iter().enumerate().map(option).collect::<Vec<_>>()
    };
    let next = move |_| {
        edited.set((row() + 1) % classes);
        request_animation_frame(move || {
            let first =
                boxes.try_get_untracked().flatten().and_then(|it| it.query_selector(".number input").ok()?);
            _ = first.map(|input| input.unchecked_into::<HtmlElement>().focus());
        });
    };
    let cell = move |row: usize, column: usize| {
        view! {
            <div>
                <span class="heading">{move || names.read().get(column).cloned()}</span>
                <CellBox classes row column />
            </div>
        }
    };
    view! {
        <div class="row-by-row">
            <p class="listed">
                <span>{t!("figure-classes-true")}</span>
                <Select
                    label=t!("figure-classes-true")
                    options
                    value=move || row().to_string()
                    on_change=move |class: String| edited.set(class.parse().unwrap_or(0))
                />
            </p>
            <Keyed value=row let:row>
                <div class="listed">
                    <span>{t!("classes-row-name")}</span>
                    <ClassName row names />
                </div>
                <p class="axis">{t!("classes-row-called")}</p>
                <div node_ref=boxes class="called">{(0..classes).map(|column| cell(row, column)).collect_view()}</div>
            </Keyed>
            <p class="row ways-in">
                <button type="button" on:click=next>{t!("classes-row-next")}</button>
            </p>
        </div>
    }
}

/// The box for one class's name.
#[component]
fn ClassName(
    /// From 0.
    row: usize,
    /// As they are shown.
    names: Memo<Vec<String>>,
) -> impl IntoView {
    let state = State::<Classes>::get();
    let rename = move |name: String| {
        state.edit(|inputs| {
            inputs.typed_names.resize(inputs.matrix.classes(), String::new());
            _ = inputs.typed_names.get_mut(row).map(|typed| *typed = name);
        });
    };
    let value = move || names.read().get(row).cloned().unwrap_or_default();
    view! { <NameField label=t!("classes-name", number = row + 1) value on_change=rename /> }
}

/// The box for one count.
#[component]
fn CellBox(
    /// How many there are.
    classes: usize,
    /// The true class, from 0.
    row: usize,
    /// The predicted class, from 0.
    column: usize,
) -> impl IntoView {
    let state = State::<Classes>::get();
    let on_change = move |block: Vec<Vec<u64>>| {
        let change = if block.concat().len() > 1 { Change::Jump } else { Change::Edit };
        state.change(change, |inputs| inputs.reshape(|rows| fill(rows, (row, column), block)));
    };
    let count = move || state.read().matrix.rows().get(row).and_then(|counts| counts.get(column).copied());
    view! {
        <div class="cell" class:right={row == column}>
            <CountField
                label=t!("classes-cell", row = row + 1, column = column + 1)
                value=move || count().unwrap_or(0)
                room=Signal::stored((classes - row, classes - column))
                on_change
            />
        </div>
    }
}

/// Writes a block of counts from a cell on.
fn fill(rows: &mut [Vec<u64>], (row, column): (usize, usize), block: Vec<Vec<u64>>) {
    for (cells, counts) in rows.iter_mut().skip(row).zip(block) {
        cells.iter_mut().skip(column).zip(counts).for_each(|(cell, count)| *cell = count);
    }
}
