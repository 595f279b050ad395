//! A made-up language: English with accents, and about a third longer. Text that is not a message
//! stands out in it, and so does a layout that only fits English.

use std::borrow::Cow;
use std::cell::Cell;

/// The usual tag for such a language.
pub const TAG: &str = "en-XA";

const PLAIN: &str = "aceinosuyACEINOSUY";
const ACCENTED: &str = "áçéíñóšüýÁÇÉÍÑÓŠÜÝ";

thread_local!(static IS_ON: Cell<bool> = const { Cell::new(false) });

pub fn turn(is_on: bool) {
    IS_ON.set(is_on);
}

/// Leaves marks such as `<b>` alone, and everything alone while the language is off.
pub fn apply(english: &str) -> Cow<'_, str> {
    if !IS_ON.get() {
        return english.into();
    }
    let (mut text, mut is_in_mark) = (String::new(), false);
    for letter in english.chars() {
        is_in_mark = letter == '<' || (is_in_mark && (letter == '/' || letter.is_ascii_lowercase()));
        let accented = PLAIN.chars().zip(ACCENTED.chars()).find(|&(plain, _)| plain == letter && !is_in_mark);
        let times = if accented.is_some() && "aeou".contains(letter) { 2 } else { 1 };
        text.extend(std::iter::repeat_n(accented.map_or(letter, |(_, accented)| accented), times));
    }
    text.into()
}
