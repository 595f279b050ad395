//! A screen's inputs, for a question to be worked from.

use crate::{Input, Screens};
use std::collections::HashMap;
use words::{Grid, Text, t};

#[derive(Clone, Copy, Eq, Hash, PartialEq)]
pub(crate) enum Column {
    /// As in `d` or `tp`.
    Kind(&'static str),
    /// A predicted class, from 1.
    Class(usize),
}

/// The inputs of its levels, classes, pairs of results or subgroups, if it has any.
pub fn input_table(link: &str, screens: &dyn Screens) -> Option<Grid> {
    let items = Some(screens.wording(link).items).filter(|items| !items.is_empty())?;
    let (mut columns, mut cells) = (Vec::new(), HashMap::new());
    for input in Input::of_screen(link, screens) {
        let Some((row, column)) = input.place_in_table() else { continue };
        columns.extend(Some(column).filter(|column| !columns.contains(column)));
        cells.insert((row, column), input.print(input.value));
    }

    let heading = |column: &Column| match *column {
        Column::Kind(kind) => t!("input-name", kind = kind),
        Column::Class(class) => items.get(class - 1).cloned().unwrap_or_default(),
    };
    let corner = if columns.contains(&Column::Class(1)) { t!("classes-saved-corner") } else { String::new() };
    let mut grid = Grid::with_headings([corner].into_iter().chain(columns.iter().map(heading)));
    for (row, item) in (1..).zip(&items) {
        let values = columns.iter().map(|&column| cells.remove(&(row, column)).unwrap_or_default());
        grid.push([item.clone()].into_iter().chain(values).map(Text::new));
    }
    Some(grid)
}
