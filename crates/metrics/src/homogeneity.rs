//! Whether a proportion differs between subgroups by more than chance.

use crate::{Counts, Fraction, Level, Metric};
use rand_distr::{Binomial, Distribution};
use rand_pcg::Pcg64Mcg;
use statrs::function::gamma::checked_gamma_ur;
use std::ops::RangeInclusive;

/// Cochran's rule: below this expected count, chi-square is not trusted.
const SMALL_EXPECTED_COUNT: u64 = 5;
/// About as many tables as can be listed within a frame.
const MOST_TABLES: usize = 100_000;
const SIMULATED_STUDIES: u32 = 1_999;
/// Tables this close count as tied, as in R's `fisher.test`.
const TIE: f64 = 1e-7;

/// How the p-value was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    /// Pearson's, with no continuity correction.
    ChiSquare,
    /// Exact, where an expected count is small.
    Fisher,
    /// Pearson's statistic among simulated studies, where Fisher's tables are too many to list.
    Simulated,
}

/// A test of the claim that every subgroup has the same true rate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Homogeneity {
    /// Two-sided.
    pub p_value: f64,
    /// How it was found.
    pub test: Test,
}

#[derive(Clone, Copy)]
struct Share {
    part: u64,
    whole: u64,
}

impl Homogeneity {
    /// For a metric that is a proportion, in subgroups that share nobody. Those where it is undefined
    /// are dropped, and there is no test unless two are left.
    pub fn of(subgroups: &[Counts], metric: Metric) -> Option<Self> {
        let Fraction { numerator, denominator } = metric.definition().fraction;
        let mut shares: Vec<Share> = subgroups
            .iter()
            .map(|counts| Share { part: counts.people(numerator), whole: counts.people(denominator) })
            .filter(|share| share.whole > 0)
            .collect();
        shares.sort_by_key(|share| share.whole);
        let [smallest, _, ..] = shares[..] else { return None };
        let all = pooled(&shares);
        let rarer = all.part.min(all.whole - all.part);
        let is_small =
            u128::from(smallest.whole) * u128::from(rarer) < u128::from(SMALL_EXPECTED_COUNT * all.whole);
        let (p_value, test) = if !is_small {
            let degrees = (shares.len() - 1) as f64;
            // The library refuses a statistic of 0, whose tail is 1.
            (checked_gamma_ur(degrees / 2.0, pearson(&shares) / 2.0).unwrap_or(1.0), Test::ChiSquare)
        } else if let Some(p_value) = fisher(&shares) {
            (p_value, Test::Fisher)
        } else {
            (simulated(&shares)?, Test::Simulated)
        };
        Some(Self { p_value, test })
    }

    /// Whether the subgroups differ by more than chance.
    pub fn is_clear(self, level: Level) -> bool {
        level.is_significant(self.p_value)
    }
}

fn pooled(shares: &[Share]) -> Share {
    Share {
        part: shares.iter().map(|share| share.part).sum(),
        whole: shares.iter().map(|share| share.whole).sum(),
    }
}

fn pearson(shares: &[Share]) -> f64 {
    let all = pooled(shares);
    let rate = all.part as f64 / all.whole as f64;
    let gap = |share: &Share| (share.part as f64 - rate * share.whole as f64).powi(2) / share.whole as f64;
    let variance = rate * (1.0 - rate);
    if variance > 0.0 { shares.iter().map(gap).sum::<f64>() / variance } else { 0.0 }
}

/// The parts that a subgroup can hold, when `left` are shared between it and `others` more people.
fn possible_parts(whole: u64, left: u64, others: u64) -> RangeInclusive<u64> {
    left.saturating_sub(others)..=left.min(whole)
}

/// The log of a subgroup's ways to hold each possible part, over its ways to hold the observed one.
struct Ways {
    whole: u64,
    least: u64,
    logs: Vec<f64>,
}

impl Ways {
    /// Ratios of neighbours keep the digits that the log factorial of a billion would lose.
    fn of(share: Share, all: Share) -> Option<Self> {
        let (least, most) = possible_parts(share.whole, all.part, all.whole - share.whole).into_inner();
        (most - least < MOST_TABLES as u64).then_some(())?;
        let mut logs = vec![0.0];
        logs.extend((least..most).scan(0.0, |log, part| {
            *log += ((share.whole - part) as f64 / (part + 1) as f64).ln();
            Some(*log)
        }));
        let observed = *logs.get((share.part - least) as usize)?;
        logs.iter_mut().for_each(|log| *log -= observed);
        Some(Self { whole: share.whole, least, logs })
    }
}

/// The chance of a table no more probable than the observed one, unless there are too many to list.
fn fisher(shares: &[Share]) -> Option<f64> {
    let all = pooled(shares);
    // Each table so far: what is left to share out, and its log probability over the observed table's.
    let mut tables = vec![(all.part, 0.0)];
    let mut others = all.whole;
    for &share in shares {
        let ways = Ways::of(share, all)?;
        others -= ways.whole;
        let mut longer = Vec::new();
        for (left, log) in tables {
            for part in possible_parts(ways.whole, left, others) {
                longer.push((left - part, log + ways.logs.get((part - ways.least) as usize)?));
            }
            (longer.len() <= MOST_TABLES).then_some(())?;
        }
        tables = longer;
    }
    let likeliest = tables.iter().map(|&(_, log)| log).fold(0.0, f64::max);
    let (mut as_extreme, mut total) = (0.0, 0.0);
    for (_, log) in tables {
        let weight = (log - likeliest).exp();
        total += weight;
        if log <= TIE {
            as_extreme += weight;
        }
    }
    Some(as_extreme / total)
}

/// A parametric bootstrap at the pooled rate. It is seeded, so a link always gives the same answer.
fn simulated(shares: &[Share]) -> Option<f64> {
    let (all, observed) = (pooled(shares), pearson(shares));
    let chances = shares.iter().map(|share| Binomial::new(share.whole, all.part as f64 / all.whole as f64));
    let chances: Vec<Binomial> = chances.collect::<Result<_, _>>().ok()?;
    let (mut random, mut study) = (Pcg64Mcg::new(1), shares.to_vec());
    let as_extreme = (0..SIMULATED_STUDIES).filter(|_| {
        for (share, chance) in study.iter_mut().zip(&chances) {
            share.part = chance.sample(&mut random);
        }
        pearson(&study) >= observed * (1.0 - TIE)
    });
    Some((as_extreme.count() + 1) as f64 / f64::from(SIMULATED_STUDIES + 1))
}
