//! Values that are not measurements: words, codes such as 999, and blanks that fall mostly in one group.

use super::decision::{Choice, Decision, Evidence, Inquiry, Subject};
use super::{Dataset, Marker, Note};
use crate::file::cell::Shape;
use crate::file::{Column, Table};
use crate::{BLANK, hints, words};
use numbers::english::print;

/// Codes are looked for among this many scores at each end.
const DEPTH: usize = 3;
const NINES: [f64; 3] = [99.0, 999.0, 9999.0];

/// People with the disease, and without.
type People = [u64; 2];

/// What one pass over the rows in use finds.
#[derive(Default)]
struct Survey {
    everyone: People,
    blanks: People,
    words: Vec<People>,
    /// The few highest scores, and the few lowest negated, each from the outermost.
    ends: [Vec<(f64, People)>; 2],
    nines: [People; 3],
    /// Of each group's scores.
    sums: [f64; 2],
}

impl Survey {
    #[inline(never)]
    fn of(scores: &[f64], column: &Column, data: &Dataset) -> Self {
        let mut survey = Self { words: vec![[0; 2]; column.words.len()], ..Self::default() };
        let mut reach = [f64::NEG_INFINITY; 2];
        for (row, (&score, fate)) in scores.iter().zip(&data.fates).enumerate() {
            let Some(is_diseased) = fate.is_diseased() else { continue };
            let (group, people) = (usize::from(!is_diseased), data.people_in(row));
            survey.everyone[group] += people;
            if score.is_nan() {
                match column.cell(row) {
                    (place, kind) if kind.shape == Shape::Word => {
                        survey.words[place as usize][group] += people
                    }
                    (_, kind) if kind.shape == Shape::Missing => survey.blanks[group] += people,
                    _ => (),
                }
                continue;
            }
            survey.sums[group] += score * people as f64;
            if score >= reach[0] || -score >= reach[1] || score >= NINES[0] {
                survey.note(score, group, people, &mut reach);
            }
        }
        survey
    }

    fn note(&mut self, score: f64, group: usize, people: u64, reach: &mut [f64; 2]) {
        NINES
            .iter()
            .zip(&mut self.nines)
            .filter(|(nines, _)| **nines == score)
            .for_each(|(_, count)| count[group] += people);
        for ((end, reach), score) in self
            .ends
            .iter_mut()
            .zip(reach)
            .zip([score, -score])
            .filter(|((_, reach), score)| *score >= **reach && people > 0)
        {
            let place = end.partition_point(|&(other, _)| other > score);
            if end.get(place).is_none_or(|&(other, _)| other != score) {
                end.insert(place, (score, [0; 2]));
            }
            end[place].1[group] += people;
            end.truncate(DEPTH + 1);
            *reach = end.get(DEPTH).map_or(*reach, |&(score, _)| score);
        }
    }

    /// Scores that look like codes, or that come again and again, and stand apart from the rest.
    fn codes(&self, column: &Column) -> Vec<(f64, People)> {
        let distinct = column.labels.as_ref().map_or(1000, |labels| labels.all.len()) as f64;
        let [Some(&(highest, _)), Some(&(lowest, _))] = self.ends.each_ref().map(|end| end.first()) else {
            return Vec::new();
        };
        if highest <= 1.0 && lowest <= 0.0 {
            return Vec::new();
        }
        let is_code = |score: f64| {
            score == 0.0
                || [-1.0, -2.0].contains(&score)
                || ["9", "8", "7"].iter().any(|digit| {
                    score.abs().to_string().trim_end_matches(".9").trim_start_matches(digit).is_empty()
                })
        };
        // Among a handful of people, wide gaps are usual.
        let (has_many, mut codes) = (self.everyone[0] + self.everyone[1] >= 12, Vec::new());
        for (side, sign) in [(0, 1.0), (1, -1.0)] {
            let (end, other) = (&self.ends[side], &self.ends[1 - side]);
            let stands_apart = |&depth: &usize| {
                // A code at the other end is no part of the range.
                let far = other
                    .iter()
                    .map(|&(score, _)| -score)
                    .find(|&score| !is_code(sign * score) || score.abs() < 9.0)
                    .unwrap_or(-other[0].0);
                let (gap, range) = (end[depth - 1].0 - end[depth].0, end[depth].0 - far);
                let is_suspect = |&(score, people): &(f64, People)| {
                    is_code(sign * score) || (people[0] + people[1] >= 3 && distinct >= 8.0)
                };
                let is_only_negative = side == 1
                    && end[depth - 1].0 > 0.0
                    && end[depth].0 <= 0.0
                    && end[..depth].iter().all(|&(score, _)| is_code(-score));
                let is_nothing = side == 1
                    && end[depth - 1].0 == 0.0
                    && words::mentions(&column.name, hints::ZERO_IS_NOTHING);
                let is_far = range > 0.0
                    && if has_many {
                        gap > range || (gap > 0.2 * range && gap > 5.0 * range / distinct)
                    } else {
                        gap > 3.0 * range
                    };
                is_nothing
                    || (is_only_negative && end[..depth].iter().any(|(_, people)| people[0] + people[1] > 1))
                    || (is_far && end[..depth].iter().all(is_suspect))
            };
            let depth = (1..end.len()).rev().find(stands_apart).unwrap_or(0);
            let is_measured = |score: f64| score.to_string().len() < 12;
            codes.extend(
                end[..depth]
                    .iter()
                    .map(|&(score, people)| (sign * score + 0.0, people))
                    .filter(|&(score, _)| is_measured(score)),
            );
        }
        let usual = (self.everyone[0] + self.everyone[1]) as f64 / distinct;
        let is_a_spike = |(nines, people): &(f64, People)| {
            (people[0] + people[1]) as f64 >= (2.5 * usual).max(3.0)
                && highest > 1.2 * nines
                && codes.iter().all(|(code, _)| code != nines)
        };
        let spikes: Vec<_> = NINES.into_iter().zip(self.nines).filter(is_a_spike).collect();
        [codes, spikes].concat()
    }

    /// The group that has most of some value for its size, if the other has much less.
    fn leaning(&self, people: People) -> Option<usize> {
        let rates = [0, 1].map(|group| people[group] as f64 / self.everyone[group].max(1) as f64);
        let (most, gap) = (usize::from(rates[1] > rates[0]), (rates[0] - rates[1]).abs());
        let error = [0, 1]
            .map(|group| rates[group] * (1.0 - rates[group]) / self.everyone[group].max(1) as f64)
            .iter()
            .sum::<f64>()
            .sqrt();
        (people[most] >= 2 && gap >= 0.05 && (rates[most] >= 2.0 * rates[1 - most] || gap > 3.0 * error))
            .then_some(most)
    }
}

enum Oddity {
    Blank,
    Word(usize),
    Code(f64),
}

/// Asks about each, and then ranks it or leaves it out.
pub(super) fn settle(
    inquiry: &mut Inquiry,
    table: &Table,
    column: &Column,
    marker: &mut Marker,
    data: &mut Dataset,
) {
    let survey = Survey::of(marker.scores(table), column, data);
    let are_numbers = marker.grades.is_empty() && !marker.is_yes_or_no;
    let codes = if are_numbers { survey.codes(column) } else { Vec::new() };
    let words = survey
        .words
        .iter()
        .enumerate()
        .filter(|_| are_numbers)
        .map(|(place, &people)| (Oddity::Word(place), column.words[place].clone(), people));
    let all = words
        .chain(codes.iter().map(|&(code, people)| (Oddity::Code(code), print::observed(code), people)))
        .chain([(Oddity::Blank, BLANK.into(), survey.blanks)]);
    let all: Vec<_> = all.filter(|(.., people)| *people != [0, 0]).collect();
    let means = [0, 1].map(|group| {
        let (sum, odd) = (
            codes.iter().map(|(code, people)| code * people[group] as f64).sum::<f64>(),
            all.iter().map(|(.., people)| people[group]).sum::<u64>(),
        );
        (survey.sums[group] - sum) / survey.everyone[group].saturating_sub(odd) as f64
    });
    let are_cases_higher = if means[0].is_nan()
        || means[1].is_nan()
        || inquiry.answers.get(&Subject::Direction.of(&column.name, "")).is_some()
    {
        !marker.is_lower
    } else {
        means[0] >= means[1]
    };
    let [above, below] = if marker.is_yes_or_no {
        [Choice::Positive, Choice::Negative]
    } else {
        [Choice::AboveAll, Choice::BelowAll]
    };

    let mut meanings = Vec::new();
    for (oddity, name, people) in all {
        let leaning = survey.leaning(people);
        let is_missing_code =
            matches!(oddity, Oddity::Code(code) if code < 0.0 || name.starts_with(['7', '8', '9']));
        let likely = match leaning {
            _ if name.starts_with('<') => below.clone(),
            _ if name.starts_with('>') => above.clone(),
            _ if hints::sounds_indeterminate(&name) => Choice::Indeterminate,
            _ if is_missing_code || hints::sounds_like_no_result(&name) => Choice::LeftOut,
            Some(group) => {
                if (group == 0) == are_cases_higher {
                    above.clone()
                } else {
                    below.clone()
                }
            }
            None if matches!(oddity, Oddity::Code(_)) => Choice::AsWritten,
            None => Choice::LeftOut,
        };
        let options = [Choice::LeftOut, above.clone(), below.clone(), Choice::Indeterminate]
            .into_iter()
            .chain(matches!(oddity, Oddity::Code(_)).then_some(Choice::AsWritten));
        let decision =
            Decision::new(Subject::Oddity.of(&column.name, &name), options.collect()).leaning_to(likely);
        let is_open = leaning.is_some() || !matches!(oddity, Oddity::Blank);
        let meaning =
            inquiry.decide(decision.open_if(is_open).citing(Evidence::Groups(people, survey.everyone)));
        if meaning != Choice::AsWritten && (meaning != Choice::LeftOut || matches!(oddity, Oddity::Code(_))) {
            meanings.push((oddity, name, meaning));
        }
    }
    if meanings.is_empty() {
        return;
    }

    let scores = marker.scores(table);
    let meaning_of = |row: usize| {
        let (value, kind) = column.cell(row);
        meanings.iter().position(|(oddity, ..)| match *oddity {
            Oddity::Blank => kind.shape == Shape::Missing && scores[row].is_nan(),
            Oddity::Word(place) => kind.shape == Shape::Word && value == place as f64,
            Oddity::Code(code) => scores[row] == code,
        })
    };
    let measured = (0..table.rows).filter(|&row| meaning_of(row).is_none()).map(|row| scores[row]);
    let (lowest, highest) = measured
        .fold((f64::NAN, f64::NAN), |(lowest, highest), score| (lowest.min(score), highest.max(score)));
    let stand_in = |meaning: &Choice| match meaning {
        Choice::AboveAll => highest.next_up(),
        Choice::BelowAll => lowest.next_down(),
        Choice::Positive => 1.0,
        Choice::Negative => 0.0,
        _ => f64::NAN,
    };
    let ranked = (0..table.rows)
        .map(|row| meaning_of(row).map_or(scores[row], |place| stand_in(&meanings[place].2)))
        .collect();
    let names_meaning = |wanted: &Choice| -> Vec<String> {
        meanings.iter().filter(|(.., meaning)| meaning == wanted).map(|(_, name, _)| name.clone()).collect()
    };
    let indeterminate = names_meaning(&Choice::Indeterminate);
    if !indeterminate.is_empty() {
        let is_indeterminate = |row| {
            marker.is_indeterminate.get(row) == Some(&true)
                || meaning_of(row).is_some_and(|place| meanings[place].2 == Choice::Indeterminate)
        };
        marker.is_indeterminate = (0..table.rows).map(is_indeterminate).collect();
        marker.indeterminate_names.extend(indeterminate);
    }
    marker.own_scores = Some(ranked);
    for (end, side) in [above, below].into_iter().enumerate() {
        let names = names_meaning(&side);
        if !names.is_empty() {
            marker.ranked_ends[end] = Some(stand_in(&side));
            marker.stand_ins.push((stand_in(&side), names.join(", ")));
            data.notes.push(Note::Ranked { column: column.name.clone(), names, side });
        }
    }
}
