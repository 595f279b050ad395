//! A frequency tree as a question.

use crate::Guess;
use metrics::{Cell, Cells, Group};
use words::read::{advice, answer};
use words::t;

/// A group of people in a frequency tree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Branch {
    pub(crate) slug: &'static str,
    pub group: Group,
}

impl Branch {
    /// From the tree's second level down.
    pub const ALL: [Self; 6] = [
        Self { slug: "diseased", group: Group::DISEASED },
        Self { slug: "healthy", group: Group::HEALTHY },
        Self::leaf(Cell::TruePositive),
        Self::leaf(Cell::FalseNegative),
        Self::leaf(Cell::FalsePositive),
        Self::leaf(Cell::TrueNegative),
    ];

    const fn leaf(cell: Cell) -> Self {
        Self { slug: cell.slug(), group: Group::of(&[cell]) }
    }

    pub fn name(self) -> String {
        t!("quiz-branch", branch = self.slug)
    }
}

impl Guess {
    /// Reads what was typed for each of [`Branch::ALL`].
    ///
    /// # Errors
    /// A message for the learner, which names the first branch that holds no count.
    pub fn read_tree(texts: &[String; 6]) -> Result<Self, String> {
        let mut people = [0; 6];
        for ((count, text), branch) in people.iter_mut().zip(texts).zip(Branch::ALL) {
            *count = answer::people(text).map_err(|refusal| {
                t!("quiz-branch-refused", branch = branch.name(), advice = advice(refusal))
            })?;
        }
        Ok(Self::Tree(people))
    }
}

/// How one fork of a tree went wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TreeSlip {
    /// The people who split there: everyone, those with the disease or those without it.
    pub fork: Group,
    pub fault: ForkFault,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ForkFault {
    Swapped,
    /// Sensitivity for specificity, or the reverse.
    OtherRate,
    RateOfEveryone,
    DoesNotAddUp,
    WrongShare,
}

/// The highest fork that is wrong, since whatever is below it may only follow from that.
pub(crate) fn first_slip(people: Cells<u64>, guesses: [u64; 6]) -> Option<TreeSlip> {
    let [ill, well, found, missed, alarms, cleared] = guesses;
    let Cells([tp, fp, fn_, tn]) = people;
    let everyone = people.sum(Group::EVERYONE);
    // Each pair under a test has its right results first.
    let forks = [
        (Group::EVERYONE, [ill, well], [tp + fn_, fp + tn], None),
        (Group::DISEASED, [found, missed], [tp, fn_], Some([tn, fp])),
        (Group::HEALTHY, [cleared, alarms], [tn, fp], Some([tp, fn_])),
    ];
    let (fork, guess, right, other) = forks.into_iter().find(|(_, guess, right, _)| guess != right)?;
    let size = people.sum(fork);
    let has_split = |[first, second]: [u64; 2], among: u64| {
        let scaled = [first, second].map(|part| part as f64 / (first + second) as f64 * among as f64);
        (0..2).any(|side| guess[side] != right[side] && (guess[side] as f64 - scaled[side]).abs() <= 0.5)
    };
    let fault = if guess == [right[1], right[0]] {
        ForkFault::Swapped
    } else if other.is_some() && has_split(right, everyone) {
        ForkFault::RateOfEveryone
    } else if guess[0].saturating_add(guess[1]) != size {
        ForkFault::DoesNotAddUp
    } else if other.is_some_and(|other| has_split(other, size)) {
        ForkFault::OtherRate
    } else {
        ForkFault::WrongShare
    };
    Some(TreeSlip { fork, fault })
}
