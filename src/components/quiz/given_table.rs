use crate::components::Table;
use leptos::prelude::*;
use metrics::Cells;
use words::two_by_two::two_by_two;
use words::{Grid, Text, t};

/// A 2×2 table to work from or in. It has no hooks, colours or cell names to give an answer away.
#[component]
pub fn GivenTable(
    /// Without them it is blank.
    #[prop(optional)]
    people: Option<Cells<u64>>,
) -> impl IntoView {
    let mut grid = two_by_two(people.unwrap_or(Cells([0; 4])), false, None);
    for cell in grid.0.iter_mut().skip(1).flat_map(|row| row.iter_mut().skip(1)) {
        let text = if people.is_some() { Text::new(cell.text.to_string()) } else { Text::default() };
        *cell = text.into();
    }
    view! { <Table class="two-by-two given" label=t!("table-label") grid=Signal::stored(grid) /> }
}

/// Any other table to work from.
#[component]
pub fn GivenRows(
    /// Its figures, under their headings.
    grid: Grid,
) -> impl IntoView {
    view! { <Table class="given by-row" label=t!("quiz-rows") wide=true grid=Signal::stored(grid) /> }
}
