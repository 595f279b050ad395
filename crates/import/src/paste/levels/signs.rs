//! What a heading, or a line of numbers, shows that line to be.

use crate::hints;
use crate::words::{self, TOTAL};

/// A heading without what follows it, as in "Cancer (n = 85)" and "Cancer, n (%)".
pub fn bare(heading: &str) -> &str {
    let is_aside = |&(place, mark): &(usize, &str)| place > 0 && (mark == "," || heading.len() - place > 5);
    let end = heading.match_indices(['(', ',']).find(is_aside).map(|(place, _)| place);
    heading[..end.unwrap_or(heading.len())].trim().trim_end_matches(" (%)").trim_end_matches(" n")
}

pub fn is_total(name: &str) -> bool {
    let words = words::words(bare(name));
    let is_whole = |word: &String| words::is_in(word, TOTAL) || words::is_in(word, "all overall");
    // "Total score 3" and "Total occlusion" are levels.
    let is_filler =
        |word: &String| words::is_in(word, "grand row column n no of") || words::is_in(word, hints::PEOPLE);
    words.iter().any(is_whole) && words.iter().all(|word| is_whole(word) || is_filler(word))
}

/// Whether a heading says that its numbers are not people. "n (%)" and "5–10%" do not.
pub fn says_rate(heading: &str) -> bool {
    heading.trim_matches(['(', ')']).starts_with('%')
        || (heading.ends_with(" %") && !heading.contains(|letter: char| letter.is_ascii_digit()))
        || words::mentions(heading, "lr likelihood ci percent percentage sensitivity specificity ppv npv")
}

/// Whole numbers that go up or down by one, as the codes of levels do.
pub fn are_codes(values: &[u64]) -> bool {
    let steps = |step: i64| values.windows(2).all(|pair| pair[1] as i64 - pair[0] as i64 == step);
    (steps(1) || steps(-1)) && (values.len() > 2 || (values.len() == 2 && values.contains(&1)))
}

/// Whether a column is the one before it in whole percentages.
pub fn are_shares(shares: &[u64], counts: &[u64]) -> bool {
    let sum = counts.iter().sum::<u64>() as f64;
    let fits = |whole: f64| {
        shares
            .iter()
            .zip(counts)
            .all(|(&share, &count)| (100.0 * count as f64 / whole - share as f64).abs() < 0.51)
    };
    // The last row may be the total.
    fits(sum) || fits(sum / 2.0)
}
