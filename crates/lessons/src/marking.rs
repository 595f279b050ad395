//! How good a guess is, and what went wrong with it.

use crate::tree::{self, TreeSlip};
use crate::{Branch, Expected, Guess, Mistake, Quantity, Slip};
use metrics::Unit;
use numbers::Refusal;
use words::read;

/// The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Right,
    Close,
    Wrong,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub verdict: Verdict,
    /// What a wrong number really is, where that can be told.
    pub mistake: Option<Mistake>,
    /// Where a tree first went wrong.
    pub tree_slip: Option<TreeSlip>,
    /// Each branch of a tree that is wrong, with the number that was guessed for it.
    pub wrong_branches: Vec<(Branch, u64)>,
}

impl Mark {
    fn right_if(is_right: bool) -> Self {
        let verdict = if is_right { Verdict::Right } else { Verdict::Wrong };
        Self { verdict, mistake: None, tree_slip: None, wrong_branches: Vec::new() }
    }
}

impl Expected {
    /// A skipped question has no mark.
    pub fn mark(&self, guess: Guess) -> Option<Mark> {
        match (self, guess) {
            (Self::Number { answer, slips, .. }, Guess::Number(guess)) => {
                let marker = Marker { answer, slips };
                let verdict = marker.verdict(guess);
                let mistake = marker.mistake(guess).filter(|_| verdict != Verdict::Right);
                Some(Mark { verdict, mistake, ..Mark::right_if(false) })
            }
            (Self::Choice { right, .. }, Guess::Choice(choice)) => Some(Mark::right_if(choice == *right)),
            (Self::Tree(people), Guess::Tree(guesses)) => {
                let branches = Branch::ALL.into_iter().zip(guesses);
                let wrong_branches: Vec<_> =
                    branches.filter(|&(branch, guess)| people.sum(branch.group) != guess).collect();
                let mark = Mark::right_if(wrong_branches.is_empty());
                Some(Mark { wrong_branches, tree_slip: tree::first_slip(*people, guesses), ..mark })
            }
            _ => None,
        }
    }

    pub fn is_right(&self, guess: Guess) -> bool {
        self.mark(guess).is_some_and(|mark| mark.verdict == Verdict::Right)
    }

    /// Whether a first try leaves something to try again. One of two options does not.
    pub fn deserves_second_try(&self, guess: Guess) -> bool {
        let is_either_or = matches!(self, Self::Choice { options, .. } if options.len() < 3);
        guess != Guess::Skipped && !is_either_or && !self.is_right(guess)
    }

    /// Whether no slip is within rounding of the answer. Only then can every right answer be told from
    /// every slip.
    pub fn keeps_slips_apart(&self) -> bool {
        let Self::Number { answer, slips, .. } = self else { return true };
        let marker = Marker { answer, slips };
        let passes =
            |slip: &Slip| answer.with(slip.value).close_roundings().any(|guess| marker.is_right(guess));
        marker.tolerance() >= answer.rounding_error() && !slips.iter().any(passes)
    }

    /// Whether there is one answer, and nothing but right working leads to it.
    pub(crate) fn has_own_answer(&self) -> bool {
        match self {
            Self::Number { answer, is_lucky, .. } => {
                answer.value.is_finite() && !is_lucky && self.keeps_slips_apart()
            }
            Self::Choice { options, .. } => {
                let is_own = |(place, option): (usize, &String)| {
                    !option.trim().is_empty() && !options[..place].contains(option)
                };
                options.iter().enumerate().all(is_own)
            }
            Self::Tree(_) => true,
        }
    }

    /// Reads a typed number. A bare 0.4 may be 0.4% or 40%, and the learner gets the benefit of the doubt.
    ///
    /// # Errors
    /// A message for the learner.
    pub fn read_number(&self, text: &str) -> Result<Guess, String> {
        let Self::Number { answer, slips, .. } = self else { return Ok(Guess::Skipped) };
        let marker = Marker { answer, slips };
        let is_slip = |guess: f64| marker.slip(guess).is_some();
        // More than 100% is no chance at all, unless a slip explains it.
        let can_be = |&guess: &f64| guess <= 1.0 || answer.unit() != Some(Unit::Percent) || is_slip(guess);
        let readings = answer.readings(text)?.into_iter().filter(can_be);
        let merit = |guess: f64| {
            let verdict = marker.verdict(guess);
            let distance = if guess == 1.0 { f64::INFINITY } else { (guess - answer.value).abs() };
            // The bits of a float that is not negative are in its order.
            (verdict != Verdict::Right, !is_slip(guess), verdict, distance.to_bits())
        };
        let best = readings.min_by_key(|&guess| merit(guess));
        best.map(Guess::Number).ok_or_else(|| read::advice(Refusal::RateOutOfRange))
    }
}

/// Marks guesses at one number. The verdict follows the distance from the answer, except that a correct
/// rounding is right even where a slip lies nearer, or where it is one digit of a ratio.
pub(crate) struct Marker<'a> {
    pub answer: &'a Quantity,
    pub slips: &'a [Slip],
}

impl Marker<'_> {
    /// How far a guess may be from the answer and still be right.
    pub fn tolerance(&self) -> f64 {
        let nearest = self.slips.iter().map(|slip| self.distance(slip.value)).fold(f64::INFINITY, f64::min);
        let roundings = self.answer.close_roundings().map(|rounding| self.distance(rounding));
        let short_of_slips = roundings.filter(|&distance| distance < 0.9 * nearest);
        short_of_slips.fold(self.answer.leeway().min(nearest / 2.0), f64::max)
    }

    /// How far a guess may be from a slip and still be taken for it.
    pub fn reach(&self, slip: &Slip) -> f64 {
        let slip = self.answer.with(slip.value);
        slip.rounding_error().max(slip.leeway() / 2.0)
    }

    fn distance(&self, guess: f64) -> f64 {
        (guess - self.answer.value).abs()
    }

    fn is_right(&self, guess: f64) -> bool {
        let overstates = self.answer.is_absolute(guess) && self.distance(guess) > 1e-12;
        self.answer.rounds_to(guess) || (is_within(self.distance(guess), self.tolerance()) && !overstates)
    }

    /// How far a guess may be and still be close. That stops short of any slip but the textbook's.
    fn closeness(&self) -> f64 {
        let value = self.answer.value.abs();
        let usual = match self.answer.unit() {
            Some(Unit::Percent) => (5.0 * self.answer.leeway()).max(value.min(1.0 - value).min(0.005)),
            Some(Unit::Score) => 0.075,
            Some(Unit::Ratio) | None => 0.18 * value,
        };
        let (textbook, others): (Vec<&Slip>, Vec<&Slip>) =
            self.slips.iter().partition(|slip| slip.mistake == Mistake::Textbook);
        let widest =
            textbook.iter().map(|slip| self.distance(slip.value) + self.reach(slip)).fold(usual, f64::max);
        others.iter().map(|slip| 0.99 * self.distance(slip.value) - self.reach(slip)).fold(widest, f64::min)
    }

    fn verdict(&self, guess: f64) -> Verdict {
        if self.is_right(guess) {
            Verdict::Right
        } else if is_within(self.distance(guess), self.closeness()) {
            Verdict::Close
        } else {
            Verdict::Wrong
        }
    }

    fn slip(&self, guess: f64) -> Option<&Slip> {
        let from = |slip: &Slip| (guess - slip.value).abs();
        let within_reach = self.slips.iter().filter(|slip| is_within(from(slip), self.reach(slip)));
        // Of two slips that give one number, the first is the likelier.
        within_reach.reduce(|best, slip| if from(slip) < from(best) - 1e-9 { slip } else { best })
    }

    fn mistake(&self, guess: f64) -> Option<Mistake> {
        let is_rounded_away = self.answer.unit() == Some(Unit::Percent)
            && self.answer.is_absolute(guess)
            && self.distance(guess) <= 0.005;
        if is_rounded_away { Some(Mistake::Certainty) } else { self.slip(guess).map(|slip| slip.mistake) }
    }
}

/// With a margin for float noise.
fn is_within(distance: f64, limit: f64) -> bool {
    distance <= limit * (1.0 + 1e-9) + 1e-15
}
