use super::editor::MatrixEditor;
use crate::components::classes::EditedRow;
use crate::components::paste::PasteBox;
use crate::components::{MethodChoice, Panel, PanelRole, SingleButton};
use crate::state::classes::Classes;
use crate::state::link::tidy_name;
use crate::state::{Change, PanelInfo, State};
use import::paste;
use leptos::prelude::*;
use metrics::{Confidence, Matrix};
use words::{print, t};

pub const CONTROLS: PanelInfo = PanelInfo { name: "controls", title: || t!("classes-counts") };

/// The ways to enter a matrix.
#[component]
pub fn ControlsPanel() -> impl IntoView {
    let state = State::<Classes>::get();
    view! {
        <Panel info=CONTROLS role=PanelRole::Controls>
            <MatrixEditor />
            <PasteMatrix />
            <ShapeButtons />
            <MethodChoice
                value=move || state.read().confidence
                on_change=move |choice: Confidence| state.edit(|inputs| inputs.confidence = choice)
            />
        </Panel>
    }
}

/// Remove a class, or transpose the matrix.
#[component]
fn ShapeButtons() -> impl IntoView {
    let state = State::<Classes>::get();
    let remove = move |()| {
        state.change(Change::Jump, |inputs| {
            inputs.reshape(|rows| {
                rows.pop();
                rows.iter_mut().for_each(|row| _ = row.pop());
            });
        });
    };
    let swap = move |_| state.edit(|inputs| inputs.matrix = inputs.matrix.transposed());
    view! {
        <p class="row turns">
            <button type="button" class="quiet" on:click=swap>{t!("table-swap")}</button>
            <SingleButton attr:class="quiet" attr:disabled=move || state.read().matrix.classes() == 2 on_press=remove>
                {t!("classes-remove")}
            </SingleButton>
        </p>
    }
}

/// Takes a pasted matrix, with its names.
#[component]
fn PasteMatrix() -> impl IntoView {
    let state = State::<Classes>::get();
    let on_reading = Callback::new(move |((names, matrix), change): ((Vec<String>, Matrix), Change)| {
        let names = names.iter().map(|name| tidy_name(name)).collect::<Result<_, _>>()?;
        state.change(change, |inputs| {
            *inputs = Classes { confidence: inputs.confidence, ..Classes::of(matrix, names) };
        });
        Ok::<_, String>(())
    });
    let outcome = move || {
        let inputs = state.read();
        let (rows, name) = (inputs.matrix.rows(), print::quoted(&inputs.name(0)));
        let cases: u64 = rows.first().into_iter().flatten().sum();
        t!("classes-paste-outcome", classes = rows.len(), cases = cases, name = name)
    };
    let counts = move || state.read().matrix.rows().concat();
    let hint = t!("classes-paste-hint", most = Matrix::MOST_CLASSES);
    view! {
        <PasteBox hint read=paste::matrix on_reading counts outcome>
            <AddClass />
        </PasteBox>
    }
}

/// Adds a row and a column of zeros.
#[component]
fn AddClass() -> impl IntoView {
    let state = State::<Classes>::get();
    let is_full = move || state.read().matrix.classes() == Matrix::MOST_CLASSES;
    let EditedRow(edited) = expect_context();
    let add = move |_| {
        let classes = state.read().matrix.classes();
        edited.set(classes);
        state.edit(|inputs| {
            inputs.reshape(|rows| {
                rows.push(vec![0; rows.len()]);
                rows.iter_mut().for_each(|row| row.push(0));
            });
        });
    };
    view! { <button type="button" disabled=is_full on:click=add>{t!("classes-add")}</button> }
}
