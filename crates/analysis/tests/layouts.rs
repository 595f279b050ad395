//! A known data set, written out at random, is read back exactly once its questions have true answers.
#![allow(clippy::unwrap_used, clippy::panic)]

mod common;

use fastrand::Rng;
use import::MadeUp;
use import::reading::{Choice, Decision, Subject, next_question};
use posttest_analysis::{Choices, Outcome, Settings};
use std::collections::BTreeMap;

const TRUTHS: [&str; 7] = ["truth", "Diagnosis", "culture", "Final assay", "y", "Gruppe", "status"];
const SCORES: [&str; 7] = ["score", "CRP", "Index", "result", "Wert", "new method", "level"];
/// The labels with the disease, and those without.
const SIDES: [[&[&str]; 2]; 12] = [
    [&["1"], &["0"]],
    [&["2"], &["1"]],
    [&["1"], &["2"]],
    [&["Positive"], &["Negative"]],
    [&["TRUE"], &["FALSE"]],
    [&["Non-survivor"], &["Survivor"]],
    [&["Not viable"], &["Viable"]],
    [&["Abnormal"], &["Normal"]],
    [&["krank"], &["gesund"]],
    [&["STEMI", "Non-STEMI"], &["No MI"]],
    [&["Cancer"], &["Healthy", "Adenoma", "Colitis"]],
    [&["Unsatisfactory healing"], &["Healed"]],
];
const NO_TRUTH: [&str; 4] = ["Not done", "pending", "Lost", "?"];
const GRADES: [[&str; 5]; 4] = [
    ["neg", "trace", "1+", "2+", "3+"],
    ["3", "4a", "4b", "4c", "5"],
    ["none", "low", "moderate", "high", "very high"],
    ["straw", "amber", "pink", "red", "brown"],
];
/// Each with the answer that says what it means.
const ODDITIES: [(&str, &str); 6] = [
    ("Undetermined", "above"),
    ("too high", "above"),
    ("ND", "below"),
    ("haemolysed", "out"),
    ("Invalid", "out"),
    ("-999", "out"),
];

struct Person {
    truth: &'static str,
    result: String,
    /// Where the person stands among the rest. There is none for a result that is left out.
    rank: Option<i64>,
    is_tested: bool,
}

/// A file, and all that its owner knows about it.
struct Made {
    names: [&'static str; 2],
    sides: [&'static [&'static str]; 2],
    grades: [&'static str; 5],
    has_thousands: bool,
    people: Vec<Person>,
    layout: Choice,
    /// Its heading, the test rows' label and the others' label.
    split: Option<[&'static str; 3]>,
}

fn pick<T: Copy>(random: &mut Rng, list: &[T]) -> T {
    list[random.usize(..list.len())]
}

impl Made {
    fn new(random: &mut Rng) -> Self {
        let (sides, grades, style) = (pick(random, &SIDES), pick(random, &GRADES), random.u8(..8));
        let layout = match (random.u8(..4), style < 2) {
            (0, true) => Choice::CountedBy(pick(random, &["count", "n", "Freq", "patients"]).into()),
            (1, true) => Choice::CountsByRating,
            (0, false) => Choice::ColumnForEachGroup,
            _ => Choice::RowForEachPerson,
        };
        let has_rows = layout == Choice::RowForEachPerson;
        let splits = [["split", "test", "train"], ["is_test", "True", "False"], ["set", "holdout", "dev"]];
        let split = (has_rows && random.u8(..4) == 0).then(|| pick(random, &splits));
        let oddity = (style >= 2 && random.u8(..3) == 0).then(|| pick(random, &ODDITIES));
        let no_truth = (has_rows && random.u8(..4) == 0).then(|| pick(random, &NO_TRUTH));
        let person = |place: usize| {
            let level = random.i64(11..700) + if place.is_multiple_of(3) { 280 } else { 0 };
            let (rank, result) = match (oddity.filter(|_| place % 7 == 6), style) {
                (Some((word, "above")), _) => (Some(i64::MAX), word.into()),
                (Some((word, "below")), _) => (Some(i64::MIN), word.into()),
                (Some((word, _)), _) => (None, word.into()),
                (_, 0) => (Some(level / 200), grades[level as usize / 200].into()),
                (_, 1) => (Some(level / 200), (level / 200 + 1).to_string()),
                (_, 2) => (Some(level), format!("{},{}", level / 10, level % 10)),
                (_, 3) if level >= 100 => (Some(level), format!("{},{:02}0", level / 100, level % 100)),
                (_, 3) => (Some(level), format!("{level}0")),
                (_, 4) => (Some(level), format!("{}{}", level as f64 / 10.0, ["%", ""][place % 2])),
                (_, 5) if level < 60 => (Some(0), "<6.0".into()),
                (_, 5) => (Some(level), format!("{} mg/L", level as f64 / 10.0)),
                (_, 6) => (Some(level), format!("{:e}", level as f64 / 1000.0)),
                _ => (Some(level), level.to_string()),
            };
            let truth = pick(random, sides[usize::from(!place.is_multiple_of(3))]);
            let is_tested = split.is_none() || place % 4 < 2;
            Person { truth: no_truth.filter(|_| place % 11 == 10).unwrap_or(truth), result, rank, is_tested }
        };
        let mut people: Vec<Person> = (0..90).map(person).collect();
        people.truncate(random.usize(40..90));
        random.shuffle(&mut people);
        let names = [pick(random, &TRUTHS), pick(random, &SCORES)];
        Self { names, sides, grades, has_thousands: style == 3, people, layout, split }
    }

    fn rows(&self, random: &mut Rng) -> Vec<Vec<String>> {
        let mut labels = self.sides.concat();
        random.shuffle(&mut labels);
        let mut counts = BTreeMap::<_, usize>::new();
        self.people
            .iter()
            .for_each(|person| *counts.entry((&*person.result, person.truth)).or_default() += 1);
        let texts = |cells: &[&str]| cells.iter().map(|&cell| cell.to_owned()).collect::<Vec<_>>();
        let [truth, score] = self.names;
        let (headings, rows): (_, Vec<Vec<String>>) = match &self.layout {
            Choice::CountedBy(name) => {
                let row =
                    |(&(result, label), count): (_, &usize)| texts(&[label, result, &count.to_string()]);
                (texts(&[truth, score, name]), counts.iter().map(row).collect())
            }
            Choice::CountsByRating => {
                let mut results: Vec<&str> = counts.keys().map(|key| key.0).collect();
                results.dedup();
                let row = |result: &str| {
                    let counts = labels.iter().map(|&label| counts.get(&(result, label)).unwrap_or(&0));
                    [result.to_owned()].into_iter().chain(counts.map(usize::to_string)).collect()
                };
                (texts(&[&[score][..], &labels].concat()), results.into_iter().map(row).collect())
            }
            Choice::ColumnForEachGroup => {
                let cell = |label: &str, row| {
                    let mut group = self.people.iter().filter(|person| person.truth == label);
                    group.nth(row).map(|person| person.result.clone()).unwrap_or_default()
                };
                let row = |row| labels.iter().map(|label| cell(label, row)).collect();
                (texts(&labels), (0..self.people.len()).map(row).collect())
            }
            _ => {
                let mut columns: Vec<usize> = (0..3 + usize::from(self.split.is_some())).collect();
                random.shuffle(&mut columns);
                let [split, test, other] = self.split.unwrap_or_default();
                let ordered = |cells: [&str; 4]| columns.iter().map(|&column| cells[column].into()).collect();
                let row = |(place, person): (usize, &Person)| {
                    let set = if person.is_tested { test } else { other };
                    ordered([person.truth, &person.result, &format!("S{place:03}"), set])
                };
                (ordered([truth, score, "sample", split]), self.people.iter().enumerate().map(row).collect())
            }
        };
        [headings].into_iter().chain(rows).collect()
    }

    fn text(&self, random: &mut Rng) -> Vec<u8> {
        let title = pick(random, &["", "", "\u{feff}", "Validation run\n\n"]);
        let mut writer =
            csv::WriterBuilder::new().delimiter(pick(random, b",;\t")).from_writer(title.as_bytes().to_vec());
        self.rows(random).iter().for_each(|row| writer.write_record(row).unwrap());
        writer.into_inner().unwrap()
    }

    fn true_answer(&self, Decision { topic, .. }: &Decision) -> String {
        let item = topic.item.replace('−', "-");
        let [group, value, heading] = [MadeUp::Group, MadeUp::Value, MadeUp::ColumnHeading].map(MadeUp::key);
        let [truth, score] = match self.layout {
            Choice::ColumnForEachGroup => [group.as_str(), value.as_str()],
            Choice::CountsByRating => [heading.as_str(), self.names[1]],
            _ => self.names,
        };
        match topic.subject {
            Subject::Layout => return self.layout.key(),
            Subject::Grade => {
                let rank = |grade: &str| self.grades.iter().position(|its| *its == grade);
                let is_below = |grade: &&&str| {
                    rank(grade) < rank(&item) && self.people.iter().any(|person| person.result == **grade)
                };
                return (self.grades.iter().filter(is_below).count() + 1).to_string();
            }
            Subject::Truth => truth,
            Subject::Score => score,
            Subject::Positive => self.sides[0][0],
            Subject::Diagnosis if self.sides[0].contains(&&*item) => "positive",
            Subject::Diagnosis if self.sides[1].contains(&&*item) => "negative",
            Subject::Diagnosis => "out",
            Subject::Oddity => {
                ODDITIES.iter().find(|oddity| oddity.0 == item).map_or("value", |oddity| oddity.1)
            }
            Subject::Thousands if self.has_thousands => "yes",
            Subject::Thousands | Subject::Percent | Subject::Confidence => "no",
            Subject::Direction => "higher",
            Subject::TestRows => self.split.unwrap()[1],
            _ => "an answer that is not offered",
        }
        .into()
    }

    /// The people in use, and the share of pairs that are in order, with a tie as half.
    fn expected(&self) -> (u64, f64) {
        let [diseased, healthy] = self.sides.map(|side| {
            let group = self.people.iter().filter(|person| person.is_tested && side.contains(&person.truth));
            group.filter_map(|person| person.rank).collect::<Vec<_>>()
        });
        let pairs = diseased.iter().flat_map(|ill| healthy.iter().map(move |well| ill.cmp(well) as i64 + 1));
        let auc = pairs.sum::<i64>() as f64 / (2 * diseased.len() * healthy.len()) as f64;
        ((diseased.len() + healthy.len()) as u64, auc)
    }
}

/// What is wrong with the reading, if anything.
fn fault(made: &Made, text: &[u8]) -> Option<String> {
    let (mut session, mut choices) = (common::open(text).unwrap(), Choices::default());
    for _ in 0..8 {
        match session.outcome(&choices, &Settings::default()) {
            (interpretation, Outcome::Ask) => {
                for decision in next_question(&interpretation.decisions) {
                    choices.answers.set(decision.topic.clone(), made.true_answer(&decision));
                }
            }
            (_, Outcome::Scores(scores)) => {
                let ((used, auc), summary) = (made.expected(), scores.0);
                let is_right = summary.rows_used.used == used && (summary.auc.value - auc).abs() < 1e-9;
                return (!is_right)
                    .then(|| format!("{used}, {auc}: {} {:?}", summary.auc.value, summary.rows_used));
            }
            (_, other) => return Some(format!("{other:?}")),
        }
    }
    Some(format!("No true answer is taken: {:?}", choices.answers))
}

#[test]
fn a_data_set_is_read_back_exactly() {
    let faults: Vec<String> = (0..1000)
        .filter_map(|seed| {
            let mut random = Rng::with_seed(seed);
            let made = Made::new(&mut random);
            let text = made.text(&mut random);
            let start = String::from_utf8_lossy(&text[..text.len().min(120)]).into_owned();
            fault(&made, &text).map(|fault| format!("{seed} {start:?} {fault}"))
        })
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
