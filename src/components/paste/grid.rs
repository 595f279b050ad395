//! The pasted grid with its counts lit up, in which the user can tick other rows and columns.

use crate::components::{Checkbox, Keyed};
use import::paste::{Block, Grid};
use leptos::prelude::*;
use words::t;

const LONGEST_CELL: usize = 40;
/// Enough for 30 classes with their headings, totals and percentages.
const MOST_SHOWN: usize = 70;

/// What was pasted. Ticks that were not used go when the reading changes.
#[component]
pub fn PastedGrid(
    /// The cells, and those that were taken for counts.
    pasted: Memo<(Grid, Block)>,
    /// Whether rows and columns can be ticked.
    #[prop(into)]
    is_selecting: Signal<bool>,
    /// Gets what was ticked.
    #[prop(into)]
    on_select: Callback<Block>,
) -> impl IntoView {
    let build = move |((grid, block), is_selecting): ((Grid, Block), bool)| {
        let (block, has_cells) = (RwSignal::new(block), grid.width() > 0);
        let use_counts = move |_| on_select.run(block.get_untracked());
        has_cells.then(|| {
            view! {
                <Show when=move || is_selecting>
                    <p class="note">{t!("paste-tick-the-counts")}</p>
                </Show>
                <div class="scroll" tabindex="0" role="group" aria-label=t!("paste-grid")>
                    <Cells grid block is_selecting />
                </div>
                <Show when=move || is_selecting>
                    <button type="button" on:click=use_counts>{t!("paste-use-counts")}</button>
                </Show>
            }
        })
    };
    view! { <Keyed value=move || (pasted.get(), is_selecting.get()) children=build /> }
}

/// The table itself.
#[component]
fn Cells(
    /// The pasted text.
    grid: Grid,
    /// The rows and columns that are lit.
    block: RwSignal<Block>,
    /// Whether each has a tick box.
    is_selecting: bool,
) -> impl IntoView {
    let width = grid.width().min(MOST_SHOWN);
    let tick = move |is_row: bool, place: usize| view! { <Tick block is_row place /> };
    let row = move |(row, cells): (usize, Vec<String>)| {
        let is_alone = cells.len() == 1;
        let cell = move |(column, text): (usize, String)| {
            let is_lit =
                move || block.with(|block| block.rows.contains(&row) && block.columns.contains(&column));
            let span = if is_alone && !untrack(is_lit) && !is_selecting { width } else { 1 };
            let text: String = text.chars().take(LONGEST_CELL).collect();
            view! { <td colspan=span data-count=move || is_lit().then_some("true")>{text}</td> }
        };
        let cells = cells.into_iter().take(width).enumerate().map(cell).collect_view();
        view! { <tr>{is_selecting.then(|| tick(true, row))} {cells}</tr> }
    };
    let column_ticks = is_selecting.then(|| {
        view! { <tr><td></td> {(0..width).map(|column| tick(false, column)).collect_view()}</tr> }
    });
    view! {
        <table class="pasted">
            {column_ticks}
            {grid.rows.into_iter().take(MOST_SHOWN).enumerate().map(row).collect_view()}
        </table>
    }
}

/// The tick box of one row or column.
#[component]
fn Tick(
    /// What is ticked.
    block: RwSignal<Block>,
    /// Whether it is for a row.
    is_row: bool,
    /// Its place in the grid.
    place: usize,
) -> impl IntoView {
    let label = t!("paste-tick", is_row = is_row, number = place + 1);
    let is_on =
        move || block.with(|block| if is_row { &block.rows } else { &block.columns }.contains(&place));
    let toggle = move |()| {
        let block = &mut *block.write();
        let lines = if is_row { &mut block.rows } else { &mut block.columns };
        match lines.iter().position(|&line| line == place) {
            Some(ticked) => _ = lines.remove(ticked),
            None => lines.push(place),
        }
        lines.sort_unstable();
    };
    view! { <td class="tick"><Checkbox label is_on on_press=toggle /></td> }
}
