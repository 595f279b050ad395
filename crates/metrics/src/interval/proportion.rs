use super::{Interval, Level, Method};
use crate::root::bisect;
use statrs::function::beta::checked_beta_reg;

/// The score interval for `part` of `whole`, with no continuity correction.
pub fn wilson(part: f64, whole: f64, level: Level) -> Interval {
    let z = level.z();
    // The product of the two roots gives the lower one without subtracting near-equal numbers.
    let low = |part: f64| {
        part * part / whole / (part + z * z / 2.0 + z * (part * (whole - part) / whole + z * z / 4.0).sqrt())
    };
    Interval { low: low(part), high: 1.0 - low(whole - part), method: Method::Wilson }
}

/// The exact binomial interval for `part` of `whole`.
pub fn clopper_pearson(part: f64, whole: f64, level: Level) -> Interval {
    let rest = whole - part;
    if part > rest {
        return clopper_pearson(rest, whole, level).map(|limit| 1.0 - limit);
    }
    // The libraries' own inverses stall near a billion. Each exact limit is just outside Wilson's.
    let (guess, margin) = (wilson(part, whole, level), 4.0 / whole);
    let quantile = |probability: f64, a: f64, b: f64, near: f64| {
        // This far into a tail, the continued fraction takes no longer for a billion than for a thousand.
        let excess = |x| checked_beta_reg(a, b, x).map_or(f64::NAN, |below| below - probability);
        bisect((near - margin).max(0.0), (near + margin).min(1.0), &excess)
    };
    Interval {
        low: if part == 0.0 { 0.0 } else { quantile(level.tail(), part, rest + 1.0, guess.low) },
        high: quantile(1.0 - level.tail(), part + 1.0, rest, guess.high),
        method: Method::ClopperPearson,
    }
}
