//! From a pre-test to a post-test probability, as a sum that can be redone by hand.

use crate::{Text, print, text};
use metrics::Probability;

/// `odds` are those before the first test, and after each one that has a result. Each test is
/// whether it was positive, unless it has levels, and its likelihood ratio.
pub fn working(
    pretest: Probability,
    tests: &[(Option<bool>, f64)],
    odds: &[f64],
    percent: &dyn Fn(f64) -> String,
) -> Vec<Text> {
    let number = |value: f64| if value.is_finite() { print::number(value) } else { "∞".into() };
    let opening = text!(
        "odds-before",
        chance = print::rate(pretest),
        rest = print::rate(pretest.complement()),
        odds = number(pretest.odds()),
    );
    let steps = tests.iter().zip(odds.windows(2)).map(|(&(is_positive, ratio), odds)| {
        let [before, ratio, after] = [odds[0], ratio, odds[1]].map(number);
        match is_positive {
            Some(is_positive) => {
                text!(
                    "odds-multiply",
                    is_positive = is_positive,
                    before = before,
                    ratio = ratio,
                    after = after
                )
            }
            None => text!("patient-odds-multiply-level", before = before, ratio = ratio, after = after),
        }
    });
    let closing = odds.get(tests.len()).and_then(|&odds| {
        let chance = percent(Probability::from_odds(odds)?.get());
        Some(text!("odds-after", is_finite = odds.is_finite(), odds = number(odds), chance = chance))
    });
    [opening].into_iter().chain(steps).chain(closing).collect()
}
