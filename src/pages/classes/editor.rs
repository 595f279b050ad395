use super::{CONTROLS, Classes};
use crate::components::{PasteBox, button, confidence_choice, count_field, name_field, single_button};
use crate::link::tidy_name;
use crate::screen::State;
use crate::view::{El, el, memo, region};
use import::paste;
use leptos::prelude::*;
use metrics::Matrix;
use numbers::english::print;

pub fn panel(state: State<Classes>) -> El {
    let classes = memo(move || state.read().matrix.classes());
    let add = move || {
        state.edit(|inputs| {
            inputs.reshape(|rows| {
                rows.push(vec![0; rows.len()]);
                rows.iter_mut().for_each(|row| row.push(0));
            })
        });
    };
    let remove = move || {
        let mut inputs = state.read().clone();
        inputs.reshape(|rows| {
            rows.pop();
            rows.iter_mut().for_each(|row| _ = row.pop());
        });
        state.jump(&inputs);
    };
    CONTROLS.view(move |panel| {
        let apply = move |(names, matrix): (Vec<String>, Matrix), change| {
            let names = names.iter().map(|name| tidy_name(name)).collect::<Result<Vec<_>, _>>()?;
            state.change(change, |inputs| {
                *inputs = Classes { confidence: inputs.confidence, ..Classes::of(matrix, names) }
            });
            Ok(())
        };
        let outcome = move || {
            let inputs = state.read();
            let cases = print::count(inputs.matrix.rows()[0].iter().sum());
            format!(
                "Read as: {} classes, with {cases} true cases of {}.",
                inputs.matrix.classes(),
                print::quoted(&inputs.names()[0])
            )
        };
        let paste = PasteBox {
            hint: "Up to 30 classes, with their names",
            read: paste::matrix,
            apply: Box::new(apply),
            counts: Box::new(move || state.read().matrix.rows().concat()),
            outcome: Box::new(outcome),
        };
        let grid = region(move || {
            let classes = classes.get();
            Some(untrack(|| grid(state, classes)))
        });
        let buttons = el("p.row.swaps")
            .child(
                button("Add a class", add)
                    .live_flag("disabled", move || classes.get() == Matrix::MOST_CLASSES),
            )
            .child(single_button("Remove the last", remove).live_flag("disabled", move || classes.get() == 2))
            .child(button("Swap rows and columns", move || {
                state.edit(|inputs| inputs.matrix = inputs.matrix.transposed())
            }));
        panel
            .untitled()
            .for_input()
            .child(el("div.scroll.editor").child(grid))
            .child(buttons)
            .child(paste.view())
            .child(confidence_choice(
                move || state.read().confidence,
                move |choice| state.edit(|inputs| inputs.confidence = choice),
            ))
    })
}

fn grid(state: State<Classes>, classes: usize) -> El {
    let names = memo(move || state.read().names());
    let name = move |class: usize| names.read().get(class).cloned().unwrap_or_default();
    let heading = |class| el("th").attr("scope", "col").live_text(move || name(class));
    let row = |row: usize| {
        let rename = move |name| {
            state.edit(|inputs| {
                inputs.typed_names.resize(classes, String::new());
                inputs.typed_names[row] = name;
            });
        };
        let cell = |column: usize| {
            let count = move || {
                state.read().matrix.rows().get(row).and_then(|row| row.get(column).copied()).unwrap_or(0)
            };
            let on_counts = move |block: Vec<Vec<u64>>| {
                let fill = |rows: &mut Vec<Vec<u64>>| {
                    rows[row..]
                        .iter_mut()
                        .zip(block)
                        .for_each(|(its, counts)| its[column..][..counts.len()].copy_from_slice(&counts))
                };
                state.edit(|inputs| inputs.reshape(fill))
            };
            el("td").child(count_field(
                format!("True class {}, predicted class {}", row + 1, column + 1),
                Box::new(count),
                (classes - row, classes - column),
                Box::new(on_counts),
            ))
        };
        let name = name_field(
            format!("Name of class {}", row + 1),
            "",
            Box::new(move || name(row)),
            Box::new(rename),
        );
        el("tr").child(el("th").attr("scope", "row").child(name)).children((0..classes).map(cell))
    };
    let corner = el("th").attr("scope", "col").text("True\u{a0}↓ Predicted\u{a0}→");
    el("table")
        .attr("aria-label", "Counts")
        .child(el("tr").child(corner).children((0..classes).map(heading)))
        .children((0..classes).map(row))
}
