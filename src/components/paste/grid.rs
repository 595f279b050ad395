//! The pasted grid with its counts lit up, in which the user can tick other rows and columns.

use crate::components::{button, checkbox};
use crate::view::{El, el, fragment, region};
use import::paste::{Block, Grid};
use leptos::prelude::*;
use std::rc::Rc;

const LONGEST_CELL: usize = 40;
/// Enough for 30 classes with their headings, totals and percentages.
const MOST_SHOWN: usize = 70;

pub fn view(pasted: Memo<(Grid, Block)>, is_selecting: RwSignal<bool>, on_select: Rc<dyn Fn(Block)>) -> El {
    region(move || {
        let ((grid, block), is_selecting) = (pasted.get(), is_selecting.get());
        let (block, width) =
            (RwSignal::new(block), Some(grid.width().min(MOST_SHOWN)).filter(|&width| width > 0)?);
        let tick = |label: String, place: usize, lines: fn(&mut Block) -> &mut Vec<usize>| {
            let toggle = move || {
                block.update(|block| match lines(block).iter().position(|&line| line == place) {
                    Some(ticked) => _ = lines(block).remove(ticked),
                    None => lines(block).push(place),
                });
                block.update(|block| lines(block).sort_unstable());
            };
            is_selecting.then(|| {
                el("td.tick").child(checkbox(
                    &label,
                    Box::new(move || lines(&mut block.get()).contains(&place)),
                    Box::new(toggle),
                ))
            })
        };
        let ticks = (0..width)
            .filter_map(|column| tick(format!("Column {}", column + 1), column, |block| &mut block.columns));
        let row = |(row, cells): (usize, &Vec<String>)| {
            let cell = |(column, text): (usize, &String)| {
                let is_lit =
                    move || block.with(|block| block.rows.contains(&row) && block.columns.contains(&column));
                let span = if cells.len() == 1 && !untrack(is_lit) && !is_selecting { width } else { 1 };
                el("td")
                    .attr("colspan", &span.to_string())
                    .text(&text.chars().take(LONGEST_CELL).collect::<String>())
                    .live_flag("data-count", is_lit)
            };
            el("tr")
                .children(tick(format!("Row {}", row + 1), row, |block| &mut block.rows))
                .children(cells.iter().take(width).enumerate().map(cell))
        };
        let table = el("table.pasted")
            .children(is_selecting.then(|| el("tr").child(el("td")).children(ticks)))
            .children(grid.rows.iter().take(MOST_SHOWN).enumerate().map(row));
        let on_select = on_select.clone();
        Some(
            fragment()
                .children(is_selecting.then(|| {
                    el("p.note").text("Tick the rows and columns that hold the counts, without the totals.")
                }))
                .child(
                    el("div.scroll")
                        .attr("tabindex", "0")
                        .attr("role", "group")
                        .attr("aria-label", "What was pasted")
                        .child(table),
                )
                .children(is_selecting.then(|| button("Use these counts", move || on_select(block.get())))),
        )
    })
}
