//! A mark in words.

use crate::{Branch, Expected, Guess, Mark, Slip, Verdict};
use metrics::{Cells, Metric};
use words::{Text, metric, t, text};

impl Expected {
    /// The answer, unless it is a whole tree.
    pub fn in_words(&self) -> Option<String> {
        match self {
            Self::Number { answer, .. } => Some(answer.to_string()),
            Self::Choice { options, right } => quoted(options, *right),
            Self::Tree(_) => None,
        }
    }

    /// What to tell the learner once they have guessed or skipped.
    pub fn feedback(&self, guess: Guess) -> Text {
        let answer = match self.in_words() {
            Some(answer) => text!("quiz-answer-is", answer = answer),
            None => text!("quiz-answer-in-tree"),
        };
        let Some(Mark { verdict, slip, wrong_branches }) = self.mark(guess) else { return answer };
        let said = match (self, guess) {
            (Self::Tree(people), _) => return on_tree(*people, &wrong_branches),
            (Self::Number { answer, .. }, Guess::Number(guess)) => Some(answer.with(guess).to_string()),
            (Self::Choice { options, .. }, Guess::Choice(choice)) if verdict != Verdict::Right => {
                quoted(options, choice)
            }
            _ => None,
        };
        let said = said.map(|guess| text!("quiz-you-said", guess = guess));
        let sentences = [Some(verdict.in_words()), said, slip.map(Slip::in_words), Some(answer)];
        Text::sentences(sentences.into_iter().flatten())
    }
}

fn quoted(options: &[String], place: usize) -> Option<String> {
    Some(t!("quoted", text = options.get(place)?))
}

fn on_tree(people: Cells<u64>, wrong_branches: &[(Branch, u64)]) -> Text {
    if wrong_branches.is_empty() {
        return text!("quiz-all-right");
    }
    let corrections = wrong_branches.iter().map(|&(branch, guess)| {
        text!("quiz-branch-wrong", branch = branch.name(), people = people.sum(branch.group), guess = guess)
    });
    Text::sentences([Verdict::Wrong.in_words()].into_iter().chain(corrections))
}

impl Verdict {
    fn in_words(self) -> Text {
        match self {
            Self::Right => text!("quiz-right"),
            Self::Close => text!("quiz-close"),
            Self::Wrong => text!("quiz-wrong"),
        }
    }
}

impl Slip {
    fn in_words(self) -> Text {
        let name = |metric: Metric| match metric {
            Metric::FalseOmissionRate => t!("quiz-false-omission-rate"),
            _ => metric::short_name(metric),
        };
        match self {
            Self::AtPapersPrevalence(metric) => text!("quiz-slip-papers-prevalence", metric = name(metric)),
            Self::NotALimit(metric) => text!("quiz-slip-not-a-limit", metric = name(metric)),
            Self::OfEveryone(metric) => text!("quiz-slip-everyone", metric = name(metric)),
            Self::OtherMetric(metric) => text!("quiz-slip-other-metric", metric = metric.definition().slug),
        }
    }
}
