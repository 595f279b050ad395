//! A test's result levels: the people with and without the disease at each, or its likelihood ratio.

mod layout;
mod ratios;
mod signs;

use super::block::{disagreements, total_line, transposed};
use super::{Answers, Block, Fault, Grid, Interview, Line, Pasted, Question, Unsettled, doubts};
use crate::range::Range;
use crate::{hints, words};
use layout::Layout;
use metrics::levels::{LevelCounts, ResultLevels};

/// Named levels, the least suggestive first.
#[derive(Clone, Debug, PartialEq)]
pub enum Levels {
    Counts(Vec<(String, LevelCounts)>),
    Ratios(Vec<(String, f64)>),
}

/// Levels that run down the rows or across the columns.
///
/// ```
/// # use posttest_import::paste::{Answers, Levels, levels};
/// let text = "Ferritin\tCases\tControls\n≤45\t70\t15\n>45 to 100\t7\t27\n>100\t8\t108";
/// let Ok(Levels::Counts(read)) = levels(text, &Answers::default()).reading else { panic!() };
/// assert_eq!((read[0].0.as_str(), read[0].1.healthy), (">100", 108));
/// ```
pub fn levels(text: &str, answers: &Answers) -> Pasted<Levels> {
    Interview::about(text, answers, |interview, grids| {
        let mut layouts = grids.iter().filter_map(|grid| Some((grid, Layout::find(grid)?)));
        // "8,1080" is no count between spaces, and two between commas.
        let is_sound =
            |(grid, layout): &(&Grid, Layout)| grid.is_separated || layout.block.counts(grid).is_ok();
        let found = layouts.clone().find(is_sound).or_else(|| layouts.next());
        let ratios = grids.iter().find_map(ratios::find);
        let (grid, layout) = match (&answers.block, found, ratios) {
            (Some(block), found, _) => {
                let grid = found.map(|(grid, _)| grid).or(grids.first()).ok_or(Fault::NoTable)?;
                (grid, Layout::selected(grid, block))
            }
            (None, Some(found), _) => found,
            (None, None, Some((grid, block, ratios))) => {
                (interview.grid, interview.block) = (grid, block);
                let mut ratios = within_limits(ratios?)?;
                if are_cut_offs(ratios.iter().map(|(name, _)| name)) {
                    return Err(Fault::RatiosOfCutOffs.into());
                }
                if ratios.first().zip(ratios.last()).is_some_and(|(first, last)| first.1 > last.1) {
                    ratios.reverse();
                }
                return Ok(Levels::Ratios(ratios));
            }
            (None, None, None) if text.matches('%').count() >= 4 => return Err(Fault::Percentages.into()),
            (None, None, None) => return Err(Fault::NoTable.into()),
        };
        (interview.grid, interview.block) = (grid.clone(), layout.block.clone());
        let mut levels = within_limits(counted(interview, grid, &layout)?)?;
        let area = ResultLevels(levels.iter().map(|level| level.1).collect()).auc();
        if area.is_some_and(|area| area.value < 0.5) {
            levels.reverse();
        }
        Ok(Levels::Counts(levels))
    })
}

fn within_limits<T>(levels: Vec<T>) -> Result<Vec<T>, Fault> {
    let fits = (ResultLevels::FEWEST..=ResultLevels::MOST).contains(&levels.len());
    if fits { Ok(levels) } else { Err(Fault::NumberOfLevels(levels.len())) }
}

/// The rows of a table, or its columns.
struct Side {
    lines: Vec<Line>,
    /// The one that is headed as the total.
    total: Option<usize>,
}

impl Side {
    fn new(counts: Vec<Vec<u64>>, names: &[String], is_row: bool) -> Self {
        let line = |(place, (counts, name)): (usize, (Vec<u64>, &String))| Line {
            is_row,
            place,
            name: name.clone(),
            counts,
        };
        let total = names.iter().rposition(|name| signs::is_total(name));
        Self { lines: counts.into_iter().zip(names).enumerate().map(line).collect(), total }
    }

    fn counts(&self) -> Vec<Vec<u64>> {
        self.lines.iter().map(|line| line.counts.clone()).collect()
    }

    /// Takes off a total that has no heading, or one beside two or more lines that it is the sum of.
    fn drop_total(&mut self, across: &mut Self, place: usize) {
        self.lines.remove(place);
        across.lines.iter_mut().for_each(|line| _ = line.counts.remove(place));
        self.total = None;
    }

    /// Checks a headed total and drops it. Beside one line only, it gives the line that is missing.
    fn use_total(&mut self, across: &mut Self) -> Result<(), Fault> {
        let Some(total) = self.total else { return Ok(()) };
        if self.lines.len() > 2 {
            disagreements(&self.counts(), total).next().map_or(Ok(()), Err)?;
            self.drop_total(across, total);
        } else if let Some(part) = self.lines.get(1 - total).cloned() {
            let rest = &mut self.lines[total];
            rest.name = format!("{} − {}", rest.name, part.name);
            for ((count, part), line) in rest.counts.iter_mut().zip(part.counts).zip(&mut across.lines) {
                *count = count
                    .checked_sub(part)
                    .ok_or(Fault::TotalDisagrees { parts: vec![part], total: *count })?;
                line.counts[total] = *count;
            }
        }
        Ok(())
    }

    /// Whether the first of two is the diseased group, where the headings say so.
    fn is_ill_first(&self) -> Option<bool> {
        let [first, second] = &self.lines[..] else { return None };
        self.total
            .is_none()
            .then(|| words::is_positive_first([first, second].map(|line| signs::bare(&line.name))))?
    }

    fn has_ranges(&self) -> bool {
        self.lines.iter().all(|line| Range::parse(&line.name).is_some_and(|range| !range.is_one_value()))
    }
}

fn counted(
    interview: &mut Interview,
    grid: &Grid,
    layout: &Layout,
) -> Result<Vec<(String, LevelCounts)>, Unsettled> {
    let (counts, is_selected) = (layout.block.counts(grid)?, interview.answers.block.is_some());
    if !is_selected {
        doubts::check_spaced_thousands(grid, &layout.block)?;
    }
    let size = (layout.block.rows.len(), layout.block.columns.len());
    if size.0.min(size.1) < 2 {
        return Err(Fault::NotTwoGroups(size.0, size.1).into());
    }
    let mut columns = Side::new(transposed(&counts), &layout.column_names, false);
    let mut rows = Side::new(counts, &layout.row_names, true);
    rows.use_total(&mut columns)?;
    columns.use_total(&mut rows)?;
    if !is_selected {
        drop_unheaded_totals(interview, &mut rows, &mut columns)?;
        let places = |side: &Side, all: &[usize]| side.lines.iter().map(|line| all[line.place]).collect();
        interview.block = Block {
            rows: places(&rows, &layout.block.rows),
            columns: places(&columns, &layout.block.columns),
        };
        // A line that was worked out from a total is not the one that its heading gives the size of.
        if rows.total.or(columns.total).is_none() {
            doubts::check_sizes(grid, &interview.block, &rows.counts())?;
        }
    }
    let could_be_groups = |(groups, levels): &(&Side, &Side)| {
        groups.lines.len() == 2 && !(levels.lines.len() == 2 && groups.has_ranges() && !levels.has_ranges())
    };
    let ways: Vec<_> = [(&columns, &rows), (&rows, &columns)].into_iter().filter(could_be_groups).collect();
    let is_sure = ways.len() == 1 && !interview.answers.doubts_headings && !layout.is_heading_in_doubt;
    let mut options = Vec::new();
    for &(groups, levels) in &ways {
        let [first, second] = [&groups.lines[0], &groups.lines[1]];
        let is_first =
            groups.is_ill_first().unwrap_or(groups.total != Some(0) && !hints::sounds_negative(&first.name));
        let [ill, well] = if is_first { [first, second] } else { [second, first] };
        let is_settled = is_sure && groups.is_ill_first().is_some();
        let both = [(ill, well, groups, levels), (well, ill, groups, levels)];
        options.extend(both.into_iter().take(if is_settled { 1 } else { 2 }));
    }
    if options.is_empty() {
        return Err(Fault::NotTwoGroups(rows.lines.len(), columns.lines.len()).into());
    }
    if !is_selected && ways.iter().all(|(groups, levels)| is_cumulative(groups, levels)) {
        return Err(Fault::Cumulative.into());
    }
    let question = Question::WhoWasIll(options.iter().map(|option| option.0.clone()).collect());
    let (ill, well, groups, levels) = interview.pick(options, question)?;
    let pairs = || ill.counts.iter().zip(&well.counts);
    let is_everyone = groups.total.is_none()
        && groups.is_ill_first().is_none()
        && !hints::sounds_negative(&well.name)
        && pairs().all(|(ill, other)| other >= ill)
        && interview.pick(vec![false, true], Question::IsEveryone(well.clone()))?;
    let level = |(line, (&diseased, &other)): (&Line, (&u64, &u64))| {
        (
            line.name.clone(),
            LevelCounts { diseased, healthy: if is_everyone { other - diseased } else { other } },
        )
    };
    Ok(levels.lines.iter().zip(pairs()).map(level).collect())
}

/// A third line beside the two groups is their total if it adds up. A level may add up by chance, so
/// one with a name stays, and one among others with none is asked about.
fn drop_unheaded_totals(
    interview: &mut Interview,
    rows: &mut Side,
    columns: &mut Side,
) -> Result<(), Unsettled> {
    let [groups, levels] =
        if rows.lines.len() < columns.lines.len() { [rows, columns] } else { [columns, rows] };
    if let Some(total) = total_line(&groups.counts()).filter(|_| groups.lines.len() == 3) {
        groups.drop_total(levels, total);
    }
    if let Some(total) = total_line(&levels.counts()).filter(|&total| levels.lines[total].name.is_empty())
        && (levels.lines.iter().any(|line| !line.name.is_empty())
            || interview.pick(vec![true, false], Question::IsTotal(levels.lines[total].counts.clone()))?)
    {
        levels.drop_total(groups, total);
    }
    Ok(())
}

/// Whether every name is open at the same end.
fn are_cut_offs<'a>(names: impl Iterator<Item = &'a String>) -> bool {
    let ends: Vec<_> = names.map(|name| Range::parse(name.trim_end_matches('+'))?.open_end()).collect();
    ends.iter().all(|end| end.is_some() && Some(end) == ends.first())
}

/// A table of cut-offs, as in "≥1", "≥2", "≥3", counts the same people again on each line.
fn is_cumulative(groups: &Side, levels: &Side) -> bool {
    are_cut_offs(levels.lines.iter().map(|line| &line.name))
        && (groups.lines.iter().all(|line| line.counts.is_sorted())
            || groups.lines.iter().all(|line| line.counts.iter().rev().is_sorted()))
}
