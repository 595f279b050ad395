use crate::components::{CountField, NameField};
use crate::state::State;
use crate::state::classes::Classes;
use leptos::prelude::*;
use words::t;

/// A box for each name and each count.
#[component]
pub fn MatrixEditor(
    /// How many there are.
    classes: usize,
) -> impl IntoView {
    let state = State::<Classes>::get();
    let names: Vec<_> = (0..classes).map(|class| Memo::new(move |_| state.read().name(class))).collect();
    let heading = |&name: &Memo<String>| view! { <th scope="col">{move || name.get()}</th> };
    let headings = names.iter().map(heading).collect_view();
    let row = |(row, name): (usize, Memo<String>)| view! { <EditorRow classes row name /> };
    view! {
        <table aria-label=t!("classes-counts")>
            <tr class="axis">
                <td></td>
                <th scope="colgroup" colspan=classes>{t!("figure-classes-predicted")}</th>
            </tr>
            <tr>
                <th scope="col">{t!("figure-classes-true")}</th>
                {headings}
            </tr>
            {names.into_iter().enumerate().map(row).collect_view()}
        </table>
    }
}

/// One true class, and what its cases were called.
#[component]
fn EditorRow(
    /// How many there are.
    classes: usize,
    /// From 0.
    row: usize,
    /// As it is shown.
    name: Memo<String>,
) -> impl IntoView {
    let state = State::<Classes>::get();
    // There can be 900 boxes, so each follows its own row and not the whole matrix.
    let counts = Memo::new(move |_| state.read().matrix.rows().get(row).cloned().unwrap_or_default());
    let rename = move |name: String| {
        state.edit(|inputs| {
            inputs.typed_names.resize(classes, String::new());
            inputs.typed_names[row] = name;
        });
    };
    let cell = move |column: usize| {
        let on_change = move |block: Vec<Vec<u64>>| {
            state.edit(|inputs| inputs.reshape(|rows| fill(rows, (row, column), block)));
        };
        view! {
            <td class:right={row == column}>
                <CountField
                    label=t!("classes-cell", row = row + 1, column = column + 1)
                    value=move || counts.read().get(column).copied().unwrap_or(0)
                    room=Signal::stored((classes - row, classes - column))
                    on_change
                />
            </td>
        }
    };
    view! {
        <tr>
            <th scope="row">
                <NameField label=t!("classes-name", number = row + 1) value=name on_change=rename />
            </th>
            {(0..classes).map(cell).collect_view()}
        </tr>
    }
}

/// Writes a block of counts from a cell on.
fn fill(rows: &mut [Vec<u64>], (row, column): (usize, usize), block: Vec<Vec<u64>>) {
    for (cells, counts) in rows.iter_mut().skip(row).zip(block) {
        cells.iter_mut().skip(column).zip(counts).for_each(|(cell, count)| *cell = count);
    }
}
