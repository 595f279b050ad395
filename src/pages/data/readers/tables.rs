//! Each reader's row, on the page and in a spreadsheet.

use super::super::wording;
use super::{point, row_names};
use analysis::{AgainstReader, Summary};
use metrics::{Cell, Group, Level, Metric};
use words::estimates::{Reported, in_points, p_in_words};
use words::{Grid, GridCell, Hook, Text, print, t, text};

/// The places of the two in a reader's paired counts.
const MODEL: usize = 0;
pub const READER: usize = 1;

pub fn people(reader: &AgainstReader) -> u64 {
    reader.tests.diseased.people() + reader.tests.healthy.people()
}

/// An exact 80% keeps its decimal, since it stands beside rates such as 73.0%.
pub fn percent(rate: f64) -> String {
    let [printed, ..] = print::percent_with_limits([rate, 0.0, 1.0]);
    printed
}

pub fn rate(reader: &AgainstReader, whose: usize, metric: Metric) -> Text {
    let (outcome, slug) = (metric.of(reader.tests.counts()[whose]), metric.definition().slug);
    let slug = if whose == MODEL { format!("matched_{slug}") } else { slug.into() };
    let printed = outcome.map_or_else(|_| words::metric::value(metric, outcome), percent);
    Text::result(Hook::new(slug, outcome.ok()).of_class(&reader.name), printed)
}

/// The difference in sensitivity, its two limits and its p-value.
fn difference(summary: &Summary, reader: &AgainstReader, level: Level) -> [Text; 4] {
    let (class, difference) =
        (format!("{} − {}", summary.rows_used.score, reader.name), reader.tests.sensitivity(level));
    let hooks = Reported::new("sensitivity_difference", difference.estimate).of_class(&class).hooks();
    let mut printed = in_points(difference.estimate).into_iter();
    let [value, low, high] = hooks.map(|hook| Text::result(hook, printed.next().unwrap_or_default()));
    let p = difference.p_value;
    let p = Text::result(Hook::new("p_value", p).of_class(&class), p.map(p_in_words).unwrap_or_default());
    [value, low, high, p]
}

pub fn shown(summary: &Summary, level: Level) -> Grid {
    let mut grid = Grid::with_headings([
        t!("readers-heading-reader"),
        t!("readers-heading-specificity"),
        t!("readers-heading-sensitivity"),
        t!("readers-heading-model"),
        t!("readers-heading-difference", level = level.name()),
    ]);
    let is_long = !super::are_named(&summary.readers);
    for (reader, name) in summary.readers.iter().zip(row_names(&summary.readers)) {
        let has_fewer_rows = people(reader) < summary.rows_used.used;
        let name =
            if has_fewer_rows { t!("readers-with-rows", name = name, rows = people(reader)) } else { name };
        let cell = |text: Text, aside: String| GridCell {
            aside: if is_long { String::new() } else { aside },
            ..text.into()
        };
        let rate_of = |metric: Metric, right: Cell, group: Group| {
            let counts = reader.tests.counts()[READER];
            let people = t!("readers-people", part = counts.0[right], whole = counts.people(group));
            cell(rate(reader, READER, metric), people)
        };
        let mut row = vec![
            Text::new(name).into(),
            rate_of(Metric::Specificity, Cell::TrueNegative, Group::HEALTHY),
            rate_of(Metric::Sensitivity, Cell::TruePositive, Group::DISEASED),
        ];
        if point(reader).is_some() {
            let threshold = wording::threshold_in_words(summary, reader.threshold);
            let threshold =
                t!("readers-at", has_positives = reader.threshold.is_finite(), threshold = threshold);
            let [value, low, high, p] = difference(summary, reader, level);
            let difference = text!("readers-difference", value = value, low = low, high = high, p = p);
            let class = if reader.tests.sensitivity(level).is_clear { "clear" } else { "" };
            row.push(cell(rate(reader, MODEL, Metric::Sensitivity), threshold));
            row.push(GridCell { class, ..difference.into() });
        } else {
            row.extend([GridCell::default(), Text::new(t!("readers-one-group")).into()]);
        }
        grid.0.push(row);
    }
    grid
}

pub fn saved(summary: &Summary, level: Level) -> Grid {
    let mut grid = Grid::with_headings([
        t!("readers-heading-reader"),
        t!("readers-heading-rows"),
        t!("readers-heading-specificity"),
        t!("readers-heading-sensitivity"),
        t!("readers-heading-threshold"),
        t!("readers-heading-model-specificity"),
        t!("readers-heading-model"),
        t!("readers-heading-saved-difference"),
        t!("estimates-from", level = level.name()),
        t!("estimates-to"),
        t!("readers-heading-p"),
    ]);
    for reader in &summary.readers {
        let rates = |whose| [Metric::Specificity, Metric::Sensitivity].map(|it| rate(reader, whose, it));
        let mut row = vec![Text::new(wording::name(&reader.name)), Text::count(people(reader))];
        row.extend(rates(READER));
        if point(reader).is_some() {
            row.push(Text::new(wording::threshold_in_full(summary, reader.threshold)));
            row.extend(rates(MODEL));
            row.extend(difference(summary, reader, level));
        }
        row.resize(grid.0.first().map_or(0, Vec::len), Text::default());
        grid.push(row);
    }
    grid
}
