//! The numbers that a screen is worked out from, by names that mean the same on every page.

use crate::input_table::Column;
use crate::{Keys, Screens};
use metrics::{Cell, Probability};
use numbers::LARGEST_COUNT;
use words::{print, read, t};

/// Keys that hold a percentage.
const RATES: [&str; 20] = [
    "sens",
    "spec",
    "prev",
    "pre",
    "prev2",
    "spec2",
    "incidence",
    "testat",
    "treatat",
    "target",
    "expsens",
    "expspec",
    "truesens",
    "truespec",
    "refsens",
    "refspec",
    "ppv",
    "npv",
    "acc",
    "f1",
];
/// Keys that hold whole numbers.
const COUNTS: [&str; 18] = [
    "n",
    "perday",
    "rounds",
    "tp",
    "fp",
    "fn",
    "tn",
    "id",
    "ih",
    "d",
    "h",
    "m",
    "groups",
    "pos",
    "neg",
    "positives",
    "tested",
    "set",
];
const AMOUNTS: [&str; 8] = ["lr", "tests", "value", "cost", "sd", "beta", "times", "within"];

const ASIDES: [&str; 14] = [
    "perday",
    "target",
    "cost",
    "sd",
    "set",
    "beta",
    "times",
    "within",
    "truesens",
    "truespec",
    "refsens",
    "refspec",
    "positives",
    "tested",
];

/// They part the items of a list, the rows of a matrix, and the fields of one patient's test.
const SEPARATORS: [char; 3] = [',', ';', ':'];

#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    /// As in `prev`, `sens_2` or `m_1_2`.
    pub name: String,
    /// As in the link, so a rate is a percentage.
    pub value: f64,
    kind: &'static str,
    /// Its row and its item within a list, from 1, or else 0.
    position: [usize; 2],
    key: &'static str,
    /// Its place among the pieces of the key's value.
    piece: usize,
}

impl Input {
    pub fn of_screen(link: &str, screens: &dyn Screens) -> Vec<Self> {
        let of_key = |(key, text): &(String, String)| {
            let key = RATES.into_iter().chain(COUNTS).chain(AMOUNTS).find(|known| known == key);
            key.map(|key| Self::of_key(key, text)).unwrap_or_default()
        };
        screens.input_keys(link).iter().flat_map(of_key).collect()
    }

    fn of_key(key: &'static str, text: &str) -> Vec<Self> {
        let (mut inputs, mut pieces) = (Vec::new(), 0..);
        for (row, items) in (1..).zip(text.split(outside_quotes(&[';']))) {
            for (item, fields) in (1..).zip(items.split(outside_quotes(&[',']))) {
                for ((field, number), piece) in fields.split(':').enumerate().zip(&mut pieces) {
                    let Some(kind) = kind_of(key, item, fields, field) else { continue };
                    let position = match key {
                        "m" => [row, item],
                        "groups" => [0, row],
                        "d" | "h" | "lr" => [0, item],
                        _ => [0, after_first(item)],
                    };
                    let name = name_at(kind, position);
                    let value = number.parse().ok().filter(|value: &f64| value.is_finite());
                    inputs.extend(value.map(|value| Self { name, value, kind, position, key, piece }));
                }
            }
        }
        inputs
    }

    /// Whether two screens have this number in common.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.name == other.name && self.value == other.value
    }

    /// Whether only a side calculation uses it.
    pub fn is_aside(&self) -> bool {
        ASIDES.contains(&self.key) || (self.key == "pre" && self.position[1] > 1)
    }

    pub(crate) fn is_in_key(&self, key: &str) -> bool {
        self.key == key
    }

    pub(crate) fn is_count(&self) -> bool {
        COUNTS.contains(&self.kind)
    }

    fn is_rate(&self) -> bool {
        RATES.contains(&self.kind)
    }

    /// `items` are from its screen's [`Wording`](crate::Wording).
    pub fn label(&self, items: &[String]) -> String {
        let name = t!("input-name", kind = if self.key == "pre" { self.key } else { self.kind });
        let named = |item: usize| items.get(item - 1).cloned().unwrap_or_else(|| item.to_string());
        match self.position {
            [_, 0] => name,
            [0, item] => {
                t!("input-in-list", name = name, key = self.key, item = item, item_name = named(item))
            }
            [row, column] => t!("input-in-matrix", row = named(row), column = named(column)),
        }
    }

    /// For one of a patient's tests, which count from 1.
    pub fn name_in_list(kind: &str, item: usize) -> String {
        name_at(kind, [0, after_first(item)])
    }

    pub(crate) fn is_of_later_test(&self) -> bool {
        self.key == "tests" && self.position[1] > 1
    }

    /// Its row, from 1, and its column, if it belongs to one of the screen's items.
    pub(crate) fn place_in_table(&self) -> Option<(usize, Column)> {
        match self.position {
            [0, item] => (item > 0 && self.key != "pre").then_some((item, Column::Kind(self.kind))),
            [row, column] => Some((row, Column::Class(column))),
        }
    }

    /// This or another value of it.
    pub fn print(&self, value: f64) -> String {
        match () {
            () if self.is_rate() => print::rate(Probability::percent(value)),
            () if self.is_count() => print::count(value as u64),
            () => print::observed(value),
        }
    }

    /// # Errors
    /// Advice for whoever typed it.
    pub fn read(&self, text: &str) -> Result<f64, String> {
        match () {
            () if self.is_rate() => Ok(print::link_percent(read::rate(text)?).parse().unwrap_or_default()),
            () if self.is_count() => Ok(read::count(text)? as f64),
            () => read::number_between(text, 0.0, LARGEST_COUNT as f64),
        }
    }

    /// A range around its value, to start from.
    pub fn likely_range(&self) -> [f64; 2] {
        // A rate near 100% varies as its complement would.
        let is_high = self.is_rate() && self.value > 50.0;
        let size = if is_high { 100.0 - self.value } else { self.value };
        let size = if size > 0.0 { size } else { 4.0 };
        let ends = [0.5, 1.5].map(|share| match share * size {
            end if self.is_count() || size >= 4.0 => end.round(),
            end => print::to_two_digits(end),
        });
        let from_top = |end: f64| ((100.0 - end) * 1e9).round() / 1e9;
        if is_high { [ends[1], ends[0]].map(from_top) } else { ends.map(|end| end.min(LARGEST_COUNT as f64)) }
    }

    /// Puts another value of it among a screen's keys.
    pub(crate) fn set(&self, value: f64, keys: &mut Keys) {
        for (_, text) in keys.iter_mut().filter(|(key, _)| key == self.key) {
            let rewrite = |(place, piece): (usize, &str)| match place == self.piece {
                true => {
                    format!("{value}{}", piece.trim_start_matches(|letter| !SEPARATORS.contains(&letter)))
                }
                false => piece.into(),
            };
            let mut is_separator = outside_quotes(&SEPARATORS);
            let pieces = text.split_inclusive(|letter| is_separator(letter) || letter == ':');
            *text = pieces.enumerate().map(rewrite).collect();
        }
    }
}

fn name_at(kind: &str, position: [usize; 2]) -> String {
    position.iter().filter(|&&place| place > 0).fold(kind.into(), |name, place| format!("{name}_{place}"))
}

/// The first of a patient's tests or chances goes without a number.
fn after_first(item: usize) -> usize {
    if item > 1 { item } else { 0 }
}

/// A name in a list is quoted as in CSV. The closure must see each letter once, in order.
fn outside_quotes(separators: &[char]) -> impl FnMut(char) -> bool {
    let mut is_quoted = false;
    move |letter| {
        is_quoted ^= letter == '"';
        !is_quoted && separators.contains(&letter)
    }
}

/// One patient's chance beforehand is the prevalence, and their test has the rates that other pages give keys.
fn kind_of(key: &'static str, item: usize, fields: &str, field: usize) -> Option<&'static str> {
    match (key, fields.trim_start_matches('"').split(':').next()?, field) {
        // A subgroup's name comes before its counts.
        ("groups", ..) => Some(Cell::ALL.get(item.checked_sub(2)?)?.slug()),
        ("pre", ..) => Some("prev"),
        ("tests", "lr", 1) => Some("lr_positive"),
        ("tests", "lr", 2) => Some("lr_negative"),
        ("tests", "level", 1) => Some("ratio"),
        ("tests", "lr" | "level", _) | ("tests", _, 2..) => None,
        ("tests", _, 0) => Some("sens"),
        ("tests", _, 1) => Some("spec"),
        _ => Some(key),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(key: &'static str, text: &str) -> Vec<(String, f64)> {
        Input::of_key(key, text).into_iter().map(|input| (input.name, input.value)).collect()
    }

    #[test]
    fn each_number_in_a_list_has_a_name_and_can_be_set() {
        let tests = "96:40:pos:d-dimer,lr:9:0.1:neg,level:2.5:7";
        let expected = [
            ("sens", 96.0),
            ("spec", 40.0),
            ("lr_positive_2", 9.0),
            ("lr_negative_2", 0.1),
            ("ratio_3", 2.5),
        ];
        assert_eq!(named("tests", tests), expected.map(|(name, value)| (name.to_owned(), value)));
        assert_eq!(named("m", "1,2;3,4")[2], ("m_2_1".into(), 3.0));
        assert_eq!(named("lr", "0.5,,inf"), [("lr_1".into(), 0.5)]);

        let mut keys = vec![("tests".to_owned(), tests.to_owned())];
        Input::of_key("tests", tests)[3].set(0.25, &mut keys);
        assert_eq!(keys[0].1, "96:40:pos:d-dimer,lr:9:0.25:neg,level:2.5:7");
    }

    #[test]
    fn a_name_in_a_list_is_never_taken_for_a_number() {
        assert_eq!(named("tests", "\"level:2.5:high, 3\""), [("ratio".into(), 2.5)]);
        let groups = "\"1, 2; 3:4\",5,6,7,8;2024,9,10,11,12";
        let inputs = Input::of_key("groups", groups);
        assert_eq!(inputs.iter().map(|it| it.value as u8).collect::<Vec<_>>(), [5, 6, 7, 8, 9, 10, 11, 12]);

        let mut keys = vec![("groups".to_owned(), groups.to_owned())];
        inputs.iter().filter(|it| it.name == "fn_2").for_each(|it| it.set(99.0, &mut keys));
        assert_eq!(keys[0].1, "\"1, 2; 3:4\",5,6,7,8;2024,9,10,99,12");
    }

    #[test]
    fn a_likely_range_is_round_and_possible() {
        let range = |key, text| Input::of_key(key, text)[0].likely_range();
        assert_eq!([range("prev", "15"), range("prev", "0.5")], [[8.0, 23.0], [0.25, 0.75]]);
        assert_eq!([range("sens", "96"), range("spec", "99.8")], [[94.0, 98.0], [99.7, 99.9]]);
    }
}
