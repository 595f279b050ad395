//! What a lecturer should know about a step before a class sees it.

use crate::fill::pieces;
use crate::{Answer, Branch, Expected, FilledStep, Guess, Quantity, Remembered, Screens, Step, UnknownName};
use metrics::Unit;
use std::fmt;
use words::{Text, print, t};

#[derive(Clone, Debug, PartialEq)]
pub enum Concern {
    /// A link is to no screen that a lesson can show.
    NoScreen,
    NoAnswer,
    UnknownName(String),
    NoQuestion,
    /// Two options read the same, or one is empty.
    UnclearOptions,
    /// The words before the question hold this.
    TextGivesAnswer(String),
    FigureGivesAnswer,
    /// A usual slip gives the answer too, or a tree can be rounded in two ways.
    Unfair {
        is_tree: bool,
    },
    /// This percentage will not follow the screen.
    TypedNumber(String),
}

impl Concern {
    /// Whether a student could not do the step at all.
    pub fn stops_play(&self) -> bool {
        matches!(self, Self::NoScreen | Self::NoAnswer | Self::UnknownName(_))
    }
}

impl Step {
    pub fn concerns(&self, screens: &dyn Screens) -> Vec<Concern> {
        let screens = &Remembered::new(screens);
        if !self.has_screens(screens) {
            return vec![Concern::NoScreen];
        }
        let filled = match self.filled(screens) {
            Ok(filled) => filled,
            Err(UnknownName(name)) => {
                let is_answer = match self.answer() {
                    Some(Answer::Result(answer)) => *answer == name,
                    answer => answer == Some(&Answer::Tree) && name == "tree",
                };
                return vec![if is_answer { Concern::NoAnswer } else { Concern::UnknownName(name) }];
            }
        };
        let typed =
            self.texts().into_iter().flat_map(|text| pieces(text)).flat_map(|(_, words)| percentages(words));
        let typed = typed.map(|(text, _)| Concern::TypedNumber(text.into())).take(1);
        self.question_concerns(&filled, screens).into_iter().chain(typed).collect()
    }

    /// Whether each of its links is to a screen that a lesson can show.
    pub fn has_screens(&self, screens: &dyn Screens) -> bool {
        self.links().all(|link| screens.results(link).is_some())
    }

    pub(crate) fn prints_its_answer(&self, screens: &dyn Screens) -> bool {
        self.concerns(screens).iter().any(|concern| matches!(concern, Concern::TextGivesAnswer(_)))
    }

    fn question_concerns(&self, filled: &FilledStep, screens: &dyn Screens) -> Vec<Concern> {
        let Some(quiz) = &filled.quiz else { return Vec::new() };
        let (expected, text) = (&quiz.expected, filled.words_before_answer().join("\n"));
        let (answers, unfair) = match expected {
            Expected::Number { answer, .. } if !answer.value.is_finite() => return vec![Concern::NoAnswer],
            Expected::Number { answer, .. } => (vec![answer.to_string()], Concern::Unfair { is_tree: false }),
            // A question may well name both of two options.
            Expected::Choice { options, right, .. } => {
                let is_only_one_named = options.iter().filter(|option| mentions(&text, option)).count() == 1;
                (
                    options.get(*right).filter(|_| is_only_one_named).cloned().into_iter().collect(),
                    Concern::UnclearOptions,
                )
            }
            Expected::Tree(people) => {
                let counts = Branch::ALL.map(|branch| print::count(people.sum(branch.group)));
                (counts.into(), Concern::Unfair { is_tree: true })
            }
        };
        let is_percentage =
            matches!(expected, Expected::Number { answer, .. } if answer.unit() == Some(Unit::Percent));
        let passing =
            percentages(&text).find(|&(_, rate)| is_percentage && expected.is_right(Guess::Number(rate)));
        let in_text = answers.iter().find(|answer| mentions(&text, answer)).map(String::as_str);
        let in_text = in_text.or(passing.map(|(text, _)| text));
        let in_figure = self.given().map(|link| printed_by(link, screens)).unwrap_or_default();
        [
            quiz.ask.trim().is_empty().then_some(Concern::NoQuestion),
            in_text.map(|answer| Concern::TextGivesAnswer(answer.into())),
            answers.iter().any(|answer| in_figure.contains(answer)).then_some(Concern::FigureGivesAnswer),
            (in_text.is_none() && !self.is_fair(screens)).then_some(unfair),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

impl FilledStep {
    /// What is written on a step before its answer shows.
    pub fn words_before_answer(&self) -> Vec<String> {
        let ask = self.quiz.iter().map(|quiz| quiz.ask.clone());
        self.scene
            .iter()
            .chain([&self.hint])
            .map(Text::to_string)
            .chain(ask)
            .chain([self.title.clone()])
            .collect()
    }
}

/// Each word such as "12.5%", with its fraction.
fn percentages(text: &str) -> impl Iterator<Item = (&str, f64)> {
    text.split([' ', '\n', '(', '“']).filter_map(|word| {
        let (number, _) = word.split_once('%')?;
        Some((&word[..=number.len()], number.replace(',', ".").parse::<f64>().ok()? / 100.0))
    })
}

/// Whether the words stand in the text, and not only as part of a longer word or number.
pub fn mentions(text: &str, words: &str) -> bool {
    let is_joined = |[first, second]: [Option<char>; 2]| {
        first.is_some_and(|first| {
            first.is_alphanumeric()
                || first == '%'
                || (".,".contains(first) && second.is_some_and(char::is_numeric))
        })
    };
    text.match_indices(words).filter(|_| !words.is_empty()).any(|(start, _)| {
        let after = &text[start + words.len()..];
        let (mut before, mut after) =
            (text[..start].chars().rev(), after.strip_prefix('s').unwrap_or(after).chars());
        !is_joined([before.next(), before.next()]) && !is_joined([after.next(), after.next()])
    })
}

/// The results that a figure may print. Those that only count people print no rates.
fn printed_by(link: &str, screens: &dyn Screens) -> Vec<String> {
    let counts_people = |panel: &str| ["table", "people", "tree", "matrix"].contains(&panel);
    let only_counts = screens.key(link, "show").is_some_and(|panels| panels.split(',').all(counts_people));
    let results = screens.results(link).unwrap_or_default().into_iter();
    let quantities = results.filter_map(|result| Some(Quantity::new(&result.slug, result.value?)));
    quantities.filter(|it| !only_counts || it.unit().is_none()).map(|it| it.to_string()).collect()
}

impl fmt::Display for Concern {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::NoScreen => t!("concern-no-screen"),
            Self::NoAnswer => t!("concern-no-answer"),
            Self::UnknownName(name) => t!("concern-unknown-name", name = name),
            Self::NoQuestion => t!("concern-no-question"),
            Self::UnclearOptions => t!("concern-unclear-options"),
            Self::TextGivesAnswer(answer) => t!("concern-text-gives-answer", answer = answer),
            Self::FigureGivesAnswer => t!("concern-figure-gives-answer"),
            Self::Unfair { is_tree } => t!("concern-unfair", is_tree = *is_tree),
            Self::TypedNumber(number) => t!("concern-typed-number", number = number),
        })
    }
}

#[test]
fn a_mention_is_a_whole_word_or_number() {
    assert!(mentions("Count the false positives.", "false positive") && mentions("It is 90%.", "90%"));
    assert!(!mentions("It is 1,180 or 180.5.", "180") && !mentions("It is 99.5%.", "5%"));
}
