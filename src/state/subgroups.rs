//! Results by subgroup or class, as a forest plot, a table and sentences.

use charts::{Forest, ForestSection, Ink};
use std::iter::once;
use words::estimates::Reported;
use words::{Grid, Text, print, sentences, t};

/// One measure, with a result for each name.
pub struct Measure {
    /// Heads its column and its part of the plot.
    pub title: Text,
    /// As it reads inside a sentence.
    pub name: String,
    pub ink: Ink,
    pub results: Vec<Reported>,
}

/// The last name is that of the summary.
pub fn forest(names: &[String], measures: &[Measure]) -> Forest {
    let section = |measure: &Measure| ForestSection {
        title: measure.title.to_string(),
        ink: measure.ink,
        rows: names.iter().cloned().zip(measure.results.iter().map(|result| result.estimate)).collect(),
        ends_in_summary: true,
    };
    Forest(measures.iter().map(section).collect())
}

pub fn grid(heading: String, names: &[String], measures: &[Measure]) -> Grid {
    arranged(heading, names, measures, |title| [title.clone()], |result| [result.text()])
}

/// The same table for a spreadsheet, with one number in each cell.
pub fn numbers(heading: String, names: &[String], measures: &[Measure]) -> Grid {
    let headings = |title: &Text| {
        let title = title.to_string();
        let lower = t!("subgroups-lower-limit", measure = &title);
        let upper = t!("subgroups-upper-limit", measure = &title);
        [title, lower, upper].map(Text::new)
    };
    arranged(heading, names, measures, headings, Reported::cells)
}

/// A row for each name, and some columns for each measure.
fn arranged<const COLUMNS: usize>(
    heading: String,
    names: &[String],
    measures: &[Measure],
    headings: fn(&Text) -> [Text; COLUMNS],
    cells: fn(&Reported) -> [Text; COLUMNS],
) -> Grid {
    let titles = measures.iter().flat_map(|measure| headings(&measure.title));
    let mut grid = Grid::with_headings(once(Text::new(heading)).chain(titles));
    for (row, name) in names.iter().enumerate() {
        let results = measures.iter().filter_map(|measure| measure.results.get(row));
        grid.push(once(Text::new(name)).chain(results.flat_map(cells)));
    }
    grid
}

/// A sentence for each subgroup that has a result.
pub fn in_words(names: &[String], measures: &[Measure]) -> String {
    let sentence = |(row, name): (usize, &String)| {
        let finding = |measure: &Measure| {
            let result = measure.results.get(row).filter(|result| result.estimate.value.is_ok())?;
            Some(t!("subgroups-finding", measure = &measure.name, estimate = result.text()))
        };
        let findings: Vec<String> = measures.iter().filter_map(finding).collect();
        (!findings.is_empty())
            .then(|| t!("subgroups-findings", name = name, findings = print::list(&findings)))
    };
    sentences(names.iter().take(names.len().saturating_sub(1)).enumerate().filter_map(sentence))
}
