//! What is said of a number that was typed.
#![allow(clippy::unwrap_used)]

use posttest_words::read;

#[test]
fn a_refusal_names_its_cause() {
    for (advice, words) in [
        (read::rate("120").unwrap_err(), "0 to 100"),
        (read::rate("abc").unwrap_err(), "Enter a number"),
        (read::count("abc").unwrap_err(), "Enter a number"),
        (read::count("2.5").unwrap_err(), "whole number"),
        (read::count("-3").unwrap_err(), "cannot be negative"),
        (read::count("40%").unwrap_err(), "not a percentage"),
        (read::count("2000000000").unwrap_err(), "1,000,000,000"),
    ] {
        assert!(advice.contains(words), "{advice}");
    }
}

#[test]
fn a_doubtful_reading_is_said_aloud() {
    assert_eq!(read::rate_remark("0.9").unwrap(), "Read as 0.9%, not 90%.");
    assert_eq!(read::rate_remark("0.9%"), None);
    assert_eq!(read::thousands_remark("1,250", 1250.0).unwrap(), "Read as 1250, not 1.25.");
}

#[test]
fn random_text_is_a_rate_or_gets_a_whole_sentence() {
    let pieces =
        ["0", "1", "250", "999", ",", ".", " ", "%", "/", " in ", "e", "-", "−", "é", "'", ":", "inf"];
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..20_000 {
        let text: String = (0..random.u8(..7)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        assert!(read::rate(&text).err().is_none_or(|advice| advice.ends_with('.')), "{text}");
    }
}
