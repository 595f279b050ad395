use super::{Interval, Level, Method};
use crate::normal;
use crate::root::bisect;
use special::Beta;

/// From this many on each side, a series gives an exact limit to ten digits, where the search is slow.
const LARGE: f64 = 1e5;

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
        if a.min(b) >= LARGE {
            return large_beta_quantile(probability, a, b);
        }
        let ln_beta = a.ln_beta(b);
        bisect((near - margin).max(0.0), (near + margin).min(1.0), &|x| {
            x.inc_beta(a, b, ln_beta) - probability
        })
    };
    Interval {
        low: if part == 0.0 { 0.0 } else { quantile(level.tail(), part, rest + 1.0, guess.low) },
        high: quantile(1.0 - level.tail(), part + 1.0, rest, guess.high),
        method: Method::ClopperPearson,
    }
}

/// The Cornish-Fisher expansion, as far as the kurtosis.
fn large_beta_quantile(probability: f64, a: f64, b: f64) -> f64 {
    let (z, sum) = (normal::quantile(probability), a + b);
    let skewness = 2.0 * (b - a) * (sum + 1.0).sqrt() / ((sum + 2.0) * (a * b).sqrt());
    let kurtosis = 6.0 * ((a - b).powi(2) * (sum + 1.0) / (a * b * (sum + 2.0)) - 1.0) / (sum + 3.0);
    let deviations = z + skewness * (z * z - 1.0) / 6.0 + kurtosis * z * (z * z - 3.0) / 24.0
        - skewness * skewness * z * (2.0 * z * z - 5.0) / 36.0;
    (a + deviations * (a * b / (sum + 1.0)).sqrt()) / sum
}

#[test]
fn exact_limits_of_large_counts_match_scipy() {
    // scipy.stats.beta.ppf. The series is least accurate at the first.
    for (part, whole, low, high) in [
        (1e5, 1e6, 0.099_412_669_866_037_89, 0.100_589_648_187_425_52),
        (4e8, 1e9, 0.399_969_636_157_987_7, 0.400_030_364_420_886_13),
    ] {
        let limits = clopper_pearson(part, whole, Level::NinetyFive);
        assert!((limits.low / low - 1.0).abs() < 1e-10 && (limits.high / high - 1.0).abs() < 1e-10);
    }
}
