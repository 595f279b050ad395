//! The words that can mean only one thing, and so settle a reading. docs/your-data.md lists them.

use crate::hints;

const POSITIVE: &str = "+ positive positives pos yes present detected reactive true case cases disease diseased infected affected abnormal malignant positiv positif ja oui";
const NEGATIVE: &str =
    "- negative negatives neg no absent undetected nonreactive false negativ negatif négatif nein non";
/// Whatever is set against one of these is the disease.
const UNAFFECTED: &str = "control controls healthy normal benign";
const NEGATION: &str = "no not without ~";
/// Each is positive and negative only beside the other: 1 is not positive beside 2.
const CODES: [[&str; 2]; 5] = [["1", "0"], ["1", "-1"], ["y", "n"], ["p", "n"], ["t", "f"]];

pub const TRUTH: &str = "reference ref gold actual true truth observed comparator ytest";
/// These name the truth only with no other word beside them: "AI diagnosis" does not.
pub const TRUTH_ALONE: &str = "disease diseased condition outcome";
pub const PREDICTION: &str = "predicted prediction predictions pred preds classified indextest";
pub const SCORE: &str = "score prob proba probability risk";
/// Beside readers and nothing else, a column of numbers with one of these is the score.
pub const MODEL: &str = "model ai algorithm classifier";
/// With no more than a number or a letter beside it, one of these heads a reader's calls.
pub const READER: &str = "reader radiologist pathologist clinician rater observer";
/// A column with just one of these headings holds the truth, unless another could.
pub const TRUTH_COLUMN: &str = "label labels target class diagnosis y";
/// A column with only these in its heading describes people, and holds neither the truth nor a test.
pub const BACKGROUND: &str = "id row unnamed 0 age years year date dob sex gender eye side site centre center fold note notes comment comments";
pub const TOTAL: &str = "total totals sum";
pub const COUNT: &str = "count counts freq frequency n";
pub const TEST_ROWS: &str = "test testing";
pub const TUNING_ROWS: &str = "tune tuning val valid validation dev";
pub const TRAINING_ROWS: &str = "train training";
pub const SUMMARY: &str = "total totals sum mean average median sd";

/// Words in lower case. A sign that stands for one, as in "Test +" or "~D", is a word too.
pub fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    let letters: Vec<char> =
        text.chars().map(|letter| if "−–".contains(letter) { '-' } else { letter }).collect();
    for (place, &letter) in letters.iter().enumerate() {
        let (before, rest) = (place.checked_sub(1).map(|before| letters[before]), &letters[place + 1..]);
        let starts_word = before.is_none_or(char::is_whitespace);
        match letter {
            '-' if starts_word && rest.first().is_some_and(char::is_ascii_digit) => spaced.push('-'),
            '-' if matches!(rest, [] | [')', ..] | ['v', 'e'] | ['v', 'e', ' ' | ')', ..])
                || (rest[0] == ' ' && before != Some('-')) =>
            {
                spaced += " - "
            }
            '+' | '~' => spaced.extend([' ', letter, ' ']),
            _ if letter.is_uppercase() && before.is_some_and(char::is_lowercase) => {
                spaced.extend([' '].into_iter().chain(letter.to_lowercase()))
            }
            _ if letter.is_alphanumeric() => spaced.extend(letter.to_lowercase()),
            _ => spaced.push(' '),
        }
    }
    // In scikit-learn, y_test is the truth.
    let spaced = format!(" {spaced} ").replace(" y test ", " ytest ").replace(" index test ", " indextest ");
    spaced.split_whitespace().filter(|&word| word != "ve").map(String::from).collect()
}

pub fn is_in(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// Whether the text has any word of a list.
pub fn mentions(text: &str, list: &str) -> bool {
    words(text).iter().any(|word| is_in(word, list))
}

/// Whether the text has words, and all are in a list.
pub fn is_only(text: &str, list: &str) -> bool {
    let words = words(text);
    !words.is_empty() && words.iter().all(|word| is_in(word, list))
}

/// Where a heading names a reader and nothing else, whether it says which one, as "Reader 2" does.
pub fn reader_is_tagged(heading: &str) -> Option<bool> {
    let words = words(heading);
    let stems = || words.iter().map(|word| word.trim_end_matches(|letter: char| letter.is_ascii_digit()));
    let others: Vec<&str> = stems().filter(|stem| !is_in(stem, READER)).collect();
    (others.len() + 1 == words.len() && others.iter().all(|tag| tag.chars().count() <= 1))
        .then(|| !is_only(heading, READER))
}

/// Whether a whole label says positive or negative.
pub fn polarity(label: &str) -> Option<bool> {
    polarity_of(&words(label))
}

fn polarity_of(words: &[String]) -> Option<bool> {
    match words {
        [word] if is_in(word, POSITIVE) => Some(true),
        [word] if is_in(word, NEGATIVE) || is_in(word, UNAFFECTED) => Some(false),
        [not, word] if (is_in(not, NEGATION) || not == "non") && is_in(word, POSITIVE) => Some(false),
        _ => None,
    }
}

/// The words that two labels share, and those that each has alone.
fn compared(labels: [&str; 2]) -> (Vec<String>, [Vec<String>; 2]) {
    let [first, mut second] = labels.map(words);
    let (mut shared, mut own) = (Vec::new(), Vec::new());
    for word in first {
        match second.iter().position(|other| *other == word) {
            Some(place) => shared.push(second.remove(place)),
            None => own.push(word),
        }
    }
    (shared, [own, second])
}

/// Whether the first of two labels is the positive one, where both say so.
pub fn is_opposed_pair(labels: [&str; 2]) -> Option<bool> {
    let (shared, [first, second]) = compared(labels);
    let is_a_finding = !shared.is_empty()
        && !shared.iter().any(|word| is_in(word, UNAFFECTED) || is_in(word, hints::GOOD_OUTCOME));
    let is_over = |positive: &[String], negative: &[String]| match (positive, negative) {
        // "Non-STEMI" and "Not viable" are diseases too, so these turn only a word that is plainly positive.
        ([], [not]) if not == "non" || not == "not" => shared.iter().any(|word| is_in(word, POSITIVE)),
        ([], [not]) => is_in(not, NEGATION) && is_a_finding,
        ([with], [without]) if with == "with" && without == "without" => is_a_finding,
        ([positive], [negative]) if CODES.contains(&[positive.as_str(), negative.as_str()]) => true,
        _ => polarity_of(positive) == Some(true) && polarity_of(negative) == Some(false),
    };
    is_over(&first, &second).then_some(true).or(is_over(&second, &first).then_some(false))
}

/// The same, where one clear label is enough, as in "Cancer" and "Control".
pub fn is_positive_first(labels: [&str; 2]) -> Option<bool> {
    let is_set_against = |label: &str, unaffected: &str| {
        is_only(unaffected, UNAFFECTED)
            && !words(label).is_empty()
            && !hints::sounds_negative(label)
            && !hints::sounds_like_no_result(label)
    };
    is_opposed_pair(labels)
        .or(is_set_against(labels[0], labels[1]).then_some(true))
        .or(is_set_against(labels[1], labels[0]).then_some(false))
}

/// Whether a label denies something, or says that nothing is wrong.
pub fn has_denial(label: &str) -> bool {
    [NEGATION, NEGATIVE, UNAFFECTED].iter().any(|list| mentions(label, list))
}

#[test]
fn a_reader_is_named_by_one_word_and_a_tag() {
    assert_eq!(["reader_a", "Reader 12", "RATER3", "radiologistB"].map(reader_is_tagged), [Some(true); 4]);
    assert_eq!(reader_is_tagged("Radiologist"), Some(false));
    for heading in ["reader_id", "reader_correct", "seen by radiologist", "readers agree", "R1", "sex", ""] {
        assert_eq!(reader_is_tagged(heading), None, "{heading}");
    }
}

#[test]
fn only_words_that_can_mean_one_thing_settle_a_pair() {
    for pair in [
        ["Test +", "Test −"],
        ["Cancer", "No cancer"],
        ["D", "~D"],
        ["HIV+ve", "HIV-ve"],
        ["Reactive", "Non-reactive"],
        ["1", "-1"],
        ["AD", "Controls"],
        ["Detected", "Not detected"],
        ["With PE", "Without PE"],
    ] {
        assert_eq!([pair, [pair[1], pair[0]]].map(is_positive_first), [Some(true), Some(false)], "{pair:?}");
    }
    for pair in [
        ["STEMI", "Non-STEMI"],
        ["Viable", "Not viable"],
        ["2", "1"],
        ["Positive", "Not done"],
        ["Benign", "Healthy"],
        ["Unknown", "Control"],
        ["≥ 500", "< 500"],
        ["Normal", "Not normal"],
    ] {
        assert_eq!(is_positive_first(pair), None, "{pair:?}");
    }
}
