//! Finds an oblong of counts in a grid, and the names of its rows and columns.

use super::signs::{are_codes, are_shares, bare, is_total, says_rate};
use crate::paste::block::{Block, total_line, transposed};
use crate::paste::grid::{Content, Grid, figures};
use crate::range::Range;
use crate::words;

pub struct Layout {
    pub block: Block,
    /// One for each row of the block. Any may be empty.
    pub row_names: Vec<String>,
    pub column_names: Vec<String>,
    /// Whether a first row such as "0, 1" was taken for headings, though it could be counts.
    pub is_heading_in_doubt: bool,
}

/// Some rows of a grid, with the columns that follow their names.
struct Body<'a> {
    grid: &'a Grid,
    rows: Vec<usize>,
    left: usize,
}

impl Body<'_> {
    fn width(&self) -> usize {
        self.rows.last().and_then(|&row| self.grid.rows.get(row)).map_or(0, Vec::len)
    }

    fn tally(&self, column: usize, is_wanted: fn(Content) -> bool) -> usize {
        self.rows.iter().filter(|&&row| is_wanted(self.grid.content(row, column))).count()
    }

    fn holds_counts(&self, column: usize) -> bool {
        let counts = self.tally(column, |content| matches!(content, Content::Count(_)));
        counts > 0 && counts >= self.tally(column, |content| matches!(content, Content::Rate | Content::Text))
    }

    fn count_columns(&self, from: usize) -> Vec<usize> {
        let width = self.rows.iter().map(|&row| self.grid.rows[row].len()).max().unwrap_or(0);
        (from..width).filter(|&column| self.holds_counts(column)).collect()
    }

    fn values(&self, rows: &[usize], columns: &[usize]) -> Vec<Vec<u64>> {
        let value =
            |row, column| if let Content::Count(count) = self.grid.content(row, column) { count } else { 0 };
        rows.iter().map(|&row| columns.iter().map(|&column| value(row, column)).collect()).collect()
    }

    /// With only spaces between cells, "Grade 2 lesion" is three of them.
    fn skip_names(&mut self) {
        let first =
            (0..self.width()).find(|&column| self.tally(column, |content| content != Content::Blank) > 0);
        let is_names = |&column: &usize| {
            let (texts, is_first) =
                (self.tally(column, |content| content == Content::Text), Some(column) == first);
            let has_words = texts > 0 && (is_first || !self.holds_counts(column));
            let has_limits = is_first && !self.holds_counts(column);
            (has_words || has_limits) && (is_first || self.count_columns(column + 1).len() >= 2)
        };
        // Intervals such as "0.1–0.3" may stand between the counts of two groups.
        let first_counts = self.count_columns(first.map_or(0, |first| first + 1)).first().copied();
        let end = first_counts.filter(|_| self.grid.is_separated).unwrap_or(self.width());
        self.left = (0..end).rfind(is_names).map_or(0, |last| last + 1);
    }

    fn name(&self, row: usize) -> String {
        let cells = self.grid.rows.get(row).into_iter().flatten().take(self.left);
        // SPSS puts "Count" after each name.
        let cells = cells.map(String::as_str).filter(|&cell| !cell.is_empty() && cell != "Count");
        cells.collect::<Vec<_>>().join(" ")
    }

    /// The cells of a row that stand over some columns, or empty ones where that cannot be told.
    fn headings_in(&self, row: usize, columns: &[usize]) -> Vec<String> {
        let (cells, wanted) = (&self.grid.rows[row], self.width().saturating_sub(self.left));
        // A copy often starts at the first heading, and misses the empty corner.
        if self.grid.is_separated && (cells.len() != wanted || self.left == 0) {
            return columns.iter().map(|&column| self.grid.cell(row, column).into()).collect();
        }
        let mut names: Vec<&str> = cells.iter().map(String::as_str).collect();
        names.retain(|name| self.grid.is_separated || !name.is_empty());
        let fits = |names: &[&str]| (wanted..=wanted + 1).contains(&names.len());
        let apart: Vec<&str> = names.iter().flat_map(|name| name.split(' ')).collect();
        if !fits(&names) && apart.iter().skip(1).all(|name| Range::parse(name).is_some() || is_total(name)) {
            names = apart;
        }
        let name = |&column: &usize| {
            fits(&names).then(|| names.get((names.len() + column).checked_sub(self.width())?))?.copied()
        };
        columns.iter().map(|column| name(column).unwrap_or_default().into()).collect()
    }

    /// From the nearest of the rows above that tells the columns apart, as "n" over each does not.
    fn headings(&self, columns: &[usize]) -> Vec<String> {
        let top = self.rows.first().copied().unwrap_or(0).min(self.grid.rows.len());
        let above: Vec<_> = (0..top).rev().take(3).map(|row| self.headings_in(row, columns)).collect();
        let differs = |names: &&Vec<String>| {
            let mut names = names.iter().filter(|name| !name.is_empty() && !says_rate(name));
            names.next().is_some_and(|first| names.any(|name| name != first))
        };
        let mut names = above.iter().find(differs).cloned().unwrap_or(vec![String::new(); columns.len()]);
        for (place, name) in names.iter_mut().enumerate().filter(|(_, name)| name.is_empty()) {
            let others = above.iter().map(|names| &names[place]);
            *name = others
                .into_iter()
                .find(|name| is_total(name) || says_rate(name))
                .cloned()
                .unwrap_or_default();
        }
        names
    }

    fn unsummed_rows(&self) -> Vec<usize> {
        self.rows.iter().copied().filter(|&row| !is_total(&self.name(row))).collect()
    }

    fn has_total_column(&self, rows: &[usize], columns: &[usize]) -> bool {
        total_line(&transposed(&self.values(rows, columns))).is_some()
    }

    /// Drops a first row that is headings, and says whether it could have been counts.
    fn skip_heading(&mut self) -> bool {
        let (columns, rows) = (self.count_columns(self.left), self.unsummed_rows());
        let [top, _, _, ..] = rows[..] else { return false };
        let contents = || columns.iter().map(|&column| self.grid.content(top, column));
        let counts: Vec<u64> = contents()
            .filter_map(|it| if let Content::Count(count) = it { Some(count) } else { None })
            .collect();
        let has_words = contents().any(|content| content == Content::Text);
        let is_heading = self.headings(&columns).iter().any(String::is_empty)
            && (has_words || (are_codes(&counts) && !self.has_total_column(&rows, &columns)));
        self.rows.retain(|&row| !is_heading || row != top);
        is_heading && !has_words && counts.len() == 2
    }

    /// Takes a first column of numbers, such as ratings, for part of the names.
    fn skip_codes(&mut self) {
        let (columns, rows) = (self.count_columns(self.left), self.unsummed_rows());
        let [first, ref rest @ ..] = columns[..] else { return };
        let (is_unnamed, headings) = (rows.iter().all(|&row| self.name(row).is_empty()), self.headings(rest));
        let is_before_groups = matches!(&headings[..], [one, other] | [one, other, _]
            if words::is_positive_first([bare(one), bare(other)]).is_some());
        let is_coded = are_codes(&self.values(&rows, &[first]).concat()) && (is_unnamed || rows.len() > 2);
        if rest.len() >= 2
            && (is_coded || (is_unnamed && is_before_groups))
            && !self.has_total_column(&rows, &columns)
        {
            self.left = first + 1;
        }
    }

    /// Where nothing stands before the counts, the names may be just after them.
    fn row_names(&self, columns: &[usize]) -> Vec<String> {
        let after = columns.last().map_or(0, |last| last + 1);
        let are_after = self.left == 0
            && self.tally(after, |content| content == Content::Text) > 0
            && !self.headings(&[columns, &[after]].concat()).last().is_some_and(|heading| says_rate(heading));
        let name = |&row: &usize| if are_after { self.grid.cell(row, after).into() } else { self.name(row) };
        self.rows.iter().map(name).collect()
    }

    fn layout(&self, columns: Vec<usize>, is_heading_in_doubt: bool) -> Layout {
        Layout {
            row_names: self.row_names(&columns),
            column_names: self.headings(&columns),
            block: Block { rows: self.rows.clone(), columns },
            is_heading_in_doubt,
        }
    }
}

/// From the first row of numbers to the last. A row between them that has none stays, to be refused.
fn body_rows(grid: &Grid) -> Option<Vec<usize>> {
    let filled = |row: usize| grid.rows[row].iter().filter(|cell| !cell.is_empty()).count();
    let has_figures = |&row: &usize| {
        let cells = &grid.rows[row];
        let is_caption = cells.first().is_some_and(|first| first.to_lowercase().starts_with("table"));
        let ends_in_figure = cells.len() == 2 && grid.content(row, 1).is_figure() && row > 1;
        filled(row) > 1
            && !is_caption
            && figures(cells) >= if grid.is_separated || ends_in_figure { 1 } else { 2 }
    };
    let (first, last) = ((0..grid.rows.len()).find(has_figures)?, (0..grid.rows.len()).rfind(has_figures)?);
    // A title with a number in it has the headings under it.
    let is_title = first < last && filled(first + 1) > 1 && figures(&grid.rows[first + 1]) == 0;
    let first = if is_title && !grid.is_separated { first + 2 } else { first };
    let mut rows: Vec<usize> = (first..=last).filter(|&row| filled(row) > 1).collect();
    // Spaces cannot say which columns a short row of totals is under.
    let is_short = grid.rows[..last].last().is_some_and(|above| grid.rows[last].len() < above.len());
    rows.pop_if(|&mut row| is_short && !grid.is_separated && is_total(grid.cell(row, 0)));
    Some(rows)
}

impl Layout {
    pub fn find(grid: &Grid) -> Option<Self> {
        let mut body = Body { grid, rows: body_rows(grid)?, left: 0 };
        body.skip_names();
        let is_rates = |&row: &usize| {
            let has_counts = (body.left..body.width())
                .any(|column| matches!(grid.content(row, column), Content::Count(_)));
            grid.rows[row].iter().take(body.left).any(|cell| says_rate(cell) && figures(&grid.rows[row]) > 0)
                || (!has_counts && body.name(row).is_empty())
        };
        body.rows = body.rows.iter().copied().filter(|row| !is_rates(row)).collect();
        let is_heading_in_doubt = body.skip_heading();
        body.skip_codes();
        let all = body.count_columns(body.left);
        let (headings, values) = (body.headings(&all), transposed(&body.values(&body.rows, &all)));
        let has_shares = all.len() > 3
            && all.len().is_multiple_of(2)
            && values.chunks(2).all(|pair| are_shares(&pair[1], &pair[0]));
        let is_people =
            |&(place, _): &(usize, usize)| !says_rate(&headings[place]) && !(has_shares && place % 2 == 1);
        let columns: Vec<usize> =
            all.into_iter().enumerate().filter(is_people).map(|(_, column)| column).collect();
        (body.rows.len().min(columns.len()) >= 2).then(|| body.layout(columns, is_heading_in_doubt))
    }

    /// The counts that the user has pointed out.
    pub fn selected(grid: &Grid, block: &Block) -> Self {
        let rows = block.rows.iter().copied().filter(|&row| row < grid.rows.len()).collect();
        let mut body = Body { grid, rows, left: 0 };
        body.skip_names();
        let first = block.columns.first().copied().unwrap_or(0);
        body.left = if body.left == 0 { first.min(1) } else { body.left.min(first) };
        body.layout(block.columns.clone(), false)
    }
}
