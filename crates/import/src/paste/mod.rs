//! Tables as people paste them from a spreadsheet, a paper or a console.

pub(crate) mod block;
mod doubts;
mod fault;
mod grid;
mod headings;
mod indeterminate;
mod levels;
mod named;
mod orientation;

pub use block::Block;
pub use fault::Fault;
pub use grid::Grid;
pub use levels::{Levels, levels};

use block::{Found, Totals};
use headings::Headings;
use metrics::indeterminate::Indeterminate;
use metrics::{Counts, Matrix};

/// Far more than a matrix of 30 classes needs.
pub const LONGEST_TEXT: usize = 50_000;
pub const MOST_LINES: usize = 300;

/// One table, or a named one for each study.
pub type Studies = Vec<(String, Counts)>;

/// What the user has said about a paste.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answers {
    /// The counts, where the user has pointed them out.
    pub block: Option<Block>,
    /// Whether to ask even what the headings settle.
    pub doubts_headings: bool,
    /// The place of each answer among its question's, in the order they were asked.
    pub picks: Vec<usize>,
}

/// A row or a column of counts.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub is_row: bool,
    pub place: usize,
    /// Empty if it has none.
    pub name: String,
    pub counts: Vec<u64>,
}

/// Classes that have a column and no row, or a row and no column.
#[derive(Clone, Debug, PartialEq)]
pub struct Absent {
    /// Whether it is their rows that are absent.
    pub is_row: bool,
    pub classes: Vec<String>,
}

/// Each lists its answers, the likeliest first.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// The text has several tables. Each is given by its first row.
    WhichTable(Vec<Vec<u64>>),
    /// Several sets of numbers could go with the four names.
    WhichCounts(Vec<Counts>),
    /// Every row has groups of the same size. The answers are each row alone, and last all of them.
    AreTheSamePeople(Studies),
    WhoWasIll(Vec<Line>),
    /// Each line has the one count that is in the line of those who were ill.
    WhoTestedPositive(Vec<Line>),
    /// A class's row and its column.
    WhichAreTrueCases(Vec<Line>),
    /// The answers are that they hold nobody, and that the copy left them out.
    AreEmpty(Absent),
    /// The answers are that these counts are the total of the other levels, and that they are a level.
    IsTotal(Vec<u64>),
    /// The answers are that it counts only people without the disease, and that it counts everyone.
    IsEveryone(Line),
}

/// Why there is no reading yet.
#[derive(Clone, Debug, PartialEq)]
pub enum Unsettled {
    Ask(Question),
    Refused(Fault),
}

impl From<Fault> for Unsettled {
    fn from(fault: Fault) -> Self {
        Self::Refused(fault)
    }
}

/// A paste, with the cells that were taken for its counts.
#[derive(Clone, Debug, PartialEq)]
pub struct Pasted<T> {
    pub grid: Grid,
    pub block: Block,
    pub reading: Result<T, Unsettled>,
}

/// A 2×2 table with any indeterminate results, or several studies under TP, FP, FN and TN.
///
/// ```
/// # use posttest_import::paste::{Answers, two_by_two};
/// let text = "\tDisease\tNo disease\nTest +\t43\t18\nTest -\t7\t132";
/// assert_eq!(two_by_two(text, &Answers::default()).reading.unwrap().0[0].1, metrics::Counts::new(43, 18, 7, 132));
/// ```
pub fn two_by_two(text: &str, answers: &Answers) -> Pasted<(Studies, Option<Indeterminate>)> {
    Interview::about(text, answers, |interview, grids| {
        if answers.block.is_none() && !answers.doubts_headings {
            if let Some((grid, ways)) = grids.iter().find_map(|grid| Some((grid, named::in_a_table(grid)?))) {
                interview.grid = grid.clone();
                let ways = ways?;
                let question = Question::WhichCounts(ways.iter().map(|(_, studies)| studies[0].1).collect());
                let (block, studies) = interview.pick(ways, question)?;
                interview.block = block;
                if !doubts::could_be_the_same_people(&studies) {
                    return Ok((studies, None));
                }
                let ways = studies.iter().map(|study| vec![study.clone()]).chain([studies.clone()]).collect();
                return Ok((interview.pick(ways, Question::AreTheSamePeople(studies))?, None));
            }
            let ways = named::in_pairs(text);
            if !ways.is_empty() {
                let counts = interview.pick(ways.clone(), Question::WhichCounts(ways))?;
                return Ok((vec![(String::new(), counts)], None));
            }
        }
        let (mut counts, mut headings) = interview.table(grids)?;
        let third = indeterminate::take_line(&mut counts, &mut headings);
        let (counts, indeterminate) = orientation::two_by_two(interview, &counts, &headings, third)?;
        Ok((vec![(String::new(), counts)], indeterminate))
    })
}

/// A confusion matrix, with the names of its classes if it has any.
pub fn matrix(text: &str, answers: &Answers) -> Pasted<(Vec<String>, Matrix)> {
    Interview::about(text, answers, |interview, grids| {
        let (counts, headings) = interview.table(grids)?;
        let (counts, headings) = match headings.absent()? {
            Some(absent) => {
                interview.check_empty(absent)?;
                headings.with_every_class(&counts)
            }
            None => (counts, headings),
        };
        let is_array = text.matches('[').count() > counts.len();
        orientation::matrix(interview, &counts, &headings, is_array)
    })
}

/// Goes through a paste's questions, with the answers given so far.
struct Interview<'a> {
    answers: &'a Answers,
    asked: usize,
    grid: Grid,
    block: Block,
    /// Those that were taken off a block that is not square.
    totals: Totals,
}

impl<'a> Interview<'a> {
    fn about<T>(
        text: &str,
        answers: &'a Answers,
        read: impl FnOnce(&mut Self, &[Grid]) -> Result<T, Unsettled>,
    ) -> Pasted<T> {
        let mut interview = Self {
            answers,
            asked: 0,
            grid: Grid::default(),
            block: Block::default(),
            totals: Totals::default(),
        };
        let grids = if text.len() > LONGEST_TEXT { Vec::new() } else { Grid::candidates(text) };
        let reading = match grids.first().filter(|grid| grid.rows.len().max(grid.width()) <= MOST_LINES) {
            Some(grid) => {
                interview.grid = grid.clone();
                let grids: Vec<_> = grids
                    .iter()
                    .filter(|grid| grid.rows.len().max(grid.width()) <= MOST_LINES)
                    .cloned()
                    .collect();
                read(&mut interview, &grids)
            }
            None => Err(Fault::TooLong.into()),
        };
        Pasted { grid: interview.grid, block: interview.block, reading }
    }

    /// The only option, or the one that the user has picked.
    fn pick<T>(&mut self, options: Vec<T>, question: Question) -> Result<T, Unsettled> {
        let is_open = options.len() > 1;
        let place = if is_open { self.answers.picks.get(self.asked).copied() } else { Some(0) };
        self.asked += usize::from(is_open);
        place.and_then(|place| options.into_iter().nth(place)).ok_or(Unsettled::Ask(question))
    }

    /// A crosstab leaves out a class that was never predicted, or never true, but so does a copy that
    /// stops short. Only the totals across the absent lines tell them apart.
    fn check_empty(&mut self, absent: Absent) -> Result<(), Unsettled> {
        let total = if absent.is_row { self.totals.row } else { self.totals.column };
        if total.is_some() || self.pick(vec![true, false], Question::AreEmpty(absent.clone()))? {
            Ok(())
        } else {
            Err(Fault::NotCopied(absent).into())
        }
    }

    fn table(&mut self, grids: &[Grid]) -> Result<(Vec<Vec<u64>>, Headings), Unsettled> {
        let mut searches: Vec<_> = grids.iter().map(|grid| (grid, block::search(grid))).collect();
        let best = searches.iter().position(|(_, outcomes)| outcomes.iter().any(Result::is_ok));
        // Another separator may not rescue a table whose totals are wrong.
        let is_faulty = |outcome: &Result<Found, (Block, Fault)>| {
            matches!(outcome, Err((_, Fault::TotalDisagrees { .. })))
        };
        let faulty = searches.iter().position(|(_, outcomes)| outcomes.iter().any(is_faulty));
        let (grid, outcomes) = searches.swap_remove(best.into_iter().chain(faulty).min().unwrap_or(0));
        self.grid = grid.clone();
        let found = if let Some(block) = &self.answers.block {
            self.block = block.clone();
            let counts = block.counts(grid)?;
            match (block.rows.len(), block.columns.len()) {
                (1, 4) | (4, 1) => {
                    return Ok((counts.concat().chunks(2).map(<[u64]>::to_vec).collect(), Headings::none(2)));
                }
                (rows, columns) if rows.min(columns) < 2 => {
                    return Err(Fault::NotSquare(rows, columns).into());
                }
                _ => {
                    Found { block: block.clone(), top: block.rows[0], figure_columns: block.columns.clone() }
                }
            }
        } else {
            let (found, faults): (Vec<_>, Vec<_>) = outcomes.into_iter().partition(Result::is_ok);
            let mut found: Vec<Found> = found.into_iter().flatten().collect();
            if found.is_empty() {
                let (block, fault) =
                    faults.into_iter().find_map(Result::err).unwrap_or((Block::default(), Fault::NoTable));
                self.block = block.clone();
                let Fault::NotSquare(..) = fault else { return Err(fault.into()) };
                let (oblong, totals) = block::without_totals(grid, block)?;
                self.totals = totals;
                found.push(oblong);
            }
            let first_rows = found
                .iter()
                .map(|found| Ok(found.block.counts(grid)?.swap_remove(0)))
                .collect::<Result<_, Fault>>()?;
            self.pick(found, Question::WhichTable(first_rows))?
        };
        self.block = found.block.clone();
        let counts = found.block.counts(grid)?;
        if self.answers.block.is_none() {
            doubts::check_spaced_thousands(grid, &found.block)?;
            doubts::check_sizes(grid, &found.block, &counts)?;
        }
        Ok((counts, Headings::of(grid, &found)))
    }
}
