use super::Sheet;
use super::prose::phrases;
use crate::content::GridCell;
use crate::view::{El, el};
use leptos::either::Either;
use leptos::prelude::*;

/// A table that follows the signals its grid reads.
pub fn table(selector: &str, label: &str, grid: Sheet) -> El {
    let sections = move || {
        let mut rows = grid().0.into_iter().enumerate().map(|(row, cells)| {
            let cells = cells.into_iter().enumerate().map(|(column, content)| cell(row, column, content));
            view! { <tr>{cells.collect::<Vec<_>>()}</tr> }
        });
        let headings = rows.next();
        view! { <thead>{headings}</thead> <tbody>{rows.collect::<Vec<_>>()}</tbody> }
    };
    let table = el(selector).attr("aria-label", label).live_view(Box::new(sections));
    if selector.contains("wide") {
        el("div.scroll").attr("tabindex", "0").attr("role", "group").attr("aria-label", label).child(table)
    } else {
        table
    }
}

fn cell(row: usize, column: usize, GridCell { text, aside, class }: GridCell) -> impl IntoView {
    if (row == 0 || column == 0) && !text.0.is_empty() {
        Either::Left(
            view! { <th scope=if row == 0 { "col" } else { "row" }>{phrases(text.with_terms())}</th> },
        )
    } else {
        Either::Right(view! { <td class=class>{phrases(text)} <small>{aside}</small></td> })
    }
}
