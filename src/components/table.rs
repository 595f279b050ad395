use super::panel::while_in_view;
use super::prose::Phrases;
use leptos::either::Either;
use leptos::prelude::*;
use words::{Grid, GridCell};

/// A table of results.
#[component]
pub fn Table(
    /// For the style sheets.
    #[prop(optional)]
    class: &'static str,
    /// Whether it may be wider than its panel, and so scrolls sideways.
    #[prop(optional)]
    wide: bool,
    /// For a screen reader.
    label: String,
    /// Only the cells that change touch the page.
    #[prop(into)]
    grid: Signal<Grid>,
) -> impl IntoView {
    let grid = while_in_view(grid);
    let sections = move || {
        let mut rows = grid.get().0.into_iter().enumerate().map(|(row, cells)| {
            let cell = |(column, cell)| view! { <TableCell row column cell /> };
            view! { <tr>{cells.into_iter().enumerate().map(cell).collect_view()}</tr> }
        });
        let (headings, rows) = (rows.next(), rows.collect_view());
        view! {
            <thead>{headings}</thead>
            <tbody>{rows}</tbody>
        }
    };
    let table = view! { <table class=class class:wide=wide aria-label=label.clone()>{sections}</table> };
    if wide {
        Either::Left(view! { <div class="scroll" tabindex="0" role="group" aria-label=label>{table}</div> })
    } else {
        Either::Right(table)
    }
}

/// A heading in the first row or column, and otherwise a value.
#[component]
fn TableCell(
    /// From 0.
    row: usize,
    /// From 0.
    column: usize,
    /// What it holds.
    cell: GridCell,
) -> impl IntoView {
    let GridCell { text, aside, class } = cell;
    if (row == 0 || column == 0) && !text.is_empty() {
        Either::Left(view! { <th scope=if row == 0 { "col" } else { "row" }><Phrases text /></th> })
    } else {
        Either::Right(view! { <td class=class><Phrases text /><small>{aside}</small></td> })
    }
}
