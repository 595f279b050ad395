//! Results by subgroup or class, as a forest plot and as a table.

use super::estimates::Reported;
use super::{Grid, Text};
use charts::{Forest, ForestSection, Ink};
use numbers::english::print;

/// One measure, with a result for each name.
pub struct Measure {
    pub title: String,
    pub ink: Ink,
    pub results: Vec<Reported>,
}

/// The last name is that of the summary.
pub fn forest(names: &[String], measures: &[Measure]) -> Forest {
    let section = |Measure { title, ink, results }: &Measure| ForestSection {
        title: title.clone(),
        ink: *ink,
        rows: names.iter().cloned().zip(results.iter().map(|result| result.estimate)).collect(),
        ends_in_summary: true,
    };
    Forest(measures.iter().map(section).collect())
}

pub fn grid(heading: &str, names: &[String], measures: &[Measure]) -> Grid {
    let headings: Vec<&str> =
        [heading].into_iter().chain(measures.iter().map(|measure| measure.title.as_str())).collect();
    let mut grid = Grid::with_headings(&headings);
    for (row, name) in names.iter().enumerate() {
        grid.push(
            [Text::new(name.clone())]
                .into_iter()
                .chain(measures.iter().map(|measure| measure.results[row].text())),
        );
    }
    grid
}

/// The same table for a spreadsheet, with one number in each cell.
pub fn numbers(heading: &str, names: &[String], measures: &[Measure]) -> Grid {
    let mut grid = Grid::default();
    let headings = measures.iter().flat_map(|measure| {
        ["", " lower limit", " upper limit"].map(|part| Text::new(format!("{}{part}", measure.title)))
    });
    grid.push([Text::new(heading.to_owned())].into_iter().chain(headings));
    for (row, name) in names.iter().enumerate() {
        grid.push(
            [Text::new(name.clone())]
                .into_iter()
                .chain(measures.iter().flat_map(|measure| measure.results[row].cells())),
        );
    }
    grid
}

impl Measure {
    /// The rows with the lowest and the highest result, if some two intervals do not overlap. The last row is the summary.
    pub fn extremes_apart(&self) -> Option<[usize; 2]> {
        let rows = self.results.split_last()?.1.iter().enumerate();
        let rows: Vec<_> = rows
            .filter_map(|(row, result)| Some((row, result.estimate.value.ok()?, result.estimate.interval?)))
            .collect();
        rows.iter().find(|first| rows.iter().any(|second| first.2.high < second.2.low))?;
        let [lowest, highest] =
            [1.0, -1.0].map(|sign| rows.iter().min_by(|a, b| (sign * a.1).total_cmp(&(sign * b.1))));
        Some([lowest?.0, highest?.0])
    }

    fn name(&self) -> String {
        if self.title == "AUC" { self.title.clone() } else { self.title.to_lowercase() }
    }
}

/// A caution, where the subgroups plainly differ.
pub fn difference(measures: &[Measure]) -> Option<String> {
    let differing: Vec<String> =
        measures.iter().filter(|measure| measure.extremes_apart().is_some()).map(Measure::name).collect();
    (!differing.is_empty()).then(|| {
        format!(
            "The subgroups plainly differ in {}, so the overall figure may describe none of them.",
            print::list(&differing)
        )
    })
}

/// A sentence for each subgroup that has a result, each with a space before it.
pub fn in_words(names: &[String], measures: &[Measure]) -> String {
    let sentence = |(row, name): (usize, &String)| {
        let defined = measures.iter().filter(|measure| measure.results[row].estimate.value.is_ok());
        let said: Vec<String> = defined
            .map(|measure| format!("{} was {}", measure.name(), measure.results[row].estimate.in_words()))
            .collect();
        (!said.is_empty()).then(|| format!(" In “{name}”, {}.", print::list(&said)))
    };
    names.iter().take(names.len().saturating_sub(1)).enumerate().filter_map(sentence).collect()
}
