//! Words that raise a question, or put its answers in order. None of them ever picks an answer.

use crate::words::{self, is_only, mentions};

pub const TRUTH: &str = "label labels class target diagnosis dx status event group histology histopathology pathology biopsy culture surgery adjudicated final pcr y d";
pub const TEST: &str = "test result assay rapid screen screening model ai algorithm reader sign marker value level rating grade out hat";
pub const GOOD_OUTCOME: &str =
    "survived survivor survivors survival alive well recovered recovery cured clear free";
pub const PERSON: &str = "id ids pid patient pat pt subject participant person mrn record case study sample specimen accession name no nr number code";
pub const PEOPLE: &str = "patients people persons cases number subjects samples lesions weight total";
pub const SPLIT: &str = "split set subset partition holdout train training validation";
pub const HELD_OUT: &str = "test testing holdout external validation valid val";
pub const FITTED: &str = "train training tune tuning dev development derivation discovery internal";
pub const SUMMARY: &str = "total totals sum mean average avg median sd stdev std sem cv min max";
pub const RISK: &str = "prob proba probability risk";
pub const RATE: &str =
    "percent percentage rate error recall precision accuracy sensitivity specificity ppv npv correct";
pub const WRONG: &str = "incorrect incorrectly wrong wrongly misclassified discordant";
/// PCR cycles, of which fewer mean more.
pub const CYCLES: &str = "ct cq";
/// Scales on which 0 means that nothing was measured.
pub const ZERO_IS_NOTHING: &str = "ct cq cp birads rads";

const NO_RESULT: &str = "invalid indeterminate inconclusive equivocal unknown unclear uncertain pending error failed fail insufficient inadequate unsatisfactory qns haemolysed hemolyzed contaminated excluded lost refused declined nondiagnostic unreadable uninterpretable unevaluable nonevaluable nd";
const NOT_DONE: &str = "done result tested performed available assessed known recorded diagnostic evaluable interpretable readable applicable data sample";
/// The test was done, and gave no yes or no.
const INDETERMINATE: &str = "indeterminate indet inconclusive equivocal equiv borderline unclear uncertain invalid error failed fail insufficient inadequate unsatisfactory qns haemolysed hemolyzed nondiagnostic unreadable uninterpretable unevaluable nonevaluable";

/// From the least to the most.
const GRADES: [&str; 8] = [
    "- negative neg none nil no absent normal",
    "trace scanty minimal benign unlikely",
    "low mild weak small few slight",
    "equivocal indeterminate borderline possible uncertain questionable unsure atypical",
    "moderate medium intermediate",
    "probable suspicious likely positive pos abnormal present",
    "high strong large many marked",
    "severe heavy malignant definite",
];

pub fn sounds_like_no_result(label: &str) -> bool {
    mentions(label, NO_RESULT)
        || mentions(label, words::SUMMARY)
        || (mentions(label, "no not non") && mentions(label, NOT_DONE))
}

pub fn sounds_indeterminate(label: &str) -> bool {
    mentions(label, INDETERMINATE)
        || (mentions(label, "not non") && mentions(label, "diagnostic evaluable interpretable readable"))
}

pub fn sounds_negative(label: &str) -> bool {
    let is_turned = mentions(label, "non");
    if mentions(label, GOOD_OUTCOME) {
        !words::has_denial(label)
    } else {
        (words::has_denial(label) && !is_turned)
            || words::polarity(label) == Some(false)
            || is_only(label, "0 none other")
    }
}

/// Whether a 1 or a yes under this heading may mean no disease, as under "Survived" or "Outcome (0 = died)".
pub fn may_turn_its_codes(heading: &str) -> bool {
    heading.contains('=')
        || sounds_negative(heading)
        || (heading.contains('(')
            && mentions(heading, "0")
            && mentions(heading, "1")
            && words::words(heading).len() > 4)
}

/// How much a heading sounds like the truth, and how little like the test.
pub fn truth_likeness(heading: &str) -> i32 {
    let points = |list, points| i32::from(mentions(heading, list)) * points;
    points(words::TRUTH, 4) + points(words::TRUTH_ALONE, 3) + points(TRUTH, 2)
        - points(words::PREDICTION, 4)
        - points(TEST, 1)
}

/// Whether a label is one that grades have, and results that are only yes or no do not.
pub fn sounds_like_a_grade(label: &str) -> bool {
    [1, 2, 4, 6].iter().any(|&step| mentions(label, GRADES[step]))
        || label.matches('+').count() > 1
        || label.starts_with(|first: char| first.is_ascii_digit())
}

/// Where a grade is likely to come. Words come before numbers, as "trace" does before "1+".
pub fn grade_order(label: &str) -> (f64, i32, String) {
    let digits = label.trim_start_matches(|letter: char| !letter.is_ascii_digit());
    let number = digits
        .split(|letter: char| !letter.is_ascii_digit() && letter != '.')
        .next()
        .and_then(|digits| digits.parse().ok());
    let roman = words::words(label)
        .last()
        .and_then(|last| ["i", "ii", "iii", "iv", "v"].iter().position(|numeral| numeral == last));
    let pluses = Some(label.matches('+').count() as f64)
        .filter(|&pluses| pluses > 0.0)
        .map(|pluses| if label.contains('-') { 0.5 } else { pluses });
    let Some(number) = number.or(roman.map(|place| place as f64 + 1.0)).or(pluses) else {
        let steps: Vec<i32> = (0..GRADES.len())
            .filter(|&step| mentions(label, GRADES[step]))
            .map(|step| 2 * step as i32 - 7)
            .collect();
        let step = 4 * steps.iter().sum::<i32>() / steps.len().max(1) as i32;
        let stress = i32::from(mentions(label, "very definitely highly"))
            - i32::from(mentions(label, "probably possibly"));
        return (0.1, step + stress * step.signum(), label.to_lowercase());
    };
    (number, i32::from(label.contains(['>', '≥'])) - i32::from(label.contains('<')), label.to_lowercase())
}
