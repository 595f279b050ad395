//! The chance of at least one false alarm, over several rounds of screening.

use super::{Aid, Wording};
use crate::case::Dice;
use crate::{Expected, Mistake, Quantity};
use words::{print, t, text};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rounds {
    /// The chance of a false alarm in the first round, and in each later one.
    first: f64,
    later: f64,
    rounds: u32,
}

impl Rounds {
    pub fn draw(dice: &mut Dice) -> Self {
        let later = dice.pick(&[2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 10.0]) / 100.0;
        let first = later * dice.pick(&[1.0, 1.0, 2.0]);
        Self { first, later, rounds: dice.pick(&[3, 4, 5, 6, 8, 10, 12, 15, 20]) }
    }

    fn always_cleared(self) -> f64 {
        (1.0 - self.first) * (1.0 - self.later).powf(f64::from(self.rounds - 1))
    }

    pub fn expected(self) -> Expected {
        let slips = vec![
            Mistake::OneRound.gives(self.first),
            Mistake::OneRound.gives(self.later),
            Mistake::RoundsAdded.gives(self.first + self.later * f64::from(self.rounds - 1)),
            Mistake::AlwaysCleared.gives(self.always_cleared()),
        ];
        Expected::number(Quantity::new("any_false_alarm", 1.0 - self.always_cleared()), slips, None)
    }

    pub fn wording(self) -> Wording {
        let (is_steady, rounds) = (self.first == self.later, u64::from(self.rounds));
        let [first, later, always, answer] =
            [self.first, self.later, self.always_cleared(), 1.0 - self.always_cleared()].map(print::percent);
        let [first_cleared, later_cleared] = [self.first, self.later].map(|rate| print::number(1.0 - rate));
        let product = if is_steady {
            t!("practice-rounds-steady", cleared = later_cleared, rounds = rounds, always = &always)
        } else {
            t!(
                "practice-rounds-falling",
                first = first_cleared,
                later = later_cleared,
                more = rounds - 1,
                always = &always,
            )
        };
        Wording {
            scene: text!(
                "practice-rounds-scene",
                is_steady = is_steady,
                first = first,
                later = later,
                rounds = rounds,
            ),
            ask: t!("practice-rounds-ask"),
            aid: Aid::None,
            solution: vec![
                t!("practice-rounds-opposite"),
                product,
                t!("practice-rounds-rest", always = always, answer = answer),
            ],
        }
    }
}
