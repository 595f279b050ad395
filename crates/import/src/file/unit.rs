//! Units that were typed after the numbers, as in "2.1 ng/L".

use super::cell::{self, Shape};

/// The number and the unit of a cell that has both.
pub fn split(cell: &str) -> Option<(&str, &str)> {
    let (number, unit) = cell.split_at(cell.find(|letter: char| letter.is_alphabetic() || letter == '°')?);
    let [whole, first] = [cell, number].map(|text| self::cell::read(text.as_bytes()).1);
    // "12A" is a name.
    let is_unit = unit.len() > 1 || number.ends_with(' ');
    (is_unit && whole.shape == Shape::Word && first.is_number()).then_some((number, unit))
}

/// The unit that most of a column's first cells end in.
pub fn shared<'a>(cells: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let cells: Vec<_> = cells.filter(|cell| !self::cell::is_missing(cell)).collect();
    let measured: Vec<_> = cells.iter().copied().filter_map(split).collect();
    // A label such as "0 negative" always has the same number.
    let varies = |unit: &str| {
        let mut numbers =
            measured.iter().filter(|(_, its)| its.eq_ignore_ascii_case(unit)).map(|(number, _)| number);
        numbers.next().is_some_and(|first| numbers.any(|other| other != first))
    };
    measured
        .iter()
        .map(|&(_, unit)| unit)
        .find(|unit| varies(unit))
        .filter(|_| 2 * measured.len() > cells.len())
}

#[inline]
pub fn without<'a>(unit: &str, cell: &'a [u8]) -> &'a [u8] {
    let (number, end) = cell.split_at(cell.len().saturating_sub(unit.len()));
    // The "g/L" of "mg/L" is another unit.
    let is_measured = number.trim_ascii_end().last().is_some_and(u8::is_ascii_digit);
    if is_measured && end.eq_ignore_ascii_case(unit.as_bytes()) { number.trim_ascii_end() } else { cell }
}
