//! Which side of a table is the truth, and which of its rows is the positive one.

use super::block::transposed;
use super::headings::{Axis, Headings};
use super::{Fault, Interview, Line, Question, Unsettled};
use crate::{hints, words};
use metrics::indeterminate::Indeterminate;
use metrics::{Counts, Matrix};

fn lines(counts: &[Vec<u64>], is_row: bool, names: &[String]) -> Vec<Line> {
    let lines = if is_row { counts.to_vec() } else { transposed(counts) };
    lines
        .into_iter()
        .zip(names)
        .enumerate()
        .map(|(place, (counts, name))| Line { is_row, place, name: name.clone(), counts })
        .collect()
}

/// The sides that could be the truth, as whether they are the rows.
fn sides(interview: &Interview, headings: &Headings, usual: bool) -> Vec<bool> {
    let likelier = headings.suggests_truth_in_rows().unwrap_or(usual);
    let is_settled = headings.has_truth_in_rows().is_some() && !interview.answers.doubts_headings;
    [likelier, !likelier].into_iter().take(if is_settled { 1 } else { 2 }).collect()
}

/// `third` is a line of indeterminate results, which only the test's side can have.
pub(super) fn two_by_two(
    interview: &mut Interview,
    counts: &[Vec<u64>],
    headings: &Headings,
    third: Option<Line>,
) -> Result<(Counts, Option<Indeterminate>), Unsettled> {
    if counts.len() != counts[0].len() {
        return Err(Fault::NotSquare(counts.len(), counts[0].len()).into());
    }
    if counts.len() != 2 {
        return Err(Fault::NotTwo(counts.len()).into());
    }
    // "N" beside "Y" means no. Beside anything else it is the size of each group.
    if words::is_only(&headings.columns.names[1], "n number")
        && headings.columns.is_positive_first().is_none()
        && interview.answers.block.is_none()
    {
        return Err(Fault::LineMissing.into());
    }
    let oblong = |third: &Line| if third.is_row { Fault::NotSquare(3, 2) } else { Fault::NotSquare(2, 3) };
    if let Some(ways) = by_correctness(counts, headings) {
        return match &third {
            Some(third) => Err(oblong(third).into()),
            None => Ok((interview.pick(ways.clone(), Question::WhichCounts(ways))?, None)),
        };
    }
    let doubts = interview.answers.doubts_headings;
    let positive_lines = |is_row: bool| {
        let axis: &Axis = if is_row { &headings.rows } else { &headings.columns };
        let mut lines = lines(counts, is_row, &axis.names);
        if let Some(third) = third.as_ref().filter(|third| third.is_row != is_row) {
            lines.iter_mut().zip(&third.counts).for_each(|(line, &count)| line.counts.push(count));
        }
        if axis.is_positive_first().map_or(hints::sounds_negative(&axis.names[0]), |is_first| !is_first) {
            lines.reverse();
        }
        lines.truncate(if axis.is_positive_first().is_some() && !doubts { 1 } else { 2 });
        lines
    };
    let usual = third.as_ref().is_some_and(|third| !third.is_row);
    let options: Vec<Line> = sides(interview, headings, usual).into_iter().flat_map(positive_lines).collect();
    let ill = interview.pick(options.clone(), Question::WhoWasIll(options))?;
    let indeterminate = match &third {
        Some(third) if third.is_row == ill.is_row => return Err(oblong(third).into()),
        Some(Line { counts, .. }) => {
            Some(Indeterminate { diseased: counts[ill.place], healthy: counts[1 - ill.place] })
        }
        None => None,
    };
    let among_the_ill = |line: Line| Line { counts: vec![line.counts[ill.place]], ..line };
    let options: Vec<Line> = positive_lines(!ill.is_row).into_iter().map(among_the_ill).collect();
    let positive = interview.pick(options.clone(), Question::WhoTestedPositive(options))?.place;
    let by_truth = if ill.is_row { counts.to_vec() } else { transposed(counts) };
    let (ill, well) = (&by_truth[ill.place], &by_truth[1 - ill.place]);
    Ok((Counts::new(ill[positive], well[positive], ill[1 - positive], well[1 - positive]), indeterminate))
}

/// The readings of a table in which one side may say whether the test was right, not what it showed.
fn by_correctness(counts: &[Vec<u64>], headings: &Headings) -> Option<Vec<Counts>> {
    let sides = [
        (&headings.columns, &headings.rows, counts.to_vec()),
        (&headings.rows, &headings.columns, transposed(counts)),
    ];
    sides.into_iter().find_map(|(marks, other, lines)| {
        let are = |axis: &Axis, list| axis.names.iter().all(|name| words::is_only(name, list));
        let could_be_plain = are(marks, "true false")
            && are(other, "positive negative positives negatives pos neg")
            && headings.has_truth_in_rows().is_none();
        let wrong = marks.names.iter().position(|name| {
            words::mentions(name, hints::WRONG) || (could_be_plain && words::is_only(name, "false"))
        })?;
        let positives = other.is_positive_first().map_or(vec![0, 1], |is_first| vec![usize::from(!is_first)]);
        let ways = positives.into_iter().flat_map(|positive| {
            let [[hits, misses], [other_hits, other_misses]] =
                [positive, 1 - positive].map(|line| [lines[line][1 - wrong], lines[line][wrong]]);
            let twisted = [[misses, other_misses, other_hits], [other_misses, misses, other_hits]];
            let plain = [[misses, other_hits, other_misses], [other_hits, misses, other_misses]];
            twisted
                .into_iter()
                .chain(plain.into_iter().filter(move |_| could_be_plain))
                .map(move |[fp, fn_, tn]| Counts::new(hits, fp, fn_, tn))
        });
        Some(ways.collect())
    })
}

pub(super) fn matrix(
    interview: &mut Interview,
    counts: &[Vec<u64>],
    headings: &Headings,
    is_array: bool,
) -> Result<(Vec<String>, Matrix), Unsettled> {
    let (rows, columns) = (headings.rows.classes(), headings.columns.classes());
    // Columns may be in another order than rows.
    let find = |row: &String| {
        columns.iter().position(|column| !row.is_empty() && column.to_lowercase() == row.to_lowercase())
    };
    let by_name = rows
        .iter()
        .map(find)
        .collect::<Option<Vec<usize>>>()
        .filter(|order| (0..rows.len()).all(|column| order.contains(&column)));
    let by_polarity = headings
        .rows
        .is_positive_first()
        .zip(headings.columns.is_positive_first())
        .map(|(rows, columns)| if rows == columns { vec![0, 1] } else { vec![1, 0] });
    let is_in_place = |(place, row)| find(row).is_none_or(|column| column == place);
    let is_shortened = |(row, column): (&String, &String)| {
        row.to_lowercase().starts_with(column.to_lowercase().trim_end_matches('.'))
    };
    let is_mismatched = rows.iter().any(|row| find(row).is_some())
        && !(rows.iter().enumerate().all(is_in_place) && rows.iter().zip(&columns).all(is_shortened));
    let counts: Vec<Vec<u64>> = match by_name.or(by_polarity) {
        Some(order) => counts.iter().map(|row| order.iter().map(|&column| row[column]).collect()).collect(),
        None if is_mismatched && interview.answers.block.is_none() => {
            return Err(Fault::DifferentClasses.into());
        }
        None => counts.to_vec(),
    };
    let matrix = Matrix::new(counts.clone()).ok_or(Fault::TooManyClasses)?;
    let mut names = if rows.iter().all(String::is_empty) { columns } else { rows };
    // The classes of a NumPy array count from 0.
    if is_array && names.iter().all(String::is_empty) {
        names = (0..names.len()).map(|class| class.to_string()).collect();
    }
    // The class whose row and column differ most is the easiest to answer for.
    let total = |is_row, class: usize| lines(&counts, is_row, &names)[class].counts.iter().sum::<u64>();
    let class = (0..names.len())
        .rev()
        .max_by_key(|&class| total(true, class).abs_diff(total(false, class)))
        .unwrap_or(0);
    let mut options: Vec<Line> = sides(interview, headings, true)
        .into_iter()
        .map(|is_row| lines(&counts, is_row, &names).swap_remove(class))
        .collect();
    options.truncate(if matrix == matrix.transposed() { 1 } else { 2 });
    let truth = interview.pick(options.clone(), Question::WhichAreTrueCases(options))?;
    Ok((names, if truth.is_row { matrix } else { matrix.transposed() }))
}
