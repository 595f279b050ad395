//! The values that a level's name covers, as in "250–499" or "5,000 or more".

use crate::words::mentions;
use numbers::english::read;

/// Values between two limits, either of which may be infinite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    low: Limit,
    high: Limit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Limit {
    value: f64,
    is_included: bool,
}

/// Where a result falls among some levels, each known by its place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Match {
    Level(usize),
    /// Two names both cover it, or it reaches over both.
    Both([usize; 2]),
    /// In the gap from the first to the second, as 499.5 is after "250–499".
    Between([usize; 2]),
    Outside,
}

const BELOW: &str = "under below less fewer lower up most";
const ABOVE: &str = "over above more greater higher least from plus +";

impl Range {
    /// A number alone is a range of one value.
    ///
    /// ```
    /// # use posttest_import::range::Range;
    /// assert_eq!(Range::parse("5000 or more"), Range::parse("≥5,000 ng/mL"));
    /// assert_eq!(Range::parse("Probably benign"), None);
    /// ```
    pub fn parse(name: &str) -> Option<Self> {
        let signs = [(">=", "≥"), ("=>", "≥"), ("⩾", "≥"), ("<=", "≤"), ("=<", "≤"), ("⩽", "≤"), ("−", "-")];
        let words =
            [("no more than", "≤"), ("not more than", "≤"), ("no less than", "≥"), ("not less than", "≥")];
        let plain = |text: String, (from, to): (&str, &str)| text.replace(from, to);
        let name = signs.into_iter().chain(words).fold(name.trim().to_lowercase(), plain);
        if let Some(range) = Self::in_brackets(&name) {
            return Some(range);
        }
        let (numbers, texts) = split(&name)?;
        let limit = |value, is_included| Limit { value, is_included };
        match (&numbers[..], &texts[..]) {
            (&[value], [before, after]) => {
                let says = |signs: [char; 2], list| {
                    before.contains(signs) || mentions(before, list) || mentions(after, list)
                };
                let is_strict =
                    before.contains(['<', '>']) || mentions(before, "under below over above than");
                let edge = limit(value, !is_strict || mentions(before, "equal"));
                Some(match (says(['<', '≤'], BELOW), says(['>', '≥'], ABOVE)) {
                    (true, false) => Self { low: limit(f64::NEG_INFINITY, false), high: edge },
                    (false, true) => Self { low: edge, high: limit(f64::INFINITY, false) },
                    (false, false) => Self { low: edge, high: edge },
                    (true, true) => return None,
                })
            }
            (&[first, second], [before, between, _]) => {
                let signs: Vec<char> = between.chars().filter(|sign| "<>≤≥".contains(*sign)).collect();
                let is_open = |sign: Option<&char>| matches!(sign, Some('<' | '>'));
                let excludes_first = before.contains(['<', '>'])
                    || mentions(before, "over above than")
                    || (signs.len() > 1 && is_open(signs.first()));
                let excludes_second = is_open(signs.last()) || mentions(between, "under below than");
                let [first, second] = [limit(first, !excludes_first), limit(second, !excludes_second)];
                let [low, high] = if first.value <= second.value { [first, second] } else { [second, first] };
                (between.contains(['-', '–', '—', '~']) || !signs.is_empty() || mentions(between, "to and"))
                    .then_some(Self { low, high })
            }
            _ => None,
        }
    }

    /// As R and pandas name their bins: "(18, 45]".
    fn in_brackets(name: &str) -> Option<Self> {
        let (low, high) = name.strip_prefix(['(', '['])?.strip_suffix([')', ']'])?.split_once(',')?;
        let limit = |text: &str, is_included| Some(Limit { value: text.trim().parse().ok()?, is_included });
        Some(Self { low: limit(low, name.starts_with('['))?, high: limit(high, name.ends_with(']'))? })
    }

    pub fn is_one_value(self) -> bool {
        self.low.value == self.high.value
    }

    /// Whether it has no upper limit or no lower one, as `true` or `false`.
    pub(crate) fn open_end(self) -> Option<bool> {
        let is_up = self.high.value.is_infinite();
        (is_up || self.low.value.is_infinite()).then_some(is_up)
    }

    fn is_wholly_below(self, other: Self) -> bool {
        let (end, start) = (self.high, other.low);
        end.value < start.value || (end.value == start.value && !(end.is_included && start.is_included))
    }

    /// An analyser's "<150" is within "<250", and its ">4,000" is not within "2,500–4,999".
    fn covers(self, other: Self) -> bool {
        let reaches = |own: Limit, its: Limit, is_past: bool| {
            is_past || (own.value == its.value && (own.is_included || !its.is_included))
        };
        reaches(self.low, other.low, self.low.value < other.low.value)
            && reaches(self.high, other.high, self.high.value > other.high.value)
    }

    /// The level that holds this result. A level whose name gives no range holds nothing.
    pub fn among(self, levels: &[Option<Self>]) -> Match {
        let levels = || levels.iter().enumerate().filter_map(|(place, range)| Some((place, (*range)?)));
        let mut touched =
            levels().filter(|&(_, level)| !level.is_wholly_below(self) && !self.is_wholly_below(level));
        match (touched.next(), touched.next()) {
            (Some((first, _)), Some((second, _))) => Match::Both([first, second]),
            (Some((place, level)), None) if level.covers(self) => Match::Level(place),
            (Some(_), None) => Match::Outside,
            (None, _) => {
                let below = levels().filter(|(_, level)| level.is_wholly_below(self));
                let below = below.max_by(|a, b| a.1.high.value.total_cmp(&b.1.high.value));
                let above = levels().filter(|&(_, level)| self.is_wholly_below(level));
                let above = above.min_by(|a, b| a.1.low.value.total_cmp(&b.1.low.value));
                below.zip(above).map_or(Match::Outside, |(below, above)| Match::Between([below.0, above.0]))
            }
        }
    }
}

/// The numbers in a name, and the text before, between and after them. Digits in a word or a unit, as in
/// "CA125" and "/1.73m2", are text, and so is the 1 of a titre.
fn split(name: &str) -> Option<(Vec<f64>, Vec<String>)> {
    let (mut numbers, mut texts, mut text, mut rest) = (Vec::new(), Vec::new(), String::new(), name);
    let starts_digit = |text: &str| text.starts_with(|first: char| first.is_ascii_digit());
    while let Some(first) = rest.chars().next() {
        let is_numeral = starts_digit(rest.strip_prefix('.').unwrap_or(rest));
        let (token, after) = rest.split_at(if is_numeral { numeral_length(rest) } else { first.len_utf8() });
        let is_in_word = text.ends_with(|last: char| last.is_alphabetic() || "/^".contains(last));
        if is_numeral && !is_in_word && !(token == "1" && after.starts_with(':')) {
            // The dash of "250-499" and of "grade-2" is no minus sign.
            let is_negative = text.strip_suffix('-').is_some_and(|before| {
                (numbers.is_empty() || !before.trim().is_empty()) && !before.ends_with(char::is_alphabetic)
            });
            let size = read::number_between(token, 0.0, f64::MAX).ok()?;
            numbers.push(if is_negative { -size } else { size });
            texts.push(std::mem::take(&mut text));
        } else {
            text += token;
        }
        rest = after;
    }
    texts.push(text);
    Some((numbers, texts))
}

/// A mark belongs to a numeral where a digit follows it, and a space where exactly three do.
fn numeral_length(text: &str) -> usize {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let ends = |&(place, letter): &(usize, char)| {
        let following = digits(&text[place + letter.len_utf8()..]);
        !(letter.is_ascii_digit()
            || (".,·'’".contains(letter) && following > 0)
            || (letter.is_whitespace() && following == 3))
    };
    text.char_indices().find(ends).map_or(text.len(), |(place, _)| place)
}
