//! A mark in words, and as cells of the 2×2 table.

use crate::slips::fraction;
use crate::{Expected, ForkFault, Guess, Mark, Mistake, TreeSlip, Verdict, Working};
use metrics::{Cells, Fraction, Group, Metric, Unit};
use words::{Text, metric, t, text};

/// The cells that a learner used, beside those that were needed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    /// There are none where the guess is no known slip.
    pub used: Option<Fraction>,
    pub needed: Fraction,
    /// There are none while the answer is held back.
    pub people: Option<Cells<u64>>,
}

/// What to tell the learner.
#[derive(Clone, Debug, PartialEq)]
pub struct Feedback {
    pub text: Text,
    pub comparison: Option<Comparison>,
}

impl Expected {
    /// The answer, unless it is a whole tree.
    pub fn in_words(&self) -> Option<String> {
        match self {
            Self::Number { answer, .. } => Some(answer.to_string()),
            Self::Choice { options, right, .. } => quoted(options, *right),
            Self::Tree(_) => None,
        }
    }

    /// Why a first try is wrong, without the answer.
    pub fn hint(&self, guess: Guess) -> Feedback {
        let mark = self.mark(guess);
        let comparison = mark.as_ref().and_then(|mark| self.comparison(mark));
        let advice = match (self, guess, comparison) {
            (_, _, Some(Comparison { used, needed, .. })) if needed.numerator != needed.denominator => {
                let has_right_people = used.is_some_and(|used| used.denominator == needed.denominator);
                let start = if has_right_people { "same".into() } else { key(needed.denominator) };
                text!("quiz-start-from", group = start)
            }
            _ => Text::default(),
        };
        let direction = match (self, guess) {
            (Self::Number { answer, .. }, Guess::Number(guess))
                if mark.as_ref().is_some_and(|mark| mark.mistake.is_none()) =>
            {
                text!("quiz-direction", is_high = guess > answer.value)
            }
            _ => Text::default(),
        };
        let said = mark.map(|mark| self.judgement(guess, &mark)).unwrap_or_default();
        Feedback {
            text: Text::sentences([said, direction, advice]),
            comparison: comparison.map(|comparison| Comparison { people: None, ..comparison }),
        }
    }

    /// The same, but a lesson's own `advice` replaces ours where the guess is no known slip.
    pub fn hint_with(&self, guess: Guess, advice: Text) -> Feedback {
        match self.mark(guess).filter(|mark| mark.mistake.is_none() && !advice.is_empty()) {
            Some(mark) => {
                Feedback { text: Text::sentences([self.judgement(guess, &mark), advice]), comparison: None }
            }
            None => self.hint(guess),
        }
    }

    /// The mark and the answer, once the learner has had their tries or skipped.
    pub fn feedback(&self, guess: Guess) -> Feedback {
        let mark = self.mark(guess);
        let answer = match (self, &mark) {
            (Self::Tree(people), Some(Mark { wrong_branches, .. })) => {
                Text::sentences(wrong_branches.iter().map(|&(branch, guess)| {
                    let people = people.sum(branch.group);
                    text!("quiz-branch-wrong", branch = branch.name(), people = people, guess = guess)
                }))
            }
            _ => match self.in_words() {
                Some(answer) => text!("quiz-answer-is", answer = answer),
                None => text!("quiz-answer-in-tree"),
            },
        };
        let said = mark.as_ref().map(|mark| self.judgement(guess, mark)).unwrap_or_default();
        let comparison = mark.and_then(|mark| self.comparison(&mark)).filter(|cells| cells.used.is_some());
        Feedback { text: Text::sentences([said, answer]), comparison }
    }

    /// The verdict, what was said, and the reason.
    fn judgement(&self, guess: Guess, mark: &Mark) -> Text {
        let (said, reason) = match (self, guess) {
            (Self::Number { answer, .. }, Guess::Number(guess)) => {
                (Some(answer.print_guess(guess)), mark.mistake.map(Mistake::in_words))
            }
            (Self::Choice { options, reasons, .. }, Guess::Choice(choice)) => {
                (quoted(options, choice), reasons.get(choice).cloned())
            }
            _ => (None, mark.tree_slip.map(TreeSlip::in_words)),
        };
        let verdict = match mark.verdict {
            Verdict::Right => text!("quiz-right"),
            Verdict::Close => text!("quiz-close"),
            Verdict::Wrong => text!("quiz-wrong"),
        };
        // A typed 2.1 may be shown as 210%, which nobody said.
        let is_over = matches!(guess, Guess::Number(guess) if guess > 1.0)
            && matches!(self, Self::Number { answer, .. } if answer.unit() == Some(Unit::Percent));
        let said = said
            .filter(|_| mark.verdict != Verdict::Right)
            .map(|said| text!("quiz-you-said", guess = said, is_over = is_over));
        Text::sentences([Some(verdict), said, reason.map(Text::new)].into_iter().flatten())
    }

    fn comparison(&self, mark: &Mark) -> Option<Comparison> {
        let Self::Number { working: Some(Working { cells: needed, people }), .. } = *self else {
            return None;
        };
        let used = match mark.mistake {
            Some(Mistake::Share(used)) => Some(used),
            Some(Mistake::Count(group)) => Some(fraction(group, group)),
            Some(Mistake::Certainty) => return None,
            _ => None,
        };
        Some(Comparison { used, needed, people })
    }
}

fn quoted(options: &[String], place: usize) -> Option<String> {
    Some(t!("quoted", text = options.get(place)?))
}

/// A group's name among the variants of a message.
fn key(group: Group) -> String {
    match group {
        Group::EVERYONE => "everyone".into(),
        Group::DISEASED => "diseased".into(),
        Group::HEALTHY => "healthy".into(),
        Group::POSITIVE => "positive".into(),
        Group::NEGATIVE => "negative".into(),
        _ => group.cells().map(|cell| cell.slug()).collect::<Vec<_>>().join("_"),
    }
}

/// The people in some cells, as a text alternative to their picture.
pub fn cells_in_words(Fraction { numerator, denominator }: Fraction) -> String {
    let [part, whole] = [numerator, denominator].map(|group| t!("quiz-group", group = key(group)));
    if numerator == denominator { part } else { t!("quiz-cells-share", part = part, whole = whole) }
}

impl Mistake {
    pub(crate) fn in_words(self) -> String {
        let name = metric::short_name;
        match self {
            Self::Share(Fraction { numerator, denominator }) => {
                t!("quiz-slip-share", share = format!("{}-{}", key(numerator), key(denominator)))
            }
            Self::Count(group) => t!("quiz-slip-count", group = key(group)),
            Self::RateOfEveryone => t!("quiz-slip-rate-of-everyone"),
            Self::Complement => t!("quiz-slip-complement"),
            Self::OddsAsChance => t!("quiz-slip-odds"),
            Self::Unchanged => t!("quiz-slip-unchanged"),
            Self::ChanceTimesRatio => t!("quiz-slip-chance-times-ratio"),
            Self::RatioAsChance => t!("quiz-slip-ratio-as-chance"),
            Self::DividedByRatio => t!("quiz-slip-divided"),
            Self::OtherRatio => t!("quiz-slip-other-ratio"),
            Self::Inverted => t!("quiz-slip-inverted"),
            Self::MixedResults => t!("quiz-slip-mixed-results"),
            Self::PlainMean(metric) => t!("quiz-slip-plain-mean", is_f1 = metric == Metric::F1),
            Self::AtPapersPrevalence(metric) => t!("quiz-slip-papers-prevalence", metric = name(metric)),
            Self::OtherSetting => t!("quiz-slip-other-setting"),
            Self::OtherGroup => t!("quiz-slip-other-group"),
            Self::OfEveryone(metric) => t!("quiz-slip-everyone", metric = name(metric)),
            Self::NotALimit(metric) => t!("quiz-slip-not-a-limit", metric = name(metric)),
            Self::OtherLimit => t!("quiz-slip-other-limit"),
            Self::Textbook => t!("quiz-slip-textbook"),
            Self::OneGroupOnly => t!("quiz-slip-one-group"),
            Self::TimesPrevalence => t!("quiz-slip-times-prevalence"),
            Self::Certainty => t!("quiz-slip-certainty"),
            Self::AsPositive => t!("quiz-slip-as-positive"),
            Self::ShareOfLevel => t!("quiz-slip-share-of-level"),
            Self::CountsAsRatio => t!("quiz-slip-counts-as-ratio"),
            Self::OneRound => t!("quiz-slip-one-round"),
            Self::RoundsAdded => t!("quiz-slip-rounds-added"),
            Self::AlwaysCleared => t!("quiz-slip-always-cleared"),
            Self::MoreFalseAlarms => t!("quiz-slip-more-false-alarms"),
            Self::FewerFalseAlarms => t!("quiz-slip-fewer-false-alarms"),
            Self::ReadersOwn => t!("quiz-slip-readers-own"),
        }
    }
}

impl TreeSlip {
    fn in_words(self) -> String {
        let fork = key(self.fork);
        match self.fault {
            ForkFault::Swapped => t!("quiz-fork-swapped", fork = fork),
            ForkFault::OtherRate => t!("quiz-fork-other-rate", fork = fork),
            ForkFault::RateOfEveryone => t!("quiz-fork-rate-of-everyone", fork = fork),
            ForkFault::DoesNotAddUp => t!("quiz-fork-sum", fork = fork),
            ForkFault::WrongShare => t!("quiz-fork-share", fork = fork),
        }
    }
}
