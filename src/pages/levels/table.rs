//! The grid's content, for the page, a picture and a spreadsheet.

use super::inputs::Levels;
use super::level::{Chance, far_limit, is_absolute};
use charts::{LevelCell, LevelGrid, LevelRow};
use metrics::{Estimate, Probability};
use words::bedside::{self, Thresholds};
use words::{Grid, Text, estimates, print, t};

/// The ratios that the longest bar may stand for.
const BAR_RANGE: (f64, f64) = (16.0, 1000.0);

fn heading(inputs: &Levels) -> String {
    let test = Some(inputs.shown_names().test).filter(|test| !test.is_empty());
    let (test, unit) = (test.unwrap_or_else(|| t!("patient-result")), inputs.shown_unit());
    if unit.is_empty() { test } else { t!("levels-with-unit", name = test, unit = unit) }
}

fn group_name(inputs: &Levels, pretest: Probability, is_patient: bool) -> String {
    let groups = inputs.source().map(|example| example.pretests());
    let place = groups.and_then(|groups| groups.iter().position(|&group| group == pretest));
    match place.and_then(|place| ["moderate", "low", "high"].get(place)) {
        Some(group) => t!("levels-group", group = *group),
        None if is_patient => t!("levels-this-patient"),
        None => String::new(),
    }
}

/// As in "÷ 16". A ratio of 0 or ∞ is given by the limit that it could reach.
fn change(ratio: Estimate) -> String {
    let [printed, low, _] = estimates::printed(ratio);
    // A multiplier is the ratio itself, so it has the same digits.
    let factor = |value: f64, printed: String| match value > 0.0 && value < 1.0 {
        true => format!("÷\u{a0}{}", print::ratio(1.0 / value)),
        false => format!("×\u{a0}{printed}"),
    };
    match (ratio.value, far_limit(ratio)) {
        (Ok(value), Some(limit)) if (value < 1.0) == (limit < 1.0) => {
            t!("levels-at-least", change = factor(limit, low))
        }
        (Ok(_), Some(_)) => t!("levels-zone-unsure"),
        (Ok(value), None) => factor(value, printed),
        (Err(_), _) => String::new(),
    }
}

pub fn headings(inputs: &Levels) -> [String; 3] {
    [heading(inputs), t!("levels-changes-odds"), t!("levels-ratio-heading", is_counted = inputs.is_counted)]
}

/// The name of a pre-test group, which may be empty, and its probability.
pub fn column_heading(inputs: &Levels, pretest: Probability, is_patient: bool) -> [String; 2] {
    [group_name(inputs, pretest, is_patient), t!("levels-before", pretest = print::rate(pretest))]
}

/// Each level's row with no cells yet, and the ratio that they follow from.
pub fn rows(inputs: &Levels) -> Vec<(LevelRow, Estimate)> {
    let ratios: Vec<_> = (0..inputs.levels.len()).map(|level| inputs.reported_ratio(level)).collect();
    let marks = ratios.iter().flat_map(|it| it.hooks()).filter_map(|hook| hook.value);
    let longest =
        marks.filter(|&mark| !is_absolute(mark)).map(|mark| mark.max(1.0 / mark)).fold(BAR_RANGE.0, f64::max);
    let reach = |ratio: f64| (ratio.ln() / longest.min(BAR_RANGE.1).ln()).clamp(-1.0, 1.0);
    let rows = ratios.iter().enumerate().map(|(level, reported)| {
        let ratio = reported.estimate;
        let row = LevelRow {
            name: inputs.name(level),
            change: change(ratio),
            ratio: reported.text(),
            bar: ratio.value.ok().filter(|_| far_limit(ratio).is_none()).map_or(0.0, reach),
            limits: ratio.interval.map(|interval| [interval.low, interval.high].map(reach)),
            cells: Vec::new(),
        };
        (row, ratio)
    });
    rows.collect()
}

pub fn cell(pretest: Probability, ratio: Estimate, thresholds: Thresholds) -> LevelCell {
    match Chance::after(pretest, ratio) {
        Some(chance) => LevelCell {
            chance: chance.printed(thresholds),
            advice: chance.advice(thresholds),
            zone: chance.zone(thresholds),
        },
        None => LevelCell { advice: t!("patient-no-answer"), ..LevelCell::default() },
    }
}

pub fn picture(inputs: &Levels) -> LevelGrid {
    let (columns, thresholds) = (inputs.columns(), inputs.thresholds());
    let filled = |(row, ratio)| LevelRow {
        cells: columns.iter().map(|&pretest| cell(pretest, ratio, thresholds)).collect(),
        ..row
    };
    LevelGrid {
        headings: headings(inputs),
        columns: columns
            .iter()
            .map(|&pretest| column_heading(inputs, pretest, pretest == inputs.pretest()))
            .collect(),
        rows: rows(inputs).into_iter().map(filled).collect(),
        chosen: inputs.chosen(),
    }
}

/// One number in each cell. Counts and limits are there only where the levels have them.
pub fn spreadsheet(inputs: &Levels) -> Grid {
    let (columns, thresholds) = (inputs.columns(), inputs.thresholds());
    let lines = inputs.levels.iter().enumerate().map(|(place, level)| {
        let reported = inputs.reported_ratio(place);
        let [ratio, low, high] = reported.cells();
        let mut line = vec![(heading(inputs), Text::new(inputs.name(place))), (t!("levels-ratio"), ratio)];
        let limits = |low, high| [(t!("estimates-from", level = "95"), low), (t!("estimates-to"), high)];
        if inputs.is_counted {
            line.extend(limits(low, high));
            line.extend([
                (t!("estimates-method"), Text::new(reported.method())),
                (t!("levels-diseased"), Text::count(level.counts.diseased)),
                (t!("levels-healthy"), Text::count(level.counts.healthy)),
            ]);
        }
        let percent = |chance: Option<Probability>| {
            let number = |chance: f64| Text::number(chance, bedside::percent(chance, thresholds));
            chance.map(|chance| number(chance.get())).unwrap_or_default()
        };
        for &pretest in &columns {
            let chance = Chance::after(pretest, reported.estimate);
            line.push((
                t!("levels-after", pretest = print::rate(pretest)),
                percent(chance.map(|it| it.value)),
            ));
            if inputs.is_counted {
                let [low, high] =
                    [0, 1].map(|end| percent(chance.and_then(|it| it.limits).map(|it| it[end])));
                line.extend(limits(low, high));
            }
            if thresholds != [None; 2] {
                line.push((
                    t!("levels-advice"),
                    Text::new(chance.map(|it| it.advice(thresholds)).unwrap_or_default()),
                ));
            }
        }
        line
    });
    let lines: Vec<_> = lines.collect();
    let mut grid = Grid::with_headings(lines.iter().take(1).flatten().map(|(heading, _)| heading.clone()));
    lines.into_iter().for_each(|line| grid.push(line.into_iter().map(|(_, cell)| cell)));
    grid
}
