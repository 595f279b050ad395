//! From a pre-test to a post-test probability, as a sum that can be redone by hand.

use super::Text;
use metrics::Probability;
use numbers::english::print;

/// `odds` are those before the first test, and after each one that has a result. Each test is
/// whether it was positive, and its likelihood ratio.
pub fn working(
    pretest: Probability,
    tests: &[(bool, f64)],
    odds: &[f64],
    percent: &dyn Fn(f64) -> String,
) -> Vec<Text> {
    let number = |value: f64| if value.is_finite() { print::number(value) } else { "∞".into() };
    let opening = Text::new(format!(
        "Odds before: {} ÷ {} = ",
        print::rate(pretest),
        print::rate(pretest.complement())
    ))
    .strong(number(pretest.odds()));
    let steps = tests.iter().zip(odds.windows(2)).map(|(&(is_positive, ratio), odds)| {
        let name = if is_positive { "LR+" } else { "LR−" };
        Text::new(format!("Multiply by the {name}: {} × {} = ", number(odds[0]), number(ratio)))
            .strong(number(odds[1]))
    });
    let closing = odds.get(tests.len()).and_then(|&odds| {
        let sum = if odds.is_finite() { format!("{0} ÷ (1 + {0}) = ", number(odds)) } else { String::new() };
        let posttest = percent(Probability::from_odds(odds)?.get());
        Some(Text::new(format!("Back to a probability: {sum}")).strong(posttest))
    });
    [opening].into_iter().chain(steps).chain(closing).collect()
}
