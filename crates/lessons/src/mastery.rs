//! How each kind of practice problem has gone, and so which kind to come back to.

use crate::practice::{Kind, Mix, ProblemSet};
use std::fmt;

/// A kind is mastered by this many different problems in a row, each right at the first try.
pub const STREAK: usize = 3;

/// Extra problems are numbered from here, where no class or worksheet will have been.
pub const FIRST_EXTRA: u64 = 1_001;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    NotTried,
    /// The last one was wrong or skipped.
    Missed,
    /// So many are right in a row.
    Learning(usize),
    Mastered,
}

#[derive(Clone, Debug, PartialEq)]
struct Entry {
    kind: Kind,
    tries: u32,
    /// The last problem, as `set/number`.
    last: String,
    streak: Vec<String>,
}

/// The kinds that were tried, the latest last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record(Vec<Entry>);

impl Record {
    /// Reads what [`Record`] prints, and passes over anything else.
    pub fn parse(text: &str) -> Self {
        let entry = |word: &str| {
            let mut parts = word.split(':');
            let (kind, tries) = (Kind::from_slug(parts.next()?)?, parts.next()?.parse().ok()?);
            Some(Entry { kind, tries, last: parts.next()?.into(), streak: parts.map(String::from).collect() })
        };
        Self(text.split_whitespace().filter_map(entry).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn entry(&self, kind: Kind) -> Option<&Entry> {
        self.0.iter().find(|entry| entry.kind == kind)
    }

    pub fn standing(&self, kind: Kind) -> Standing {
        match self.entry(kind).map(|entry| entry.streak.len()) {
            None => Standing::NotTried,
            Some(0) => Standing::Missed,
            Some(STREAK..) => Standing::Mastered,
            Some(right) => Standing::Learning(right),
        }
    }

    /// Notes a first try. A problem whose answer was just seen proves nothing, and does not count.
    pub fn note(&mut self, set: ProblemSet, number: u64, is_right: bool) {
        let (kind, problem) = (set.kind_of(number), format!("{}/{number}", set.seed));
        let fresh = Entry { kind, tries: 0, last: String::new(), streak: Vec::new() };
        let mut entry = self.entry(kind).cloned().unwrap_or(fresh);
        if !is_right {
            entry.streak.clear();
        } else if entry.last != problem && !entry.streak.contains(&problem) && entry.streak.len() < STREAK {
            entry.streak.push(problem.clone());
        }
        self.0.retain(|other| other.kind != kind);
        self.0.push(Entry { tries: entry.tries.saturating_add(1), last: problem, ..entry });
    }

    /// The kind to come back to: the one of the set that was missed last.
    pub fn due(&self, set: ProblemSet) -> Option<Kind> {
        // A set of one kind comes back to it anyway.
        let is_in_mix = |kind: Kind| set.mix != Mix::Only(kind) && set.mix.kinds().contains(&kind);
        let missed = self.0.iter().rfind(|entry| entry.streak.is_empty() && is_in_mix(entry.kind));
        missed.map(|entry| entry.kind)
    }

    /// A problem of this kind that the learner has not met, beside the set's own.
    pub fn extra(&self, seed: u64, kind: Kind) -> (ProblemSet, u64) {
        let tries = self.entry(kind).map_or(0, |entry| entry.tries);
        (ProblemSet { seed, mix: Mix::Only(kind) }, FIRST_EXTRA + u64::from(tries))
    }
}

impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let entry = |Entry { kind, tries, last, streak }: &Entry| {
            [&[kind.slug().into(), tries.to_string(), last.clone()], &streak[..]].concat().join(":")
        };
        out.write_str(&self.0.iter().map(entry).collect::<Vec<_>>().join(" "))
    }
}
