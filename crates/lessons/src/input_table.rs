//! A screen's inputs, for a question to be worked from.

use crate::{Input, Screens};
use std::collections::HashMap;
use words::{Grid, Text, sentences, t};

#[derive(Clone, Copy, Eq, Hash, PartialEq)]
pub(crate) enum Column {
    /// As in `d` or `tp`.
    Kind(&'static str),
    /// A predicted class, from 1.
    Class(usize),
}

/// The inputs of its levels, classes, pairs of results or subgroups as a table, and the others in words.
/// A screen with no such items has neither, since its caption says all.
pub fn inputs_in_view(link: &str, screens: &dyn Screens) -> Option<(Grid, String)> {
    let items = Some(screens.wording(link).items).filter(|items| !items.is_empty())?;
    let (mut columns, mut cells, mut others) = (Vec::new(), HashMap::new(), Vec::new());
    for input in Input::of_screen(link, screens).into_iter().filter(|input| !input.is_aside()) {
        let value = input.print(input.value);
        match input.place_in_table() {
            Some((row, column)) => {
                columns.extend(Some(column).filter(|column| !columns.contains(column)));
                cells.insert((row, column), value);
            }
            None => others.push(input.as_sentence(&items, &value)),
        }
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
    Some((grid, sentences(others)))
}
